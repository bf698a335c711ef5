import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import {
  adoptObject,
  type Expected,
  link,
  type ObjectPeer,
  type ScenePeer,
} from '../runtime/peers.js';
import { isPlain, split } from '../runtime/plain.js';
import { destroyed } from '../runtime/runtime.js';
import { valuesOf } from '../runtime/steps.js';
import type { Component } from './component.js';
import {
  draftWithFields,
  GameObject,
  nameOf,
  objectAt,
  objectOf,
  objectsAt,
  type SceneObject,
} from './game-object.js';
import type { ManagerEvents, SceneManager } from './manager.js';
import type { Listener, OwnEvents, SceneName } from './names.js';
import { requireFunction, Scope } from './scope.js';
import { lights, tween } from './tween.js';
import type {
  Ambient,
  Fog,
  ObjectDefinition,
  Persistence,
  SceneDefinition,
  TweenOptions,
} from './types.js';

/** What a scene's script returns. The first three are awaited. */
export interface SceneHooks<Payload = unknown> {
  onAwake?(payload: Payload): unknown;
  onEnter?(payload: Payload): unknown;
  onStart?(payload: Payload): unknown;
  onUpdate?(dt: number): void;
  onRestart?(): void;
  onExit?(): void;
  onClear?(includingPersistent: boolean): void;
  /** Returns the script's own state, as plain data, for a save or a step back. */
  onSave?(): unknown;
  /** Takes that state back: before onEnter in a new instance, or in the one that is running. */
  onLoad?(state: unknown): void;
}

/** A handle that no object has, for a parent that is in no scene. */
const NOWHERE = 2 ** 52;
const idOf = (object?: GameObject | null) => (object ? (object[link]?.id ?? NOWHERE) : 0);

/** One instance of a scene. It owns its objects, waits, tweens, listeners and sounds. */
export class Scene extends Scope {
  /** @internal */
  readonly [link]: ScenePeer;
  readonly manager: SceneManager;

  /** @internal */
  constructor(peer: ScenePeer, manager: SceneManager) {
    super(peer.runtime, peer.id);
    this[link] = peer;
    this.manager = manager;
  }

  get name(): string {
    return this[link].name;
  }

  /** Its `[data-scene]` element. Its objects are in that element's shadow root. */
  get element(): HTMLElement {
    return this[link].element;
  }

  /** Aborts when the scene has left. */
  get signal(): AbortSignal {
    return this[link].abort.signal;
  }

  /** The object with this id, or null. */
  find<Kind extends GameObject = SceneObject>(id: string): Kind | null {
    const peer = this[link];
    return objectAt(peer, peer.runtime.query(Call.Find, peer.id, id)) as Kind | null;
  }

  /** In document order, as the next three are. Each is a new array. */
  get allObjects(): SceneObject[] {
    return this.#objects('all');
  }

  get activeObjects(): SceneObject[] {
    return this.#objects('active');
  }

  get rootObjects(): SceneObject[] {
    return this.#objects('root');
  }

  get saveableObjects(): SceneObject[] {
    return this.#objects('saveable');
  }

  get count(): number {
    return this[link].runtime.query(Call.Count, this[link].id);
  }

  /** The enabled camera of least depth that has no target, or null. */
  get camera(): SceneObject | null {
    return objectAt(this[link], this[link].runtime.query(Call.Camera, this[link].id));
  }

  /** Live: set one of its keys, or assign a whole fog. */
  get fog(): Fog {
    return this.#light('fog') as Fog;
  }

  set fog(fog: Partial<Fog> | null) {
    this[link].runtime.call(Call.SetLight, this[link].id, true, fog, true);
  }

  get ambient(): Ambient {
    return this.#light('ambient') as Ambient;
  }

  set ambient(ambient: Partial<Ambient> | null) {
    this[link].runtime.call(Call.SetLight, this[link].id, false, ambient, true);
  }

  /** Builds an object, as a scene file would, and runs its onAwake and onAdded. */
  addObject<Kind extends GameObject = SceneObject>(
    definition: ObjectDefinition,
    parent?: GameObject | null,
  ): Kind {
    return this.#build(definition, parent) as GameObject as Kind;
  }

