// A canvas decodes each picture again as it first draws it, which for a stage of large ones takes
// many frames. So small copies are made before an autosave's thumbnail, off the main thread.
import type { Kit } from '../api/player.js';
import { canvasOf, layersOf, type SmallCopies } from './thumbnail.js';

/** Resolves after the next frame, so that no frame has two pieces of the work. */
type Rest = () => Promise<void>;

/** Of a small copy. A picture that fills the stage still has a pixel for each of the thumbnail's. */
const SHORT_SIDE = 180;

/** How often the stage may get a new picture while copies are made, before it is drawn as it is. */
const MOST_ROUNDS = 20;

async function smallCopy(
  image: HTMLImageElement & { blob?: Blob },
  rest: Rest,
): Promise<HTMLImageElement> {
  const { blob, width, height } = image;
  const share = SHORT_SIDE / Math.min(width, height);
  if (!blob || share >= 1) return image;
  const canvas = canvasOf(Math.round(width * share), Math.round(height * share));
  const bitmap = await createImageBitmap(blob, {
    resizeWidth: canvas.width,
    resizeHeight: canvas.height,
    resizeQuality: 'medium',
  });
  await rest();
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const copy = Object.assign(new Image(width, height), { src: canvas.toDataURL() });
  await copy.decode();
  return copy;
}

function lackingCopies(kit: Kit, smallCopies: SmallCopies): Set<HTMLImageElement> {
  kit.runtime.flush();
  const shown = layersOf(kit).flatMap(({ decoded }) => decoded ?? []);
  return new Set(shown.filter((image) => !smallCopies.has(image)));
}

/** Resolves at a moment when drawThumbnail() is quick. */
export async function prepareThumbnail(
  kit: Kit,
  smallCopies: SmallCopies,
  rest: Rest,
): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await rest();
    const lacking = lackingCopies(kit, smallCopies);
    if (!lacking.size) return;
    // An SVG makes no bitmap, and needs none.
    for (const image of lacking)
      smallCopies.set(image, await smallCopy(image, rest).catch(() => image));
  }
}
