// A button's `hover`: the picture that layout.css shows under the pointer, the focus or a finger.
import { ButaiError } from '../error.js';
import { urlOf } from '../load/download.js';
import type { ImagePeer } from '../load/media.js';
import type { ObjectPeer } from '../runtime/peers.js';
import type { LayoutKit } from './link.js';

/** A browser is slow to say that a finger makes a button `:active`, in case it means to scroll. */
function followFinger(button: HTMLElement): void {
  const touch = ({ type }: Event) => button.toggleAttribute('data-touched', type === 'pointerdown');
  button.onpointerdown = button.onpointerup = touch;
  button.onpointerover = ({ pointerType }) =>
    button.toggleAttribute('data-finger', pointerType === 'touch');
  button.onpointercancel = button.onpointerleave = touch;
}

/** A scene's file has its pictures loaded with it. One that is given later, or is under an `if`,
 * is fetched here, once its button is there. */
function pictureAt(path: string, { runtime, url }: LayoutKit): HTMLImageElement {
  const picture = Object.assign(new Image(), { decoding: 'sync', draggable: false, alt: '' });
  const peers = [...runtime.peers.values()] as Partial<ImagePeer & { path: string }>[];
  const loaded = peers.find((peer) => peer.path === path);
  picture.onerror = () => {
    picture.remove();
    // The loader has told of its own failures.
    if (!loaded && runtime.alive)
      runtime.report(new ButaiError('network', `${path}: could not be loaded; check the path`));
  };
  if (!loaded) picture.loading = 'lazy';
  picture.src = loaded?.image?.src ?? urlOf(path, url).href;
  return picture;
}

export function setHover({ element }: ObjectPeer, path: string | null, kit: LayoutKit): void {
  element.querySelector(':scope > butai-hover')?.remove();
  if (!path) return;
  // In an element of its own, as a button with an <img> in it is styled as a picture.
  const holder = document.createElement('butai-hover');
  holder.append(pictureAt(path.replaceAll('\\', '/').replace(/^(\.\/+)+/, ''), kit));
  element.insertBefore(holder, element.querySelector(':scope > :is([data-outline], [data-type])'));
  followFinger(element);
}
