// The picture of a save.
import type { Kit } from '../api/player.js';
import type { ObjectPeer } from '../runtime/peers.js';

const WIDTH = 320;

/** What stands in for each picture: see small-copies.ts. */
export type SmallCopies = WeakMap<HTMLImageElement, HTMLImageElement>;

export const canvasOf = (width: number, height: number) =>
  Object.assign(document.createElement('canvas'), { width, height });

/** Whatever holds a picture: each object, and each of its overlays. */
export const layersOf = ({ runtime }: Kit): Pick<ObjectPeer, 'decoded'>[] =>
  ([...runtime.peers.values()] as Partial<ObjectPeer>[]).flatMap((peer) => [
    peer,
    ...(peer.overlays ?? []),
  ]);

/** Gives a data: URL, or null if the stage cannot be drawn. */
export function drawThumbnail(kit: Kit, smallCopies: SmallCopies): string | null {
  const { runtime, manager, stage } = kit;
  const canvas = canvasOf(WIDTH, (WIDTH * stage.size[1]) / stage.size[0]);
  runtime.flush(); // so that no object changes its picture while it has a stand-in
  const originals = new Map(layersOf(kit).map((peer) => [peer, peer.decoded]));
  for (const [peer, image] of originals) if (image) peer.decoded = smallCopies.get(image) ?? image;
  try {
    return manager.draw(canvas) ? canvas.toDataURL('image/jpeg', 0.75) : null;
  } catch {
    return null; // a script has drawn another site's picture
  } finally {
    for (const [peer, image] of originals) if (image) peer.decoded = image;
  }
}
