// Makes steps of a wheel's notches, or of a swipe on a touchpad.

/** In pixels. */
const FIRST_STEP = 30;
const NEXT_STEP = 90;
const LINE_HEIGHT = 33;
/** In milliseconds: a longer gap begins a new gesture. */
const GAP = 150;

const scrolls = (element: Element, byDefault: boolean) =>
  element.scrollHeight > element.clientHeight + 1 &&
  (byDefault ? /auto|scroll|visible/ : /auto|scroll/).test(getComputedStyle(element).overflowY);

/** Whether the wheel has its usual work, in the stage or around it. A page that holds this one in a
 * frame cannot be asked, and so is taken to scroll. */
export function hasScrolling(event: WheelEvent): boolean {
  const { documentElement, fullscreenElement } = document;
  for (const node of event.composedPath()) {
    if (!(node instanceof Element)) continue;
    if (scrolls(node, node === documentElement)) return true;
    if (node.matches(':fullscreen')) return false;
  }
  return window !== top && !fullscreenElement;
}

/** The function gives -1 for a step back, 1 for one forward, and else 0. */
export function wheelSteps(): (event: WheelEvent) => number {
  let [travel, needed, lastSize, lastTime] = [0, 0, 0, -Infinity];
  return ({ deltaY, deltaMode, timeStamp }) => {
    const delta = deltaY * (deltaMode ? LINE_HEIGHT : 1);
    if (timeStamp - lastTime > GAP) [travel, needed, lastSize] = [0, FIRST_STEP, 0];
    // A touchpad coasts on, ever more slowly, once the fingers have left it.
    if (Math.abs(delta) >= lastSize) travel += delta;
    [lastSize, lastTime] = [Math.max(lastSize, Math.abs(delta)), timeStamp];
    if (Math.abs(travel) < needed) return 0;
    [travel, needed] = [0, NEXT_STEP];
    return Math.sign(delta);
  };
}
