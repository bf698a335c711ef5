// The shapes of files and of options. Those that the core checks are generated from src/file.
import type { CoreOptions, Project } from '../generated/definitions.js';
import type { StoryOptions } from '../story/types.js';
import type { WasmSource } from '../wasm/compile.js';

export type {
  Ambient,
  Color,
  Fog,
  FontDefinition,
  ObjectDefinition,
  Project,
  SceneDefinition,
  SwitchOptions,
  Transition,
  TweenOptions,
} from '../generated/definitions.js';

export interface CreateOptions
  extends CoreOptions, Pick<StoryOptions, 'functions' | 'variables' | 'saliency' | 'seed'> {
  /** The URL of project.json, or the same object inline. */
  project: string | URL | Project;
  /** An abort destroys the manager, even during create(). */
  signal?: AbortSignal;
  /** Where butai.wasm is, if not beside butai.js; or a module with components written in C. */
  wasm?: WasmSource;
  /** Where butai-story.wasm is, if not beside butai.js. */
  storyWasm?: WasmSource;
  /** False for a host that draws the dialogue itself. */
  ui?: boolean;
  /** @internal For a host that starts at once: names a file to fetch beside the core. */
  foresee?: (project: Partial<Project>) => string | undefined;
}

/** The paths that missed the deadline, and those that could not be loaded. */
export interface LoadResult {
  pending: string[];
  failed: string[];
}

export interface SwitchResult extends LoadResult {
  status: 'shown' | 'superseded';
}

export interface Persistence {
  /** Survives a restart, and for the manager's waits the clearing of any scene. */
  persistent?: boolean;
}
