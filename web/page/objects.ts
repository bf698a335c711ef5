// Objects' elements: each effect writes one change.
import { Effect } from '../generated/effects.js';
import { type Type, typeNames } from '../generated/keys.js';
import type { ImagePeer } from '../load/media.js';
import {
  adoptObject,
  type Expected,
  type ObjectPeer,
  owners,
  releaseCanvas,
  type ScenePeer,
} from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import { element, likeness } from './dom.js';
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

/** Lets a likeness of the object give way to whatever the next effects make of it. */
function dissolve({ element: own }: ObjectPeer, duration: number, throughBlack: boolean): void {
  // Each stays nearly opaque for as long as it can, so that what lies behind does not show.
  const timing = { duration: throughBlack ? duration / 2 : duration, fill: 'backwards' } as const;
  const clear = [{ opacity: 0, offset: 0 }];
  if (own.isConnected && !own.hidden) {
    const old = Object.assign(likeness(own), { inert: true });
    const { width, height, objectFit } = getComputedStyle(own);
    Object.assign(old.style, { width, height, objectFit });
    for (const part of [old, ...old.querySelectorAll('[data-object]')])
      part.removeAttribute('data-object');
    own.before(old);
    const leaving = old.animate(clear, {
      ...timing,
      direction: 'reverse',
      easing: throughBlack ? 'linear' : 'cubic-bezier(.2,.7,.4,1)',
    });
    leaving.onfinish = leaving.oncancel = () => old.remove();
  }
  own.animate(clear, {
    ...timing,
    ...(throughBlack ? { delay: duration / 2 } : { easing: 'cubic-bezier(.2,.7,.4,1)' }),
  });
}

export function showObjects(runtime: Runtime): void {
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
    },

    [Effect.Property]: on(setProperty),
    [Effect.Light]: on(setLight),
    [Effect.Dissolve]: on(dissolve),

    [Effect.Image]: on((peer, imageId) => {
      const decoded = runtime.peer<ImagePeer>(imageId)?.image;
      if (!decoded) {
        peer.image?.remove();
        peer.image = peer.decoded = undefined;
        return;
      }
      if (!peer.image) {
        const alt = peer.alt ?? '';
        peer.image = Object.assign(new Image(), { decoding: 'sync', draggable: false, alt });
        peer.element.prepend(peer.image);
      }
      peer.image.src = decoded.src;
      peer.decoded = decoded;
    }),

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
