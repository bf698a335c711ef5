// A button with a shape. Its element is the box around the polygon, so that whatever asks where it
// is gets a true answer, and only the polygon takes presses.
import type { ObjectPeer } from '../runtime/peers.js';

type Point = [x: number, y: number];
type Box = [left: number, top: number, width: number, height: number];

const SVG = 'http://www.w3.org/2000/svg';
const SIDES = ['left', 'top', 'width', 'height'];
/** How far apart two proportions may be, and count as the same. */
const TOLERANCE = 0.01;

const boxes = new WeakMap<ObjectPeer, Box>();

function boxAround(points: Point[]): Box {
  const range = (axis: 0 | 1): Point => [
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity),
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity),
  ];
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  return [left, top, right - left, bottom - top];
}

function setBox({ style }: HTMLElement, name: string, box?: Box): void {
  SIDES.forEach((side, i) =>
    style.setProperty(`--butai-${name}-${side}`, box ? `${box[i]}px` : ''),
  );
}

/** Where a picture lies in the button. One that has the proportions of the parent or of the scene,
 * and is more of that size than of the shape's, covers it. Any other is a cut-out. */
function placeOf(peer: ObjectPeer, box: Box, picture: HTMLImageElement): Box {
  const [left, top, width, height] = box;
  const { naturalWidth, naturalHeight } = picture;
  const { offsetWidth = 0, offsetHeight = 0 } = peer.element.parentElement ?? {};
  const wholes: Point[] = [
    [offsetWidth, offsetHeight],
    [peer.scene.width, peer.scene.height],
  ];
  const unlike = (ratio: number) => Math.abs(Math.log(ratio));
  const whole = wholes.find(
    ([across, down]) =>
      unlike(naturalWidth / naturalHeight / (across / down)) < TOLERANCE &&
      unlike(naturalWidth / across) <= unlike(naturalWidth / width),
  );
  if (whole) return [-left, -top, ...whole];
  return [(width - naturalWidth) / 2, (height - naturalHeight) / 2, naturalWidth, naturalHeight];
}

/** Places the pictures of a button, if it has a shape. */
export function placePictures(peer: ObjectPeer): void {
  const box = boxes.get(peer);
  if (!box) return;
  const pictures = peer.element.querySelectorAll<HTMLImageElement>(
    ':scope > img, :scope > butai-hover > img',
  );
  for (const picture of pictures)
    if (picture.naturalWidth) setBox(picture, 'picture', placeOf(peer, box, picture));
}

function paintPicture(peer: ObjectPeer, box: Box, context: CanvasRenderingContext2D): void {
  // `decoded` may be a small copy, and `image` may have yet to learn its size.
  const { decoded, image } = peer;
  const measured = image?.naturalWidth ? image : decoded;
  if (decoded && measured) context.drawImage(decoded, ...placeOf(peer, box, measured));
}

/** A dark line and a light one, so that the focus shows on any picture. */
function outlineOf(points: Point[], [left, top]: Box): Element {
  const outline = document.createElementNS(SVG, 'svg');
  outline.setAttribute('aria-hidden', 'true');
  outline.dataset.outline = '';
  const polygon = document.createElementNS(SVG, 'polygon');
  polygon.setAttribute('points', points.map(([x, y]) => `${x - left},${y - top}`).join(' '));
  outline.append(polygon, polygon.cloneNode());
  return outline;
}

export function setShape(peer: ObjectPeer, points: Point[] | null): void {
  const { element } = peer;
  const box = points ? boxAround(points) : undefined;
  element.querySelector(':scope > [data-outline]')?.remove();
  element.toggleAttribute('data-shape', !!box);
  setBox(element, 'shape', box);
  peer.still = box && (() => []);
  peer.paintInside = box && ((context) => paintPicture(peer, box, context));
  if (!points || !box) return void boxes.delete(peer);
  if (!boxes.has(peer)) element.addEventListener('load', () => placePictures(peer), true);
  boxes.set(peer, box);
  element.append(outlineOf(points, box));
  // By then it has its parent and its pictures, and no frame has been drawn.
  queueMicrotask(() => placePictures(peer));
}
