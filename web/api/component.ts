import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { Hook } from '../generated/hooks.js';
import { type ComponentPeer, link } from '../runtime/peers.js';
import type { Peer, Runtime } from '../runtime/runtime.js';
import { reportThrow } from '../runtime/blame.js';
import { type GameObject, objectOf } from './game-object.js';
import type { Scene } from './scene.js';

/** A running coroutine. Yield it from another to wait for its end. */
export interface Coroutine {
  readonly done: boolean;
  stop(): void;
}

/** Nothing is the next frame, and a number is milliseconds. */
export type Yield = undefined | null | number | 'fixed' | 'endOfFrame' | Coroutine | Routine;
export type Routine = Generator<Yield, unknown, undefined>;

interface CoroutinePeer extends Peer {
  component: ComponentPeer;
  /** The routine, and above it those that it has yielded. */
  stack: Routine[];
}

const coroutineIds = new WeakMap<object, number>();

/** Any class can be a component, and is given these members. Extend this one to have their types. */
export class Component {
  /** @internal */
  declare [link]: ComponentPeer | undefined;

  onAwake?(): void;
  onAdded?(object: GameObject): void;
  onStart?(): void;
  onFixedUpdate?(dt: number): void;
  onUpdate?(dt: number): void;
  onLateUpdate?(dt: number): void;
  onLevelWasLoaded?(): void;
  onRemoved?(): void;

  /** The object that has it, from just before its onAwake. */
  declare readonly object: GameObject;
  declare readonly scene: Scene;
  declare enabled: boolean;

  /** Runs a generator up to its first yield, and the rest over the frames to come. */
  startCoroutine(routine: Routine | (() => Routine)): Coroutine {
    const component = this[link];
    const generator = typeof routine === 'function' ? routine.call(this) : routine;
    if (!component || typeof generator?.next !== 'function')
      throw new ButaiError(
        component ? 'invalid' : 'state',
        'startCoroutine: pass a generator, from onAwake on',
      );
    const { runtime } = component;
    return runtime.callThen(Call.Coroutine, [component.id], (id) => {
      runtime.keep<CoroutinePeer>(id, { component, stack: [generator] });
      const coroutine = {
        get done() {
          return !runtime.peers.has(id);
        },
        stop: () => runtime.tell(Call.Cancel, id),
      };
      coroutineIds.set(coroutine, id);
      return coroutine;
    });
  }
}

const enabled: PropertyDescriptor & ThisType<Component> = {
  configurable: true,
  enumerable: false,
  get() {
    return this[link]?.runtime.query(Call.Component, this[link].id)?.[1] ?? false;
  },
  set(value: unknown) {
    this[link]?.runtime.tell(Call.Component, this[link].id, !!value);
  },
};

/** Gives any instance the members of a Component. */
export function adoptComponent(peer: ComponentPeer, instance: object): void {
  const component = instance as Component;
  const disabled = Object.getOwnPropertyDescriptor(component, 'enabled')?.value === false;
  const hidden = (value: unknown) => ({
    value,
    writable: true,
    configurable: true,
    enumerable: false,
  });
  peer.instance = component;
  component[link] = peer;
  Object.defineProperties(component, {
    enabled,
    object: hidden(objectOf(peer.object)),
    scene: hidden(peer.scene.api),
    ...(!('startCoroutine' in instance) && {
      startCoroutine: hidden(Component.prototype.startCoroutine),
    }),
  });
  if (disabled) component.enabled = false;
}

/** Stands for a component written in C: each of its fields is a property. */
export function nativeComponent({ runtime, id }: ComponentPeer): object {
  const component = {};
  for (const name in runtime.query(Call.Fields, id))
    Object.defineProperty(component, name, {
      get: () => runtime.query(Call.Fields, id)?.[name],
      set: (value: unknown) => runtime.query(Call.Fields, id, { [name]: value ?? null }),
    });
  return component;
}

export function runCoroutines(runtime: Runtime): void {
  function resume(id: number, { stack }: CoroutinePeer): boolean {
    for (let routine; (routine = stack.at(-1));) {
      const { done, value } = routine.next();
      if (done) {
        stack.pop();
      } else if (typeof (value as Routine | undefined)?.next === 'function') {
        stack.push(value as Routine);
      } else {
        const leader = coroutineIds.get(value as object);
        // JSON would turn NaN or a function into nothing, which means the next frame.
        const wait = Number.isFinite(value) ? value : `${value as string}`;
        runtime.tell(Call.Yield, id, leader || (value ?? null) === null ? null : wait, leader);
        return true;
      }
    }
    return false;
  }

  runtime.handle({
    [Effect.Resume]: (id) => {
      const coroutine = runtime.peer<CoroutinePeer>(id);
      try {
        if (!coroutine || resume(id, coroutine)) return;
      } catch (cause) {
        reportThrow(runtime, coroutine?.component.id ?? 0, Hook.Generator, cause);
      }
      runtime.tell(Call.Cancel, id);
    },
  });
}
