// Takes the stage down as plain data and sets it up again, for a save and for a step back. The core
// does the scenes, objects and sounds; this adds what lives in JavaScript: payloads and hooks.
import type { Kit } from '../api/player.js';
import type { Scene, SceneHooks } from '../api/scene.js';
import type { Engine } from '../dialogue/engine.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { Hook } from '../generated/hooks.js';
import type { ScenePeer } from '../runtime/peers.js';

export type Stagehand = ReturnType<typeof createStagehand>;

interface ScriptState {
  scene: string;
  payload?: unknown;
  state?: unknown;
}

export interface Setting {
  stage: { scene?: string };
  scripts: ScriptState[];
}

const hooksOf = (peer: ScenePeer) => peer.instance as SceneHooks | undefined;

/** A payload may be anything at all, and one that JSON cannot hold is left out. */
function plain(payload: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(payload));
  } catch {
    return undefined;
  }
}

export function createStagehand({ runtime, manager, stage }: Kit, engine: Engine) {
  const { [Effect.Scene]: makeScene, [Effect.Hook]: callHook } = runtime.handlers;
  /** The scenes that a restoring made, each with what its onLoad is to get. */
  const made = new WeakMap<Scene, ScriptState | undefined>();
  let unclaimed: ScriptState[] = [];
  let underWay: { scene?: string; commit(): void } | undefined;
  let settled: Promise<unknown> | undefined;

  const scenes = () =>
    ([...runtime.peers.values()] as ScenePeer[]).filter((peer) => peer.scene === peer);

  function capture(): Setting {
    const scripts = scenes().map((peer) => {
      try {
        const state = hooksOf(peer)?.onSave?.();
        JSON.stringify(state);
        return { scene: peer.name, payload: plain(peer.payload), state };
      } catch (cause) {
        const message = `scene '${peer.name}': onSave failed with ${cause}; return what JSON can hold`;
        throw new ButaiError('script', message, { cause });
      }
    });
    return {
      stage: runtime.query(Call.Capture) as Setting['stage'],
      scripts: scripts.filter(({ payload, state }) => payload !== undefined || state !== undefined),
    };
  }

  /** A line must not be held up by a failing onSave, so its page just has no stage. */
  function snapshot(): string {
    let text = '';
    void engine.attempt(() => (text = JSON.stringify(capture())));
    return text;
  }

  function claim({ name }: ScenePeer): ScriptState | undefined {
    const saved = unclaimed.find(({ scene }) => scene === name);
    unclaimed = unclaimed.filter((other) => other !== saved);
    return saved;
  }

  function callOnLoad(peer: ScenePeer, saved?: ScriptState): void {
    if (saved?.state !== undefined)
      runtime.guard(`scene '${peer.name}': onLoad`, () => hooksOf(peer)?.onLoad?.(saved.state));
  }

  /** `commit` is called at the point of no return, before any script of the new scene runs. */
  async function restore(setting: Setting, fresh: boolean, options?: object, commit?: () => void) {
    const before = scenes();
    const mine = (underWay = {
      scene: setting.stage.scene,
      commit() {
        mine.commit = () => undefined;
        unclaimed = setting.scripts;
        commit?.();
      },
    });
    engine.configure({ restaging: true });
    try {
      const done = await runtime.request(Call.Restage, [setting.stage, options, fresh]);
      if (done) mine.commit();
      for (const peer of done ? before : [])
        if (runtime.peers.has(peer.id)) callOnLoad(peer, claim(peer));
    } finally {
      if (underWay === mine) {
        underWay = undefined;
        engine.configure({ restaging: false });
      }
    }
  }

  runtime.handle({
    [Effect.Scene]: (...args) => {
      makeScene?.(...args);
      const peer = runtime.peer<ScenePeer>(args[0]) as ScenePeer;
      if (!underWay) return;
      if (underWay.scene === peer.name) underWay.commit();
      const saved = claim(peer);
      peer.payload = saved?.payload;
      made.set(peer.api, saved);
    },
    [Effect.Hook]: (id, hook, detail) => {
      const peer = hook === Hook.OnEnter && runtime.peer<ScenePeer>(id);
      if (peer) callOnLoad(peer, made.get(peer.api));
      callHook?.(id, hook, detail);
    },
  });

  return {
    capture,
    snapshot,
    made: (scene: Scene) => made.has(scene),
    settled: () => settled?.catch(() => undefined),
    load: (setting: Setting, commit: () => void) =>
      (settled = restore(setting, true, undefined, commit)),
    turnTo(text: string): unknown {
      if (!text || (!underWay && !stage.locked && text === snapshot())) return;
      const setting = JSON.parse(text) as Setting;
      const wanted = setting.scripts.find(({ scene }) => scene === setting.stage.scene);
      const current = scenes().find(({ api }) => api === manager.current);
      const fresh = JSON.stringify(wanted?.payload) !== JSON.stringify(plain(current?.payload));
      return (settled = restore(setting, fresh, { fadeDuration: 0 }));
    },
  };
}
