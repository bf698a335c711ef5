// Sorts a tween's values into the core's own, and a script's, which are moved from here.
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { keyNames } from '../generated/keys.js';
import { link, type ScenePeer } from '../runtime/peers.js';
import { endless } from '../runtime/promises.js';
import { split } from '../runtime/plain.js';
import type { Peer, Runtime } from '../runtime/runtime.js';
import { GameObject } from './game-object.js';
import type { TweenOptions } from './types.js';

interface TweenPeer extends Peer {
  ease(progress: number): void;
}

/** Which light each live `scene.fog` and `scene.ambient` is. */
export const lights = new WeakMap<object, 'fog' | 'ambient'>();

export function tween(
  scene: ScenePeer,
  target: object,
  values: object,
  options?: TweenOptions,
): Promise<void> {
  if (!(target && values))
    throw new ButaiError('invalid', 'tween: pass a target and its values, such as { x: 100 }');
  const fields = target as Record<string, unknown>;
  const object = target instanceof GameObject ? target[link] : undefined;
  const light = lights.get(target);
  const [own, scripted] = split(light ? { [light]: values } : values, (key) =>
    object
      ? (keyNames as readonly string[]).includes(key) && !Object.hasOwn(target, key)
      : !!light || (target === scene.api && ['fog', 'ambient'].includes(key)),
  );
  const moves = Object.entries(scripted).map(([key, to]) => {
    const from = fields[key];
    if (Number.isFinite(from) && Number.isFinite(to))
      return [key, from as number, to as number] as const;
    throw new ButaiError('invalid', `tween: '${key}' must be a finite number, now and at the end`);
  });
  const ease = (progress: number) => {
    for (const [key, from, to] of moves) fields[key] = from * (1 - progress) + to * progress;
  };
  const { runtime } = scene;
  return runtime.callThen(
    Call.Tween,
    [scene.id, object?.id ?? 0, own, options, moves.length > 0],
    (id) => runtime.promise(id, { ...endless, ease }),
  );
}

export function runTweens(runtime: Runtime): void {
  runtime.handle({
    [Effect.Ease]: (id, progress) =>
      void runtime.guard('a tween', () => runtime.peer<TweenPeer>(id)?.ease(progress)),
  });
}
