// The shapes of files and of options.
import type { StoryOptions } from '../story/types.js';
import type { WasmSource } from '../wasm/compile.js';

/** A colour: `#fc9`, `#ffcc99`, `rgb(255, 204, 153)`, or a common name such as `white`. */
export type Color = string;

/** `fade`, `dissolve`, `wipe`, `slide`, one from defineTransition(), or a colour to fade through. */
export type Transition = string | { type?: string; color?: Color };

export interface Fog {
  mode: 'off' | 'linear' | 'exponential' | 'exponentialSquared';
  color: Color;
  density: number;
  start: number;
  end: number;
}

export interface Ambient {
  mode: 'uniform' | 'hemisphere';
  color: Color;
  skyColor: Color;
  groundColor: Color;
}

export interface FontDefinition {
  family: string;
  src: string;
  weight?: string | number;
  style?: string;
}

/** An object of a scene file. Other keys belong to its type, or are a registered type's values. */
export interface ObjectDefinition {
  type?: string;
  id?: string;
  prefab?: string;
  x?: number;
  y?: number;
  components?: (string | { type: string; [value: string]: unknown })[];
  children?: ObjectDefinition[];
  [key: string]: unknown;
}

/** A scene file. */
export interface SceneDefinition {
  version?: number;
  script?: string;
  style?: string;
  dialogue?: string;
  fonts?: FontDefinition[];
  assets?: (string | string[])[];
  size?: [number, number];
  duration?: number;
  transition?: Transition;
  fog?: Partial<Fog>;
  ambient?: Partial<Ambient>;
  objects?: ObjectDefinition[];
}

/** project.json. */
export interface Project {
  version?: number;
  id?: string;
  title?: string;
  size?: [number, number];
  splash?: string[];
  start: string;
  end?: string;
  fadeDuration?: number;
  transition?: Transition;
  script?: string;
  style?: string;
  /** A module with components written in C, in place of the stock one. */
  wasm?: string;
  fonts?: FontDefinition[];
  /** Paths, or in an inline project the files' text by name. */
  story?: string[] | Record<string, string>;
  characters?: Record<string, { name?: string; color?: Color; image?: string }>;
  locale?: string;
  locales?: Record<string, string>;
  preferences?: {
    textSpeed?: number;
    autoDelay?: number;
    skipUnseen?: boolean;
    locale?: string;
    volume?: Record<string, number>;
  };
  autosave?: boolean;
  predict?: boolean;
  /** Bytes of decoded images and sounds that are kept once nothing uses them. */
  memoryBudget?: number;
  /** Each scene's pictures, which are then fetched beside its file. `butai build` writes this. */
  pictures?: Record<string, string[]>;
  /** The folder of an inline project's paths. */
  base?: string;
  scenes?: Record<string, SceneDefinition>;
  prefabs?: Record<string, ObjectDefinition>;
}

export interface CreateOptions extends Pick<
  StoryOptions,
  'functions' | 'variables' | 'saliency' | 'seed'
> {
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
  /** Milliseconds from the start of a switch until it shows what it has; 10,000 unless given. */
  loadTimeout?: number;
  /** In place of the project's. */
  memoryBudget?: number;
}

export interface SwitchOptions {
  fadeDuration?: number;
  transition?: Transition;
  /** Given to the new scene's onAwake, onEnter and onStart. */
  payload?: unknown;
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

export interface TweenOptions extends Persistence {
  /** Milliseconds; 300 unless given. */
  duration?: number;
  /** `linear`, or `easeIn`, `easeOut` or `easeInOut` with a family such as `Cubic` or `Bounce`. */
  easing?: string;
}
