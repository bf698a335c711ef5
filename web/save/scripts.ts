// The part of a saved state that lives in JavaScript: each scene's payload, and its onSave and onLoad.
import type { SceneHooks } from '../api/scene.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { ScenePeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';

/** A payload may be anything at all, and one that JSON cannot hold is left out. */
function plain(payload: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(payload));
  } catch {
    return undefined;
  }
}

export function keepScriptState(runtime: Runtime): void {
  const sceneOf = (id: number) => runtime.peer<ScenePeer>(id) as ScenePeer;
  const hooksOf = (id: number) => sceneOf(id).instance as SceneHooks | undefined;
  runtime.handle({
    [Effect.Payload]: (id, payload) => void (sceneOf(id).payload = payload),
    [Effect.SaveScript]: (id) => {
      const payload = plain(sceneOf(id).payload);
      try {
        const state = hooksOf(id)?.onSave?.();
        JSON.stringify(state); // whose error says more than that of the call
        runtime.tell(Call.ScriptSaved, id, { payload, state });
      } catch (cause) {
        runtime.tell(Call.ScriptSaved, id, { payload }, String(cause), runtime.remember(cause));
      }
    },
    [Effect.LoadScript]: (id, state) =>
      void runtime.guard(`scene '${sceneOf(id).name}': onLoad`, () => hooksOf(id)?.onLoad?.(state)),
  });
}
