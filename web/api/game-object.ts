import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import type { BuiltInProperties, ObjectProperties } from '../generated/definitions.js';
import {
  builtInKeys,
  Key,
  keyDefaults,
  keyNames,
  KeysEnd,
  Type,
  typeNames,
} from '../generated/keys.js';
import {
  adoptObject,
  type ComponentPeer,
  link,
  type ObjectPeer,
  releaseCanvas,
  type ScenePeer,
} from '../runtime/peers.js';
import { endless } from '../runtime/promises.js';
import { isPlain, split } from '../runtime/plain.js';
import type { Relatives } from '../wasm/values.js';
import type { Component } from './component.js';
import type { Scene } from './scene.js';
import type { ObjectDefinition, TweenOptions } from './types.js';

/** What an object holds between `new` and scene.add(). */
export interface Draft {
  values: Record<string, unknown>;
  components: Parameters<GameObject['addComponent']>[];
}

const drafts = new WeakMap<GameObject, Draft>();

/** The names that classes were registered under. */
export const classNames = new WeakMap<object, string>();

export const nameOf = (instance: object): string =>
  classNames.get(instance.constructor) ?? instance.constructor?.name ?? 'Object';

function peerOf(object: GameObject): ObjectPeer {
  const peer = object[link];
  if (peer) return peer;
  throw new ButaiError('state', 'this object is in no scene yet; add it with scene.add()');
}

function relatives(object: GameObject, children?: boolean): Relatives {
  const peer = object[link];
  return peer?.runtime.query(Call.Relatives, peer.id, children) ?? [false, 0, [], [], []];
}

// The keys are accessors, which the loop below defines from the same list as these types.
/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging */
export interface GameObject extends ObjectProperties {}
export interface SceneObject extends BuiltInProperties {}

/** An object in a scene. Extend it, and scene.register() the class, to make a type of your own. */
export class GameObject {
  /** @internal */
  [link]: ObjectPeer | undefined;

  /** Gives the defaults. It runs again each time that the object is taken from its pool. */
  onAwake?(): void;
  onAdded?(): void;
  onStart?(): void;
  onFixedUpdate?(dt: number): void;
  onUpdate?(dt: number): void;
  onLateUpdate?(dt: number): void;
  onRemoved?(): void;

  /** An object that is made with `new` joins a scene through scene.add(). */
  constructor(definition?: ObjectDefinition) {
    if (definition) Object.assign(draftOf(this).values, definition);
  }

  /** The scene that it is in. A `scene` object has its key of that name here instead. */
  get scene(): Scene {
    return peerOf(this).scene.api;
  }

  get element(): HTMLElement {
    const peer = peerOf(this);
    if (peer.runtime.batching) peer.runtime.flush();
    return peer.element;
  }

  get parent(): SceneObject | null {
    return objectAt(this[link], relatives(this)[1]);
  }

  get children(): SceneObject[] {
    return objectsAt(this[link], relatives(this, true)[2]);
  }

  get components(): Component[] {
    return relatives(this)[3].flatMap(
      (id) => (this[link]?.runtime.peer<ComponentPeer>(id)?.instance as Component) ?? [],
    );
  }

  /** Whether it is in a scene, and it and everything around it is enabled. */
  get enabledInHierarchy(): boolean {
    return relatives(this)[0];
  }

  /** Adds a registered component by name, or an instance, and sets `values` on it. */
  addComponent<Kind extends object = Record<string, unknown>>(
    component: string | Kind,
    values: object = {},
  ): Kind & Component {
    const peer = this[link];
    const instance = typeof component === 'string' ? undefined : component;
    if (!peer && instance) {
      draftOf(this).components.push([instance, values]);
      return instance as Kind & Component;
    }
    if (
      instance !== undefined &&
      (typeof instance !== 'object' ||
        !instance ||
        (instance as Component).object?.components.includes(instance as Component))
    )
      throw new ButaiError(
        'invalid',
        'addComponent: pass a name, or an instance that no object has',
      );

    const object = peerOf(this);
    const { id, runtime, scene } = object;
    const [plain] = split(values, (_, value) => isPlain(value));
    const definition = { ...plain, type: instance ? nameOf(instance) : component };
    const added = runtime.callThen(Call.AddComponent, [id, definition, !!instance], (id) =>
      runtime.keep<ComponentPeer>(id, { id, runtime, scene, object, instance, given: values }),
    );
    return added.instance as Kind & Component;
  }

  /** The first component of a name or a class, or null. */
  getComponent<Kind extends object = Record<string, unknown>>(
    type: string | (abstract new (...args: never[]) => Kind),
  ): (Kind & Component) | null {
    const matches = (component: Component) => {
      if (typeof type !== 'string') return component instanceof type;
      const peer = component[link];
      return peer?.runtime.query(Call.Component, peer.id)?.[0] === type;
    };
    return (this.components.find(matches) as Kind & Component) ?? null;
  }

