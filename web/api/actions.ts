// Runs the author's own actions.
import { ButaiError } from '../error.js';
import { Effect } from '../generated/effects.js';
import type { ScenePeer } from '../runtime/peers.js';
import { PATIENCE } from '../runtime/promises.js';
import type { Peer, Runtime } from '../runtime/runtime.js';
import type { Scene } from './scene.js';

export interface ActionContext {
  /** The scene of the button, or else the current one. */
  scene: Scene | null;
  /** Aborts when that scene leaves, or the story moves elsewhere. */
  signal: AbortSignal;
  /** The player is skipping, so take no time. */
  skipping: boolean;
}

/** An action of the author's own. Its promise is awaited. */
export type Action = (args: string[], context: ActionContext) => unknown;

/** @internal */
export interface ActionPeer extends Peer {
  action: Action;
}

/** @internal */
export function runActions(runtime: Runtime): void {
  runtime.handle({
    [Effect.Act]: (id, actionId, [name = '', ...args], sceneId, skipping) =>
      void runtime.settle(id, name, async () => {
        const abort = new AbortController();
        const warn = () =>
          runtime.report(
            new ButaiError('timeout', `the action '${name}' has been pending for 10 s`),
            'warning',
          );
        const timer = setTimeout(warn, PATIENCE);
        const peer: Peer = runtime.keep(id, {
          forget() {
            clearTimeout(timer);
            abort.abort();
          },
        });
        const scene = runtime.peer<ScenePeer>(sceneId)?.api ?? null;
        const context = { scene, signal: abort.signal, skipping };
        try {
          await runtime.peer<ActionPeer>(actionId)?.action(args, context);
        } finally {
          clearTimeout(timer);
          peer.forget = undefined;
        }
      }),
  });
}
