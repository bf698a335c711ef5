// Moves the focus with the arrows, by where the controls lie.

const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
} as const;
export type Arrow = keyof typeof DIRECTIONS;
export const isArrow = (key: string): key is Arrow => Object.hasOwn(DIRECTIONS, key);

const CONTROL = ':is(a[href],button,input,select,summary,[tabindex="0"]):not(:disabled)';
/** A step to the side counts as so many in the arrow's direction. */
const SIDEWAYS_COST = 3;
/** The share of its size that an arrow scrolls a group by. */
const SCROLL_STEP = 0.4;

/** Those that can be seen and used, in the scenes' shadow roots too. */
export function controlsIn(root: ParentNode): HTMLElement[] {
  return ([...root.children] as HTMLElement[]).flatMap((child) => {
    if (child.inert || child.ariaHidden === 'true') return [];
    const isUsable =
      child.matches(CONTROL) &&
      child.getClientRects().length > 0 &&
      getComputedStyle(child).visibility === 'visible';
    return [
      ...(isUsable ? [child] : []),
      ...(child.shadowRoot ? controlsIn(child.shadowRoot) : []),
      ...controlsIn(child),
    ];
  });
}

export function focusedIn(root: ShadowRoot): HTMLElement | null {
  const focused = root.activeElement as HTMLElement | null;
  return (focused?.shadowRoot && focusedIn(focused.shadowRoot)) ?? focused;
}

/** A browser marks the focus only for the keyboard, so this marks it for a gamepad too. */
export function markFocus(control: HTMLElement): void {
  if (control.hasAttribute('data-focused') || !control.hasAttribute('data-type')) return;
  control.toggleAttribute('data-focused', true);
  control.addEventListener('blur', () => control.removeAttribute('data-focused'), { once: true });
}

export function focusOn(control: HTMLElement): void {
  control.focus({ focusVisible: true } as FocusOptions);
}

/** Infinity unless `to` lies in that direction. Of two that lie on each other, the one that
 * `isLater` in the file counts as to the right and below. */
function distance(from: DOMRect, to: DOMRect, arrow: Arrow, isLater: boolean): number {
  const [x, y] = DIRECTIONS[arrow];
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const offX = to.left + to.width / 2 - (from.left + from.width / 2);
  const offY = to.top + to.height / 2 - (from.top + from.height / 2);
  const reachX = Math.min(from.width, to.width) / 2;
  const reachY = Math.min(from.height, to.height) / 2;
  if (Math.abs(offX) < reachX && Math.abs(offY) < reachY)
    return isLater === x + y > 0 ? 0 : Infinity;
  if (offX * x + offY * y < (x ? reachX : reachY)) return Infinity;
  const [along, across] = x ? [gapX, gapY] : [gapY, gapX];
  return along + across * SIDEWAYS_COST + Math.hypot(offX, offY) / 100;
}

function nearest(controls: HTMLElement[], from: HTMLElement, arrow: Arrow) {
  const [start, place] = [from.getBoundingClientRect(), controls.indexOf(from)];
  const distances = controls.map((to, i) =>
    to === from ? Infinity : distance(start, to.getBoundingClientRect(), arrow, i > place),
  );
  const least = Math.min(...distances);
  return least < Infinity ? controls[distances.indexOf(least)] : undefined;
}

/** The scrolling group that it is in, or is, through any scenes between them. */
function scrollerOf(element: Element): HTMLElement | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest<HTMLElement>('[data-scroll]') ?? (host && scrollerOf(host));
}

/** Whether some of it shows in its group, or would after scrolling by a share of that. */
function isInView(control: HTMLElement, share = 0): boolean {
  const view = scrollerOf(control)?.getBoundingClientRect();
  if (!view) return true;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return (
    Math.max(left - view.right, view.left - right) < view.width * share &&
    Math.max(top - view.bottom, view.top - bottom) < view.height * share
  );
}

/** Returns whether it moved. */
function scroll(group: HTMLElement, arrow: Arrow): boolean {
  const [x, y] = DIRECTIONS[arrow];
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = group;
  const [left, top] = [x * clientWidth * SCROLL_STEP, y * clientHeight * SCROLL_STEP];
  group.scrollBy({ left, top, behavior: 'instant' });
  return Math.abs(group.scrollLeft - scrollLeft) + Math.abs(group.scrollTop - scrollTop) >= 1;
}

/** Moves to the group's next control, and scrolls through what lies before that or after the last.
 * Returns whether it did either. */
function moveWithin(group: HTMLElement, controls: HTMLElement[], from: HTMLElement, arrow: Arrow) {
  const inside = controls.filter((control) => scrollerOf(control) === group && control !== group);
  const entry = arrow === 'ArrowDown' ? inside.find((control) => isInView(control)) : undefined;
  const next = from === group ? entry : nearest(inside, from, arrow);
  if (!(next && isInView(next, SCROLL_STEP)) && scroll(group, arrow)) return true;
  if (next) focusOn(next);
  return !!next;
}

/** From anything but one of `controls`, it goes to the first. Returns whether it moved. */
export function moveFocus(
  controls: HTMLElement[],
  from: HTMLElement | null,
  arrow: Arrow,
): boolean {
  let next = controls[0];
  if (from && controls.includes(from)) {
    const group = scrollerOf(from);
    if (group && moveWithin(group, controls, from, arrow)) return true;
    const isOpen = (to: HTMLElement) => (!group || scrollerOf(to) !== group) && isInView(to);
    next = nearest(
      controls.filter((to) => to === from || isOpen(to)),
      from,
      arrow,
    );
  }
  if (next) focusOn(next);
  return !!next;
}
