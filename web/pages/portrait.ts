// A speaker's portrait, beside their line.
import type { Kit } from '../api/player.js';
import { part } from '../dialogue/parts.js';
import { urlOf } from '../load/download.js';
import type { ImagePeer } from '../load/media.js';

/** That of a line from before a load may not be in memory, and is then fetched. */
function sourceOf({ runtime, url }: Kit, path: string): string {
  for (const peer of runtime.peers.values() as Iterable<Partial<ImagePeer & { path: string }>>)
    if (peer.path === path && peer.image) return peer.image.src;
  return urlOf(path, url).href;
}

/** Gives a paragraph a portrait of these layers, in place of any that it has. */
export function setPortrait(kit: Kit, paragraph: HTMLElement, layers: string[]): void {
  paragraph.querySelector('[part=portrait]')?.remove();
  if (!layers.length) return;
  const portrait = part('div', 'portrait');
  for (const path of layers) {
    const layer: HTMLElement = part('img', '', portrait, {
      alt: '',
      decoding: 'sync',
      draggable: false,
      src: sourceOf(kit, path),
      onerror: () => layer.remove(),
    });
  }
  paragraph.prepend(portrait);
}
