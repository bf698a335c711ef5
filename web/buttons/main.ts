// butai-buttons.js: a scene's buttons shrink with the picture. Where that leaves them too small to
// read or to touch, they are repeated under it at full size. The copies are for fingers alone: the
// keyboard and a screen reader reach the buttons themselves.
import { focus, part } from '../dialogue/parts.js';
import type { Stage } from '../page/stage.js';
import css from './buttons.css';

const FINGER = 44;
/** A button that moves is looked at no more often than this, in milliseconds. */
const PACE = 100;

const CONTENT: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['hidden', 'disabled', 'aria-label', 'class'],
};

const labelOf = (button: HTMLElement) => button.textContent.trim() || button.ariaLabel;

/** Every button under `root`. `observer` is told of whatever could change the list. */
function findButtons(root: Element | ShadowRoot, observer: MutationObserver): HTMLButtonElement[] {
  observer.observe(root, CONTENT);
  return [...root.querySelectorAll('butai-scene,button[data-type]')].flatMap((found) => {
    for (let at: Element | null = found; at && at !== root; at = at.parentElement)
      observer.observe(at, { attributeFilter: ['style'] });
    return found.shadowRoot ? findButtons(found.shadowRoot, observer) : (found as never);
  });
}

function isTransparent(element: Element | null): boolean {
  if (!element) return false;
  return getComputedStyle(element).opacity === '0' || isTransparent(element.parentElement);
}

/** Whether a finger could press it: it is in the picture, and no other object lies over it. */
function isOffered(button: HTMLElement, picture: HTMLElement): boolean {
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const frame = picture.getBoundingClientRect();
  if (!width || x < frame.left || x > frame.right || y < frame.top || y > frame.bottom)
    return false;
  if (getComputedStyle(button).visibility !== 'visible' || isTransparent(button)) return false;
  const root = button.getRootNode() as ShadowRoot;
  const hit = root.elementsFromPoint(x, y).find((at) => root.contains(at) || picture.contains(at));
  return !hit || button.contains(hit);
}

function isSmall(button: HTMLElement): boolean {
  const { width, height } = button.getBoundingClientRect();
  return Math.min(width, height) < FINGER;
}

export function showButtons(
  stage: Stage,
  sheet: (css: string) => CSSStyleSheet,
  upright: MediaQueryList,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const { letterbox, shadow, box } = stage;
  const tray = (stage.buttons = part('div', 'buttons', undefined, { ariaHidden: 'true' }));
  const copies = new WeakMap<HTMLElement, HTMLButtonElement>();
  const changes = new MutationObserver(queue);
  const sizes = new ResizeObserver(queue);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function queue(): void {
    timer ??= setTimeout(update, PACE);
  }

  function copyOf(button: HTMLButtonElement): HTMLElement {
    const copy = copies.get(button) ?? part('button', 'scene-button');
    copies.set(button, copy);
    const onclick = () => button.click();
    const [textContent, { disabled }] = [labelOf(button), button];
    if (copy.textContent !== textContent) copy.textContent = textContent;
    return Object.assign(copy, { disabled, onclick, tabIndex: -1, dir: 'auto' });
  }

  function update(): void {
    timer = undefined;
    changes.disconnect();
    if (signal.aborted) return;
    const all = upright.matches ? findButtons(box, changes) : [];
    const offered = all.filter((button) => labelOf(button) && isOffered(button, box));
    const wanted = offered.some(isSmall) ? offered.map(copyOf) : [];
    // A copy that stays is left where it is, as a finger may be on it.
    if (wanted.length !== tray.children.length || wanted.some((at, i) => at !== tray.children[i]))
      tray.replaceChildren(...wanted);
    if (stage.refit) return stage.refit();
    const need = tray.scrollHeight;
    stage.lift(Math.min(need, stage.grow(need)) / 2);
  }

  tray.tabIndex = -1;
  tray.onmousedown = (event) => {
    event.preventDefault();
    focus(letterbox);
  };
  shadow.adoptedStyleSheets.push(sheet(css));
  // Under the curtain, so that it fades with its scene.
  letterbox.querySelector('.curtain')?.before(tray);
  sizes.observe(letterbox);
  upright.addEventListener('change', queue, { signal });
  signal.addEventListener('abort', () => sizes.disconnect());
  update();
}