  /** Adds an object that was made with `new`, or removed, with its children; or moves a live one. */
  add<Kind extends GameObject>(object: Kind, parent?: GameObject | null): Kind {
    const { runtime, id } = this[link];
    if (!(object instanceof GameObject))
      throw new ButaiError('invalid', 'add: pass a GameObject; for a definition use addObject()');
    if (object[link]) {
      runtime.call(
        Call.Add,
        id,
        object[link].runtime === runtime ? object[link].id : NOWHERE,
        idOf(parent),
      );
      return object;
    }
    const { values, components } = draftWithFields(object);
    this.#build(
      { ...(object.constructor !== GameObject && { type: nameOf(object) }), ...values },
      parent,
      object,
    );
    for (const [component, values] of components)
      object.addComponent(component as Component, values);
    return object;
  }

  remove(object: GameObject): void {
    if (object?.[link]?.scene === this[link]) object.remove();
  }

  /** Removes its objects, and calls onClear. */
  clear(includingPersistent = false): void {
    this[link].runtime.call(Call.Clear, this[link].id, !!includingPersistent);
  }

  /** Frees the removed objects, which can then no longer be added again. */
  flush(): void {
    this[link].runtime.tell(Call.Flush, this[link].id);
  }

  /** Brings back the definition's objects. With `full`, persistent ones go too. */
  restart(full = false): void {
    this[link].runtime.call(Call.Restart, this[link].id, !!full);
  }

  /** Loads another scene file, and puts its objects in place of those that are not persistent. */
  loadLevel(name: SceneName): Promise<void> {
    return this[link].runtime.request(Call.LoadLevel, [this[link].id, name]);
  }

  /** A scene file that builds the scene as it is now. */
  serialize(): SceneDefinition {
    const peer = this[link];
    return peer.runtime.query(Call.Serialize, peer.id, valuesOf(peer)) as SceneDefinition;
  }

  /** Moves numbers of an object, a camera, `fog`, `ambient` or anything else, and colours of the
   * light. Resolves at the end; if it is cancelled it stays pending. */
  tween(target: object, values: object, options?: TweenOptions): Promise<void> {
    return tween(this[link], target, values, options);
  }

  /** Listens to an element, the window or the manager until the scene restarts or leaves. */
  listen<Name extends keyof (ManagerEvents & OwnEvents)>(
    target: SceneManager,
    event: Name,
    listener: Listener<ManagerEvents, Name>,
    options?: Persistence,
  ): () => void;
  listen<Name extends keyof WindowEventMap>(
    target: Window | Document | Element,
    event: Name,
    listener: (event: WindowEventMap[Name]) => unknown,
    options?: Persistence & AddEventListenerOptions,
  ): () => void;
  listen<Heard = Event>(
    target: EventTarget | Scene | SceneManager,
    event: string,
    listener: (event: Heard) => unknown,
    options?: Persistence & AddEventListenerOptions,
  ): () => void;
  listen<Heard>(
    target: EventTarget | Scene | SceneManager,
    event: string,
    listener: (event: Heard) => unknown,
    options?: Persistence & AddEventListenerOptions,
  ): () => void {
    requireFunction('listen', listener);
    const { runtime, id: sceneId, name } = this[link];
    const heard = (value: unknown) =>
      void runtime.guard(`scene '${name}': a listener of '${event}'`, () =>
        listener(value as Heard),
      );
    const start = () => {
      if (target instanceof Scope) return (target as Scope).on(event, listener);
      target.addEventListener(event, heard, options);
      return () => target.removeEventListener(event, heard, options);
    };
    const id = runtime.query(Call.Listen, sceneId, null, !!options?.persistent);
    if (id) runtime.keep(id, { forget: start() });
    return () => runtime.tell(Call.Cancel, id);
  }

  #objects(which: 'all' | 'active' | 'root' | 'saveable'): SceneObject[] {
    return objectsAt(this[link], this[link].runtime.query(Call.Objects, this[link].id, which));
  }

  #build(
    definition: ObjectDefinition,
    parent?: GameObject | null,
    instance?: GameObject,
  ): SceneObject {
    const { runtime, id: sceneId } = this[link];
    const structural = ['children', 'components'];
    const [plain, given] =
      definition?.constructor === Object
        ? split(definition, (key, value) => structural.includes(key) || isPlain(value, false))
        : [definition];
    // The peer is made by the first of the call's effects, before any hook.
    let peer: ObjectPeer | undefined;
    runtime.callThen(Call.AddObject, [sceneId, plain, idOf(parent), !!instance], (id) =>
      runtime.keep<Expected>(id, {
        arrive(made) {
          peer = made;
          made.given = given;
          if (instance) adoptObject(made, instance);
        },
      }),
    );
    if (!peer) throw destroyed();
    return objectOf(peer);
  }

  #light(which: 'fog' | 'ambient'): object {
    const { runtime, id } = this[link];
    const now = () => runtime.query(Call.GetLight, id, which === 'fog');
    const light = {};
    for (const key in now())
      Object.defineProperty(light, key, {
        enumerable: true,
        get: () => now()[key],
        set: (value: unknown) =>
          runtime.call(Call.SetLight, id, which === 'fog', { [key]: value }, false),
      });
    lights.set(light, which);
    return light;
  }
}
