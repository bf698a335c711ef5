// Makes room beside the picture, for the dialogue's interface and for the copies of buttons.
import type { Stage } from './stage.js';

/** The picture's height, were its width the only limit. */
export const fullHeight = ({ letterbox, size }: Stage): number =>
  (letterbox.clientWidth * size[1]) / size[0];

/** Has a stage that was given no height grow by so many pixels, as far as the window's height.
 * Returns the height that the picture leaves free, in any stage. */
export function grow(stage: Stage, by: number): number {
  const { letterbox, shadow } = stage;
  const { style } = shadow.host as HTMLElement;
  const [width, height] = [letterbox.clientWidth, fullHeight(stage)];
  style.setProperty('--grown', by ? `clamp(${height}px,100svh,${height + by}px)` : '');
  // With no width either, the stage would keep its proportions, and widen without end.
  if (letterbox.clientWidth > width) style.setProperty('--grown', '');
  return Math.max(0, letterbox.clientHeight - fullHeight(stage));
}

/** Raises the picture from the middle of the stage. */
export function lift({ letterbox }: Stage, by: number): void {
  letterbox.style.setProperty('--lift', `${by}px`);
}
