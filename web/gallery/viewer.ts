// One picture over the whole menu, with the way to the others.
import { focus, part } from '../dialogue/parts.js';
import type { Menu } from '../menu/page.js';
import { NOT_LOADED } from '../notice/words.js';
import { withIcon } from './icons.js';

export interface Picture {
  src: string;
  name: string;
  /** Its place in the grid. */
  button: HTMLElement;
}

/** In pixels: a drag further than the first turns the picture, and one within the second is a tap. */
const SWIPE = 48;
const TAP = 8;

/** The picture follows the finger. `swiped` is given 1 for a swipe to the left, and else -1. */
function followDrags(frame: HTMLElement, swiped: (step: number) => void, tapped: () => void): void {
  let from: number | undefined;
  const shift = (by: number) => frame.style.setProperty('--shift', `${by}px`);
  const end = () => {
    from = undefined;
    shift(0);
  };
  frame.onpointerdown = ({ isPrimary, button, clientX, pointerId }) => {
    if (!isPrimary || button) return end(); // two fingers zoom
    from = clientX;
    frame.setPointerCapture(pointerId);
  };
  frame.onpointermove = ({ clientX }) => from !== undefined && shift(clientX - from);
  frame.onpointercancel = end;
  frame.onpointerup = ({ clientX }) => {
    if (from === undefined) return;
    const moved = clientX - from;
    end();
    if (Math.abs(moved) >= SWIPE) swiped(-Math.sign(moved));
    else if (Math.abs(moved) < TAP) tapped();
  };
}

export function showViewer(menu: Menu, pictures: Picture[], first: number): void {
  const { word, direction } = menu.language;
  const rightwards = direction() === 'rtl' ? -1 : 1;
  const viewer = part('div', 'viewer', undefined, { role: 'dialog', ariaModal: 'true' });
  const frame = part('div', 'viewer-frame', viewer);
  const caption = part('p', 'viewer-caption', viewer, { ariaLive: 'polite' });
  let place = first;
  const at = (step: number) => pictures.at((place + step) % pictures.length) as Picture;

  function turn(step: number): void {
    const { src, name } = at(step);
    place = pictures.indexOf(at(step));
    const image = part('img', '', undefined, { src, alt: name, draggable: false });
    image.onerror = () => image.isConnected && (caption.textContent = word(NOT_LOADED));
    frame.replaceChildren(image);
    caption.textContent = name;
    new Image().src = at(step || 1).src; // the likely next
  }

  const close = menu.cover(viewer, () => at(0).button.focus());
  const turner = (name: string, step: number) =>
    menu.button(viewer, `viewer-button ${name}`, '', () => turn(step));
  if (pictures.length > 1) {
    withIcon(turner('previous', -1), 'before', word('Previous'));
    withIcon(turner('following', 1), 'after', word('Next'));
  }
  const closer = menu.button(viewer, 'viewer-button dismiss', '', close);
  viewer.ariaLabel = word('Gallery');
  viewer.tabIndex = -1;
  viewer.onkeydown = (event) => {
    const steps = { ArrowRight: rightwards, ArrowLeft: -rightwards, PageDown: 1, PageUp: -1 };
    const step = steps[event.key as keyof typeof steps] as number | undefined;
    viewer.classList.remove('uncluttered');
    if (!step) return;
    event.preventDefault();
    turn(step);
  };
  followDrags(
    frame,
    (step) => turn(step * rightwards),
    () => viewer.classList.toggle('uncluttered'),
  );
  turn(0);
  focus(withIcon(closer, 'close', word('Close')));
}
