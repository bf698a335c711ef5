// butai-buttons.js: a scene's buttons shrink with the picture. Where that leaves them too small to
// read or to touch, they are repeated under it at full size, as are hotspots, which a finger cannot
// find by hovering. The copies are for fingers alone: the keyboard and a screen reader reach the
// buttons themselves.
import { focus, part } from '../dialogue/parts.js';
import { guardDoublePresses } from '../layout/double-press.js';
import { grow, lift } from '../page/room.js';
import type { Stage } from '../page/stage.js';
import css from './buttons.css';
import { findButtons, isHotspot, isOffered, labelOf } from './offer.js';

const FINGER = 44;
/** A button that moves is looked at no more often than this, in milliseconds. */
const PACE = 100;
/** The pixels over the first row, and under the last. */
const MARGIN = 10;

function isSmall(button: HTMLElement): boolean {
  const { width, height } = button.getBoundingClientRect();
  return Math.min(width, height) < FINGER;
}

/** A finger on a copy shows the button's `hover`, and so where in the picture it is. */
function newCopy(button: HTMLElement): HTMLButtonElement {
  const touch = ({ type }: Event) => button.toggleAttribute('data-touched', type === 'pointerdown');
  return part('button', 'scene-button', undefined, {
    tabIndex: -1,
    dir: 'auto',
    onclick: () => button.click(),
    onpointerdown: touch,
    onpointerup: touch,
    onpointercancel: touch,
    onpointerleave: touch,
  });
}

/** Marks each edge that has more copies beyond it. */
function showEdges(tray: HTMLElement): void {
  const { classList, scrollTop, scrollHeight, clientHeight } = tray;
  classList.toggle('above', scrollTop > MARGIN);
  classList.toggle('below', scrollTop + clientHeight < scrollHeight - MARGIN);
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
  const changes = new MutationObserver((records) =>
    // The copies make way for a line before it is drawn, or its box would jump.
    records.some(({ attributeName }) => attributeName === 'inert') ? update() : queue(),
  );
  const sizes = new ResizeObserver(queue);
  const edges = new ResizeObserver(() => showEdges(tray));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function queue(): void {
    timer ??= setTimeout(update, PACE);
  }

  function copyOf(button: HTMLButtonElement): HTMLElement {
    const copy = copies.get(button) ?? newCopy(button);
    copies.set(button, copy);
    const [textContent, { disabled }] = [labelOf(button), button];
    if (copy.textContent !== textContent) copy.textContent = textContent;
    return Object.assign(copy, { disabled });
  }

  function update(): void {
    clearTimeout(timer);
    timer = undefined;
    changes.disconnect();
    if (signal.aborted) return;
    const all = upright.matches ? findButtons(box, changes) : [];
    const offered = all.filter((button) => labelOf(button) && isOffered(button, box));
    const isNeeded = offered.some((button) => isHotspot(button) || isSmall(button));
    const wanted = isNeeded ? offered.map(copyOf) : [];
    // A copy that stays is left where it is, as a finger may be on it.
    if (wanted.length !== tray.children.length || wanted.some((at, i) => at !== tray.children[i]))
      tray.replaceChildren(...wanted);
    showEdges(tray);
    if (stage.refit) return stage.refit();
    const need = tray.scrollHeight;
    lift(stage, Math.min(need, grow(stage, need)) / 2);
  }

  tray.tabIndex = -1;
  guardDoublePresses(stage, tray);
  tray.onscroll = () => showEdges(tray);
  // The press itself must move the focus, or a browser would mark it as if a key had.
  tray.addEventListener('focusin', () => focus(letterbox));
  shadow.adoptedStyleSheets.push(sheet(css));
  // Under the curtain, so that it fades with its scene.
  letterbox.querySelector('.curtain')?.before(tray);
  sizes.observe(letterbox);
  edges.observe(tray);
  upright.addEventListener('change', queue, { signal });
  signal.addEventListener('abort', () => [sizes, edges].forEach((each) => each.disconnect()));
  update();
}
