// The types of the default exports of a project's scripts.
import type * as exports from '../index.js';
import type { SceneManager } from './manager.js';
import type { Scene, SceneHooks } from './scene.js';

/** Runs once for each instance of its scene, and may return the scene's hooks. */
export type SceneScript<Payload = unknown> = (
  scene: Scene,
  butai: typeof exports,
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it may have no `return`
) => SceneHooks<Payload> | Promise<SceneHooks<Payload>> | void;

/** Runs once, before the first scene. */
export type ProjectScript = (manager: SceneManager, butai: typeof exports) => unknown;
