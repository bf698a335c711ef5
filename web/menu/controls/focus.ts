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

/** Infinity unless `to` lies in that direction. */
function distance(from: DOMRect, to: DOMRect, arrow: Arrow): number {
  const [x, y] = DIRECTIONS[arrow];
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const offX = to.left + to.width / 2 - (from.left + from.width / 2);
  const offY = to.top + to.height / 2 - (from.top + from.height / 2);
  const reach = Math.min(x ? from.width : from.height, x ? to.width : to.height) / 2;
  if (offX * x + offY * y < reach) return Infinity;
  const [along, across] = x ? [gapX, gapY] : [gapY, gapX];
  return along + across * SIDEWAYS_COST + Math.hypot(offX, offY) / 100;
}

/** From anything but one of `controls`, it goes to the first. Returns whether it moved. */
export function moveFocus(
  controls: HTMLElement[],
  from: HTMLElement | null,
  arrow: Arrow,
): boolean {
  let next = controls[0];
  if (from && controls.includes(from)) {
    const start = from.getBoundingClientRect();
    const distances = controls.map((to) => distance(start, to.getBoundingClientRect(), arrow));
    const least = Math.min(...distances);
    next = least < Infinity ? controls[distances.indexOf(least)] : undefined;
  }
  next?.focus({ focusVisible: true } as FocusOptions);
  return !!next;
}
