// The change from the frame that the page holds to the engine's own. Nothing that the player has done
// meanwhile is lost: not a press, not half of one, and not the focus.
import type { SceneManager } from '../api/manager.js';
import type { Opening } from '../opening/main.js';

const COPY = '[part=scene-button]';
/** The longest that the engine's copies of the buttons are waited for. */
const COPIES_PATIENCE = 500;

/** In the order of the markup, with those of its shadow roots. */
export const elementsIn = (root: ParentNode): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot ? elementsIn(element.shadowRoot) : []),
  ]);

export const buttonsIn = (root: ParentNode) =>
  elementsIn(root).filter((element) =>
    element.matches('button[data-type],[part=next],[part=quick]'),
  );

/** All that may have the focus. */
const stopsIn = (root: ParentNode) => [
  ...elementsIn(root).filter((element) => element.matches('.letterbox')),
  ...buttonsIn(root),
];

const countIn = (frame: Element | null, selector: string) =>
  frame?.shadowRoot?.querySelectorAll(selector).length ?? 0;

const nextFrame = () =>
  new Promise((resolve) => (document.hidden ? setTimeout : requestAnimationFrame)(resolve));

/** Returns the function that aborts `over` once a manager's first scene can take the cover's place. */
export function watchPresses(cover: HTMLElement) {
  const main = document.querySelector('main') as HTMLElement;
  const frame = cover.firstElementChild as Element;
  const buttons = buttonsIn(cover);
  const stops = stopsIn(cover);
  const focused = () => stops.findIndex((stop) => stop.matches(':focus'));
  let pressed = -1;
  let isTouched = false;

  for (const [index, button] of buttons.entries())
    button.addEventListener('click', () => {
      pressed = index;
      cover.className = '';
    });
  cover.onpointerdown = () => (isTouched = buttons.length > 0);
  // A finger's click comes a moment after it has lifted.
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => isTouched && setTimeout(() => (isTouched = false), 100));

  async function swap(over: AbortController, met: Promise<void> | undefined): Promise<void> {
    await met;
    const deadline = performance.now() + COPIES_PATIENCE;
    const lacksCopies = () => countIn(main.firstElementChild, COPY) < countIn(frame, COPY);
    do await nextFrame();
    while (
      isTouched ||
      countIn(main.firstElementChild, '.locked') ||
      (lacksCopies() && performance.now() < deadline)
    );
    const [real, index] = [stopsIn(main), focused()];
    over.abort();
    real[index]?.focus({ preventScroll: true });
    buttonsIn(main)[pressed]?.click();
  }

  return (manager: SceneManager, over: AbortController, opening?: Opening): void => {
    // From here on each object is in the page twice, and should be found once.
    const index = focused();
    cover.attachShadow({ mode: 'closed' }).append(frame);
    stops[index]?.focus({ preventScroll: true });
    main.ariaHidden = 'true';
    over.signal.addEventListener('abort', () => main.removeAttribute('aria-hidden'));
    const met = opening?.met(manager, main.firstElementChild?.shadowRoot as ShadowRoot);
    const undo = manager.on('switch', () => {
      undo();
      void swap(over, met);
    });
  };
}
