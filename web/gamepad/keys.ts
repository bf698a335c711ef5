// Presses keys for a gamepad. The stage hears each as it would the keyboard's, and what a browser
// does for a real key alone is done here.
import type { Kit } from '../api/player.js';
import { focus } from '../dialogue/parts.js';
import {
  type Arrow,
  controlsIn,
  focusedIn,
  focusOn,
  isArrow,
  markFocus,
  moveFocus,
} from '../menu/controls/focus.js';

/** The share of its height that an arrow scrolls something by. */
const SCROLL_STEP = 0.3;

/** What only does as the line does, or scrolls with it. */
const PASSED = '[part=next],[part=lines],[part=options],[part=ask],[part=bar]';

const signOf = (arrow: Arrow) => (arrow === 'ArrowUp' || arrow === 'ArrowLeft' ? -1 : 1);
const isSideways = (arrow: Arrow) => arrow === 'ArrowLeft' || arrow === 'ArrowRight';

/** Steps a slider, a list or a number. Returns whether it is one, and this arrow its own. */
function adjust(control: Element, arrow: Arrow): boolean {
  const { type } = control as HTMLInputElement;
  const step = signOf(arrow);
  if (control instanceof HTMLSelectElement && isSideways(arrow)) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && type === 'range' && isSideways(arrow)) {
    control.stepUp(control.matches('[dir=rtl] *') ? -step : step);
  } else if (control instanceof HTMLInputElement && type === 'number' && !isSideways(arrow)) {
    control.valueAsNumber = (control.valueAsNumber || 0) - step;
  } else {
    return false;
  }
  for (const name of ['input', 'change']) control.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}

/** Returns whether it moved. */
function scroll(element: Element, arrow: Arrow): boolean {
  const { scrollTop, clientHeight } = element;
  if (isSideways(arrow) || !/auto|scroll/.test(getComputedStyle(element).overflowY)) return false;
  element.scrollBy({ top: signOf(arrow) * clientHeight * SCROLL_STEP, behavior: 'instant' });
  return element.scrollTop !== scrollTop;
}

export type GamepadKit = Pick<Kit, 'runtime' | 'manager' | 'stage'>;

export function createKeys({ runtime, manager, stage }: GamepadKit) {
  const { letterbox, shadow } = stage;
  const menu = () => letterbox.querySelector<HTMLElement>('[part=menu]');
  let skipping = false;

  /** A gamepad cannot click on the stage, so one that is in view takes a focus that nothing has. */
  function takeFocus(): boolean {
    const { top, bottom } = letterbox.getBoundingClientRect();
    if (document.activeElement === document.body && bottom > 0 && top < innerHeight)
      focus(menu() ?? letterbox);
    return !!shadow.activeElement && document.hasFocus();
  }

  const controlsOf = (root: ParentNode) => controlsIn(root).filter((each) => !each.matches(PASSED));

  /** In the order of the file, which reaches a hotspot wherever it lies. */
  function moveToNext(target: HTMLElement): void {
    const controls = controlsOf(menu() ?? letterbox);
    const next = controls[controls.indexOf(target) + 1] ?? controls[0];
    if (next) focusOn(next);
  }

  function showFocus(): void {
    const focused = letterbox.classList.contains('by-gamepad') && focusedIn(shadow);
    if (focused) markFocus(focused);
  }

  function move(target: HTMLElement, arrow: Arrow): void {
    if (adjust(target, arrow)) return;
    if (!target.hasAttribute('data-scroll') && scroll(target, arrow)) return;
    const { line, options } = manager.dialogue;
    const isReading = !menu() && !!line && !options.length;
    const isOnLine = isReading && target === letterbox;
    if (isOnLine && arrow === 'ArrowUp') return;
    const within = menu() ?? (isOnLine ? letterbox.querySelector('[part=bar]:has(*)') : null);
    const controls = controlsOf(within ?? letterbox);
    // Past the last control is the line again.
    if (!moveFocus(controls, target, arrow) && isReading && !isSideways(arrow)) focus(letterbox);
  }

  function activate(target: HTMLElement): void {
    if (target.matches('a,button,summary,[type=checkbox]')) target.click();
    else if (target instanceof HTMLInputElement) target.form?.requestSubmit();
    else if (target instanceof HTMLSelectElement) adjust(target, 'ArrowRight');
    else if (target === letterbox)
      letterbox.querySelector<HTMLElement>('[part=ask]:not([hidden]) input')?.focus();
  }

  function press(key: string, repeat: boolean): void {
    if (!runtime.alive || !takeFocus()) return;
    letterbox.classList.add('by-gamepad');
    const target = focusedIn(shadow) ?? letterbox;
    const isBare = letterbox.classList.contains('bare');
    const isOurs = isBare || !!menu() || manager.dialogue.node !== null || !!stage.paintCover;
    if (key === 'Control' && !isBare) {
      if (isOurs && !menu()) manager.dialogue.skip = skipping = true;
      return;
    }
    if (key === 'Tab') return stage.locked ? undefined : moveToNext(target);
    // A game between its dialogues may listen for the arrows itself, and must not hear these.
    // In a room they would move the focus a second time.
    if ((isOurs && !manager.dialogue.exploring) || !isArrow(key)) {
      const init = { key, repeat, bubbles: true, cancelable: true, composed: true };
      if (!target.dispatchEvent(new KeyboardEvent('keydown', init))) return;
    }
    if (stage.locked && !stage.waiting) return;
    if (isArrow(key)) move(target, key);
    else if (key === 'Enter') activate(target);
  }

  function release(key: string): void {
    if (key === 'Control' && skipping) manager.dialogue.skip = skipping = false;
    else if (shadow.activeElement)
      letterbox.dispatchEvent(new KeyboardEvent('keyup', { key, bubbles: true, composed: true }));
  }

  letterbox.addEventListener('pointerdown', () => letterbox.classList.remove('by-gamepad'));
  letterbox.addEventListener('focusin', showFocus);
  return { press, release, showFocus };
}
