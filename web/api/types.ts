// The shapes of files and of options. Those that the core checks are generated from src/file.
import type {
  CoreOptions,
  Project as ProjectFile,
  SwitchOptions,
} from '../generated/definitions.js';
import type { Prepare } from '../load/head-start.js';
import type { Word } from '../menu/words.js';
import type { StoryOptions } from '../story/types.js';
import type { WasmSource } from '../wasm/compile.js';
import type { SceneName, VariableName, Variables } from './names.js';
import type { ProjectSource } from './sources.js';

export type {
  Ambient,
  Color,
  Fog,
  FontDefinition,
  ObjectDefinition,
  SceneDefinition,
  SwitchOptions,
  Transition,
  TweenOptions,
} from '../generated/definitions.js';

/** project.json. Its `story` and `locales` have the types of the first release, for the programs that
 * read them: a folder has been made a list by then, but a language may have a list of tables. */
export interface Project extends ProjectFile {
  story?: string[] | Record<string, string>;
  locales?: Record<string, string>;
}

export interface CreateOptions
  extends CoreOptions, Pick<StoryOptions, 'functions' | 'saliency' | 'seed'> {
  /** Starting values, which replace or stand in for the story's declarations. */
  variables?: string extends VariableName ? Variables : Partial<Variables>;
  /** The URL of project.json, or the same object inline. */
  project: string | URL | ProjectSource;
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
  /** @internal */
  prepare?: Prepare;
  /** @internal For a project whose path changes with each build: the one that it is known by. */
  home?: string;
  /** @internal Adds a built page's own row to the menu's preferences. */
  addPreference?: (form: HTMLElement, word: (english: Word) => string) => void;
}

export interface StartOptions {
  /** @internal For a page that shows the first frame already. */
  firstSwitch?: SwitchOptions;
  /** The scene to show, in place of the splash scenes and the start scene. */
  scene?: SceneName | undefined;
}

/** The page's own part of a save and of a step back. */
export interface PageState<State = unknown> {
  /** Gives plain data, at once. It is called as each line is left, so keep it small and quick. */
  save(): State;
  /** Takes that back, before the scene's hooks and the line's event. */
  load(state: State): unknown;
  /** Called in its place for a new game, or for a save or a step that has no such state. */
  reset?(): unknown;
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
