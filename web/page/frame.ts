// A frame fills its place and scales its content to fit. A place with no height gets the content's
// proportions, and one with no width its size.
import { element, sheet } from './dom.js';
import { fit, type Room } from './fit.js';
import css from './frame.css';

const contents = new WeakMap<Element, [content: HTMLElement, width: number, height: number]>();
const unmeasured = new Set<HTMLElement>();
let observer: ResizeObserver | undefined;

function scale(frame: Element, room: Room): void {
  const known = contents.get(frame);
  if (known) fit(room, ...known);
}

/** `inPage` shields it, in a shadow root, from the page's style sheets. */
export function createFrame(content: HTMLElement, inPage: boolean): HTMLElement {
  const frame = element('butai-frame');
  const root = inPage ? frame.attachShadow({ mode: 'open' }) : frame;
  if (frame.shadowRoot) frame.shadowRoot.adoptedStyleSheets = [sheet(css)];
  root.append(content);
  observer ??= new ResizeObserver((entries) =>
    entries.forEach((entry) => scale(entry.target, entry.contentRect)),
  );
  observer.observe(frame);
  return frame;
}

export function sizeFrame(
  frame: HTMLElement,
  content: HTMLElement,
  width: number,
  height: number,
): void {
  frame.style.setProperty('--butai-ratio', `${width}/${height}`);
  frame.style.setProperty('--butai-size', `${width}px ${height}px`);
  frame.style.setProperty('--butai-width', `${width}px`);
  content.style.cssText = `position:absolute;left:0;top:0;transform-origin:0 0;width:${width}px;height:${height}px;--butai-height:${height}px`;
  contents.set(frame, [content, width, height]);
  unmeasured.add(frame);
}

/** Fits the new frames now, so that a hook can measure them before the observer has spoken. */
export function fitFrames(): void {
  const rooms = [...unmeasured]
    .map((frame) => [frame, getComputedStyle(frame)] as const)
    .map(
      ([frame, { width, height }]) =>
        [frame, { width: parseFloat(width), height: parseFloat(height) }] as const,
    );
  unmeasured.clear();
  for (const [frame, room] of rooms) scale(frame, room);
}

export function removeFrame(frame: HTMLElement): void {
  observer?.unobserve(frame);
  unmeasured.delete(frame);
  frame.remove();
}
