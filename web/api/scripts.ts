// The types of the default exports of a project's scripts.
import type { ButaiError, Component, GameObject, SceneManager, Story } from '../index.js';
import type { Scene, SceneHooks } from './scene.js';

/** What the package exports, so that a script needs no import. */
interface Exports {
  ButaiError: typeof ButaiError;
  Component: typeof Component;
  GameObject: typeof GameObject;
  SceneManager: typeof SceneManager;
  Story: typeof Story;
}

/** Runs once for each instance of its scene, and may return the scene's hooks. */
export type SceneScript<Payload = unknown> = (
  scene: Scene,
  butai: Exports,
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it may have no `return`
) => SceneHooks<Payload> | void | Promise<SceneHooks<Payload> | void>;

/** Runs once, before the first scene. */
export type ProjectScript = (manager: SceneManager, butai: Exports) => unknown;
