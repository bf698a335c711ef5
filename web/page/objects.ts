// Objects' elements: each effect writes one change.
import { Effect } from '../generated/effects.js';
import { Type, typeNames } from '../generated/keys.js';
import {
  adoptObject,
  type Expected,
  type ObjectPeer,
  owners,
  releaseCanvas,
  type ScenePeer,
} from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import { element } from './dom.js';
import { setDim, setImage, setOverlay } from './image.js';
import { setLight } from './light.js';
import { setProperty } from './properties.js';
import { types } from './types.js';

function forget(this: ObjectPeer): void {
  this.element.remove();
  releaseCanvas(this);
}

function create(runtime: Runtime, id: number, scene: ScenePeer, type: Type): ObjectPeer {
  const own = element(types[type].tag ?? 'div');
  own.dataset.type = typeNames[type];
  own.dataset.object = '';
  const peer: ObjectPeer = {
    id,
    runtime,
    scene,
    type,
    element: own,
    rotation: 0,
    scale: 1,
    anchorX: 0,
    anchorY: 0,
    forget,
  };
  owners.set(own, peer);
  types[type].setUp?.(peer);
  return peer;
}

export function showObjects(runtime: Runtime, onButton: () => void): void {
  /** Wraps a handler so that it takes the object's peer in place of its handle. */
  const on =
    <Args extends unknown[]>(handler: (peer: ObjectPeer, ...args: Args) => void) =>
    (id: number, ...args: Args) => {
      const peer = runtime.peer<ObjectPeer>(id);
      if (peer) handler(peer, ...args);
    };

  runtime.handle({
    [Effect.Object]: (id, sceneId, type, pooledId) => {
      const scene = runtime.peer<ScenePeer>(sceneId);
      if (!scene) return;
      const expected = runtime.peer<Expected>(id);
      const peer = runtime.keep(id, create(runtime, id, scene, type));
      const pooled = runtime.peer<ObjectPeer>(pooledId);
      if (type === Type.Button) onButton();
      if (pooled?.instance) {
        peer.presets = pooled.presets;
        peer.defaults = pooled.defaults;
        adoptObject(peer, Object.assign(pooled.instance, pooled.overwritten));
      }
      if (pooled) runtime.handlers[Effect.Forget]?.(pooledId);
      expected?.arrive(peer);
    },

    [Effect.Place]: on(({ element: own, scene, world }, parentId, inWorld) => {
      const parent = runtime.peer<ObjectPeer>(parentId);
      if (world) scene.shadow.querySelector('slot')?.before(own);
      else if (parentId === scene.id)
        (scene.offstage ??= element('butai-offstage', scene.shadow)).append(own);
      else (inWorld ? parent?.world : parent?.element)?.append(own);
    }),

    [Effect.Unplace]: on((peer) => peer.element.remove()),

    // The separate properties leave `transform` to the scene's own style sheet.
    [Effect.Pose]: (id, x, y, rotation, scale, anchorX, anchorY) => {
      const peer = runtime.peer<ObjectPeer>(id);
      if (!peer) return;
      const { style } = peer.element;
      style.translate =
        anchorX || anchorY
          ? `calc(${x}px - ${anchorX * 100}%) calc(${y}px - ${anchorY * 100}%)`
          : `${x}px ${y}px`;
      if (rotation !== peer.rotation) style.rotate = `${rotation}deg`;
      if (scale !== peer.scale) style.scale = `${scale}`;
      if (anchorX !== peer.anchorX || anchorY !== peer.anchorY)
        style.transformOrigin = `${anchorX * 100}% ${anchorY * 100}%`;
      peer.rotation = rotation;
      peer.scale = scale;
      peer.anchorX = anchorX;
      peer.anchorY = anchorY;
      peer.posed?.();
    },

    [Effect.Property]: on(setProperty),
    [Effect.Light]: on(setLight),
    [Effect.Image]: on(setImage),
    [Effect.Overlay]: on(setOverlay),
    [Effect.Dim]: on(setDim),

    [Effect.View]: on(({ element: { style }, world }, rank, [x, y, width, height], matrix) => {
      const box = {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
        zIndex: `${rank}`,
        display: rank ? '' : 'none',
      };
      for (const [name, value] of Object.entries(box) as [keyof typeof box, string][])
        if (style[name] !== value) style[name] = value;
      if (world) world.style.transform = `matrix(${matrix.join()})`;
    }),
  });
}
