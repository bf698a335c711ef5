// A press may take its own button away, and another then slides under the finger or gets the focus.
// The second half of a double press is not meant for that one.
import type { Stage } from '../page/stage.js';

/** The most milliseconds between the halves of a double press. */
const DOUBLE = 400;
/** How many pixels a tapping finger wanders. */
const NEAR = 40;

interface Press {
  event: MouseEvent;
  button: HTMLButtonElement;
  place: DOMRect;
}

const isSameGesture = (first: MouseEvent, second: MouseEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE &&
  !first.detail === !second.detail &&
  (!first.detail || Math.hypot(second.x - first.x, second.y - first.y) < NEAR);

function hasStayed({ button, place }: Press): boolean {
  const { x, y, width } = button.getBoundingClientRect();
  return !button.disabled && !button.inert && width > 0 && x === place.x && y === place.y;
}

/** Watches the presses of the buttons in `area`. */
export function guardDoublePresses({ shadow }: Stage, area: HTMLElement): void {
  let last: Press | undefined;

  function screen(event: MouseEvent): void {
    if (!event.isTrusted) return;
    const path = event.composedPath();
    if (last && isSameGesture(last.event, event) && !path.includes(last.button) && !hasStayed(last))
      return event.stopPropagation();
    const button = path.find((node) => node instanceof HTMLButtonElement);
    last =
      button && path.includes(area)
        ? { event, button, place: button.getBoundingClientRect() }
        : undefined;
  }

  function aim({ key }: KeyboardEvent): void {
    if (key !== 'Enter' && key !== ' ') last = undefined;
  }

  shadow.addEventListener('click', screen as EventListener, true);
  shadow.addEventListener('keydown', aim as EventListener, true);
}
