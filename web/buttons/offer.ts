// Which of the scenes' buttons a player could press, and what each is called.

/** A hotspot is tried at so many points across its box, and as many down. */
const SAMPLES = 5;

const CONTENT: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['hidden', 'disabled', 'inert', 'aria-label', 'class', 'data-shape'],
};

type Point = [x: number, y: number];

export const isHotspot = (button: Element) => button.hasAttribute('data-shape');

function wordsIn(node: Node): string[] {
  if (node instanceof Text) return [node.data];
  if (node instanceof HTMLElement && (node.hidden || node.inert)) return [];
  return [...node.childNodes].flatMap(wordsIn);
}

/** As a screen reader has it: a "Buy" beside some oil needs its `alt`, away from the picture. */
export const labelOf = (button: HTMLElement) =>
  button.ariaLabel?.trim() || wordsIn(button).join(' ').trim();

/** Every button under `root`. `observer` is told of whatever could change the list. */
export function findButtons(
  root: Element | ShadowRoot,
  observer: MutationObserver,
): HTMLButtonElement[] {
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

/** The middle of a hotspot's box may be outside its shape, or under a smaller one. */
function pointsIn(element: Element): Point[] {
  const { left, top, width, height } = element.getBoundingClientRect();
  const count = isHotspot(element) ? SAMPLES : 1;
  const shares = Array.from({ length: count }, (_, i) => (i + 0.5) / count);
  return shares.flatMap((across) =>
    shares.map((down): Point => [left + width * across, top + height * down]),
  );
}

/** Whether it is in the picture, and no other object lies over it. */
function isExposed(element: Element, picture: HTMLElement): boolean {
  const root = element.getRootNode() as ShadowRoot;
  const { left, right, top, bottom } = picture.getBoundingClientRect();
  const points = pointsIn(element).filter(
    ([x, y]) => x >= left && x <= right && y >= top && y <= bottom,
  );
  let isCovered = !points.length;
  for (const [x, y] of points) {
    const hits = root
      .elementsFromPoint(x, y)
      .filter((hit) => root.contains(hit) || picture.contains(hit));
    const depth = hits.findIndex((hit) => element.contains(hit));
    if (depth === 0) return true;
    isCovered ||= isHotspot(element) ? depth > 0 : hits.length > 0;
  }
  return !isCovered;
}

/** Whether a finger could press it, if need be after scrolling its group. */
export function isOffered(button: HTMLElement, picture: HTMLElement): boolean {
  if (!button.getBoundingClientRect().width || button.closest('[inert]')) return false;
  if (getComputedStyle(button).visibility !== 'visible' || isTransparent(button)) return false;
  let seen: Element = button;
  for (let at: Element | null = button; at; at = at.parentElement)
    if (at.hasAttribute('data-scroll')) seen = at;
  return isExposed(seen, picture);
}
