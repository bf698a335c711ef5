// What the glue keeps for each scene, object and component of the core.
import type { Draft, GameObject } from '../api/game-object.js';
import type { Scene } from '../api/scene.js';
import type { Type } from '../generated/keys.js';
import type { Peer, Runtime } from './runtime.js';

/** Leads from an instance that the user holds to its peer. Other bundles share it by name. */
export const link = Symbol.for('butai');

export interface ActorPeer extends Peer {
  id: number;
  runtime: Runtime;
  scene: ScenePeer;
  /** What its hooks are called on. */
  instance?: object;
  /** Each of its own fields, as JSON, before its definition's values were assigned. */
  defaults?: Record<string, string>;
  /** Values from code that cannot cross as JSON, until they are assigned. */
  given?: object;
}

export interface ScenePeer extends ActorPeer {
  name: string;
  width: number;
  height: number;
  element: HTMLElement;
  shadow: ShadowRoot;
  /** What fits it to its place, once it has one. */
  frame?: HTMLElement;
  /** Holds the objects that no camera shows, so that they still have a size. */
  offstage?: HTMLElement;
  /** The element of the page that it is attached to. */
  target?: Element;
  payload: unknown;
  abort: AbortController;
  api: Scene;
}

export interface ObjectPeer extends ActorPeer {
  type: Type;
  instance?: GameObject;
  element: HTMLElement;
  label?: Text;
  alt?: string;
  image?: HTMLImageElement;
  /** The loader's copy of that image, which a canvas can draw at once. */
  decoded?: HTMLImageElement;
  /** The layers on top of it. */
  overlays?: { image: HTMLImageElement; decoded: HTMLImageElement }[];
  tone?: Partial<Record<'blur' | 'brightness' | 'saturation' | 'dim', number>>;
  /** Hears of each new pose, while it dissolves. */
  posed?(): void;
  /** While it is animated: moves a context from its pose to where it is now. */
  sway?(context: CanvasRenderingContext2D): void;
  /** While it is animated: what that now adds to its filter. */
  tint?(): string;
  /** Draws a hotspot's picture, or moves a context to where a scrolling group's children are seen. */
  paintInside?(context: CanvasRenderingContext2D): void;
  /** What to draw in place of its layers: a sheet's present frame, or for a hotspot nothing. */
  still?(): { decoded: HTMLCanvasElement }[];
  canvas?: HTMLCanvasElement;
  /** A camera's child, which its view transforms. */
  world?: HTMLElement;
  filter?: SVGElement;
  /** What was last written, so that a move writes one property. */
  rotation: number;
  scale: number;
  anchorX: number;
  anchorY: number;
  /** The keys and components that its constructor gave, which are defaults like those of its onAwake. */
  presets?: Draft;
  /** What a pooled instance held before its last definition was assigned. */
  overwritten?: Record<string, unknown>;
}

/** Stands under the handle of an object that is being added, until its peer is made. */
export interface Expected extends Peer {
  arrive(peer: ObjectPeer): void;
}

export interface ComponentPeer extends ActorPeer {
  object: ObjectPeer;
}

export interface ClassPeer extends Peer {
  Class: new () => object;
}

/** A request whose scene takes these from it. */
export interface SourcePeer extends Peer {
  payload?: unknown;
  target?: Element;
}

/** Finds the scene or object that an element belongs to. */
export const owners = new WeakMap<Node, ActorPeer>();

/** Joins an instance to its peer. */
export function adoptObject(peer: ObjectPeer, object: GameObject): void {
  peer.instance = object;
  object[link] = peer;
}

/** Frees a canvas's pixels at once. */
export function releaseCanvas(peer: ObjectPeer): void {
  if (peer.canvas) peer.canvas.width = peer.canvas.height = 0;
  peer.canvas = undefined;
}
