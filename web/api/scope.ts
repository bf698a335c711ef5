import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import type { ClassPeer } from '../runtime/peers.js';
import { endless } from '../runtime/promises.js';
import type { ListenerPeer, Runtime } from '../runtime/runtime.js';
import { classNames, GameObject } from './game-object.js';
import type { EventArguments, EventName, Listener } from './names.js';
import type { Persistence } from './types.js';

export function requireFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw new ButaiError('invalid', `${what}: pass a function`);
}

export function requireName(what: string, name: string): string {
  if (name && typeof name === 'string') return name;
  throw new ButaiError('invalid', `${what}: give it a name`);
}

/** What a scene and the manager share: waits, events and classes, which end with their owner. */
export abstract class Scope<Events = object> {
  readonly #runtime: Runtime;
  readonly #id: number;

  /** @internal */
  constructor(runtime: Runtime, id: number) {
    this.#runtime = runtime;
    this.#id = id;
  }

  /** Resolves after so much story time. If it is cancelled it stays pending. */
  wait(milliseconds: number, options?: Persistence): Promise<void> {
    return this.#wait(milliseconds, options);
  }

  /** Resolves in the next frame. */
  waitFrame(options?: Persistence): Promise<void> {
    return this.#wait('frame', options);
  }

  /** Listens until the function that it returns is called. */
  on<Name extends EventName<Events>>(
    event: Name,
    listener: Listener<Events, Name>,
    options?: Persistence,
  ): () => void {
    requireFunction('on', listener);
    const runtime = this.#runtime;
    const id = runtime.query(Call.Listen, this.#id, event, !!options?.persistent);
    runtime.keep<ListenerPeer>(id, {
      listener,
      ...(event === 'error' && !this.#id && { hearsErrors: true }),
    });
    return () => runtime.tell(Call.Cancel, id);
  }

  off(event: string, listener: (...args: never[]) => unknown): void {
    const runtime = this.#runtime;
    for (const id of runtime.query(Call.Listeners, this.#id, event))
      if (runtime.peer<ListenerPeer>(id)?.listener === listener) runtime.tell(Call.Cancel, id);
  }

  /** Calls this owner's listeners, in the order in which they were added. */
  emit<Name extends EventName<Events>>(event: Name, ...args: EventArguments<Name>): void {
    this.#runtime.emit(this.#id, event, args);
  }

  /** Names a subclass of GameObject as a type of object, or any other class as a component: for one
   * scene and those in it, or on the manager for every scene. */
  register(name: string, Class: new () => object): void {
    requireFunction('register', Class);
    const runtime = this.#runtime;
    const isObject = Class === GameObject || Class.prototype instanceof GameObject;
    runtime.keep<ClassPeer>(runtime.call(Call.Register, this.#id, name, isObject), { Class });
    classNames.set(Class, name);
  }

  #wait(time: number | 'frame', options?: Persistence): Promise<void> {
    const runtime = this.#runtime;
    if (!runtime.alive) return runtime.promise(0);
    return runtime.request(Call.Wait, [this.#id, time, !!options?.persistent], endless);
  }
}