  /** Removes a component, given itself, its name or its class. */
  removeComponent(component: string | object): void {
    const found =
      typeof component === 'object'
        ? this.components.find((own) => own === component)
        : this.getComponent(component as string);
    const peer = found?.[link];
    peer?.runtime.tell(Call.Remove, peer.id);
  }

  /** Takes it out of its scene, with its children. */
  remove(): void {
    this[link]?.runtime.tell(Call.Remove, this[link].id);
  }
}

/** An object of a built-in type. Each of its own members belongs to the types that it names. */
export class SceneObject extends GameObject {
  /** canvas: its 2D context; null once it has been destroyed. */
  get context(): CanvasRenderingContext2D | null {
    return peerOf(this).canvas?.getContext('2d') ?? null;
  }

  /** canvas: removes it, and frees its pixels at once. */
  destroy(): void {
    this.remove();
    releaseCanvas(peerOf(this));
  }

  /** camera: shakes it by up to `strength` units, dying away over `duration`. */
  shake(strength = 24, duration: number | TweenOptions = 500): Promise<void> {
    const { runtime, id } = peerOf(this);
    return runtime.request(
      Call.Shake,
      [id, strength, typeof duration === 'number' ? { duration } : duration],
      endless,
    );
  }

  /** The scene inside a `scene` object, or the first one attached to any other; else null. */
  get nested(): Scene | null {
    return this[link]?.runtime.peer<ScenePeer>(relatives(this)[4][0] ?? 0)?.api ?? null;
  }
}

/** Its key `scene` hides the member of that name. */
class NestingObject extends SceneObject {}

export function draftOf(object: GameObject): Draft {
  const draft = drafts.get(object) ?? { values: {}, components: [] };
  drafts.set(object, draft);
  return draft;
}

function read(object: GameObject, key: Key): unknown {
  const peer = object[link];
  const name = keyNames[key];
  if (!peer) {
    const fallback = key < KeysEnd.Flags ? keyDefaults[name] : undefined;
    return draftOf(object).values[name] ?? fallback;
  }
  if (key === Key.Type && peer.type !== Type.Own) return typeNames[peer.type];
  return peer.runtime.query(Call.Get, peer.id, key) ?? structuredClone(keyDefaults[name]);
}

function write(object: GameObject, key: Key, value: unknown): void {
  const peer = object[link];
  if (peer) peer.runtime.call(Call.Set, peer.id, key, value, value === undefined || value === null);
  else draftOf(object).values[keyNames[key]] = value;
}

/** Numbers go straight to the core. All else, and every mistake, takes the long way. */
function numberAccessor(key: Key): PropertyDescriptor & ThisType<GameObject> {
  return {
    get() {
      const peer = this[link];
      const value = peer ? peer.runtime.wasm.exports.get(peer.id, key) : NaN;
      return Number.isNaN(value) ? read(this, key) : value;
    },
    set(value: unknown) {
      const peer = this[link];
      if (!peer || typeof value !== 'number' || !peer.runtime.wasm.exports.set(peer.id, key, value))
        write(this, key, value);
      else if (!peer.runtime.batching) peer.runtime.flush();
    },
  };
}

function valueAccessor(key: Key): PropertyDescriptor & ThisType<GameObject> {
  return {
    get() {
      return read(this, key);
    },
    set(value: unknown) {
      write(this, key, value);
    },
  };
}

function classWith(key: Key): typeof GameObject {
  if (key === Key.Scene) return NestingObject;
  return builtInKeys.includes(key) ? SceneObject : GameObject;
}

keyNames.slice(0, KeysEnd.Properties).forEach((name, key: Key) => {
  const accessor = key < KeysEnd.Numbers ? numberAccessor(key) : valueAccessor(key);
  Object.defineProperty(classWith(key).prototype, name, accessor);
});

/** Moves to the draft the class fields, such as `x = 5`, that would hide an accessor. */
export function draftWithFields(object: GameObject): Draft {
  const draft = draftOf(object);
  for (const name of keyNames.filter(
    (name) => Object.hasOwn(object, name) && name in GameObject.prototype,
  )) {
    draft.values[name] ??= Reflect.get(object, name);
    Reflect.deleteProperty(object, name);
  }
  return draft;
}

/** The instance of a peer; that of a built-in type is made when it is first asked for. */
export function objectOf(peer: ObjectPeer): SceneObject {
  if (!peer.instance)
    adoptObject(peer, new (peer.type === Type.Scene ? NestingObject : SceneObject)());
  return peer.instance as SceneObject;
}

type Near = { runtime: ObjectPeer['runtime'] } | undefined;

export function objectAt(near: Near, id: number): SceneObject | null {
  const peer = near?.runtime.peer<ObjectPeer>(id);
  return peer ? objectOf(peer) : null;
}

export const objectsAt = (near: Near, ids: number[]): SceneObject[] =>
  ids.flatMap((id) => objectAt(near, id) ?? []);
