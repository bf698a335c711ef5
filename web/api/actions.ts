// Runs the actions that the core does not carry out itself.
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { Code, codeNames } from '../generated/errors.js';
import type { ScenePeer } from '../runtime/peers.js';
import { describe, type Peer, type Runtime } from '../runtime/runtime.js';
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

/** @internal `tellStory` carries out those that belong to the dialogue, such as Jump and Save. */
export function runActions(
  runtime: Runtime,
  tellStory: (action: string[], signal: AbortSignal) => unknown,
): void {
  async function act(
    id: number,
    actionId: number,
    words: string[],
    sceneId: number,
    skipping: boolean,
  ) {
    const abort = new AbortController();
    const peer: Peer = runtime.keep(id, { forget: () => abort.abort() });
    const scene = runtime.peer<ScenePeer>(sceneId)?.api ?? null;
    const own = runtime.peer<ActionPeer>(actionId);
    let failure: [Code?, string?] = [];
    try {
      await (own
        ? own.action(words.slice(1), { scene, signal: abort.signal, skipping })
        : tellStory(words, abort.signal));
    } catch (cause) {
      runtime.causes.set(null, cause);
      failure =
        cause instanceof ButaiError
          ? [codeNames.indexOf(cause.code), `${words[0]}: ${cause.message}`]
          : [Code.Script, `the action ${words[0]} threw ${describe(cause)}`];
    }
    peer.forget = undefined;
    runtime.tell(Call.Settle, id, ...failure);
    queueMicrotask(() => runtime.causes.delete(null)); // once the core has told of the failure
  }
  runtime.handle({ [Effect.Act]: (...args) => void act(...args) });
}
