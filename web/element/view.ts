// Where a lazy stage is, beside the view.
import type { SceneManager } from '../index.js';

/** How far ahead of the view a stage starts, as a share of the view's size. Chromium counts it twice,
 * once for each kind of margin. */
const AHEAD = '25%';

/** Tells whether the element is within a margin of the view: soon, and then at each change. */
function follow(
  element: Element,
  margin: string,
  signal: AbortSignal,
  tell: (is: boolean) => unknown,
) {
  const options = { rootMargin: margin, scrollMargin: margin };
  const observer = new IntersectionObserver(
    (changes) => signal.aborted || tell(!!changes.at(-1)?.isIntersecting),
    options,
  );
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Calls `start` each time that the element comes near the view, until the signal aborts. */
export function whenNear(element: Element, signal: AbortSignal, start: () => void): void {
  follow(element, AHEAD, signal, (isNear) => isNear && start());
}

/** Keeps the manager suspended while the element is out of view, until the signal aborts. */
export function suspendOutOfView(element: Element, manager: SceneManager, signal: AbortSignal) {
  let resume: (() => void) | undefined = manager.suspend();
  function tell(isInView: boolean): void {
    if (isInView) resume?.();
    resume = isInView ? undefined : (resume ?? manager.suspend());
  }
  follow(element, '0px', signal, tell);
  signal.addEventListener('abort', () => tell(true));
}
