// A scene's button may go, or be disabled, by its own press. A browser then leaves the focus with
// nothing, and the stage would hear no more keys.
import { focus } from '../../dialogue/parts.js';
import type { Stage } from '../../page/stage.js';
import { controlsIn, focusedIn, focusOn } from './focus.js';

const CHANGES = { subtree: true, childList: true, attributeFilter: ['hidden', 'disabled'] };

const middleOf = ({ x, y, width, height }: DOMRect) => [x + width / 2, y + height / 2] as const;

function nearestTo(place: DOMRect, controls: HTMLElement[]): HTMLElement | undefined {
  const [fromX, fromY] = middleOf(place);
  const distances = controls.map((control) => {
    const [x, y] = middleOf(control.getBoundingClientRect());
    return Math.hypot(x - fromX, y - fromY);
  });
  return controls[distances.indexOf(Math.min(...distances))];
}

/** Hands the focus to the nearest button of that scene, or else back to the stage or the menu. */
export function keepFocus(stage: Stage): void {
  const { letterbox, shadow } = stage;
  const changes = new MutationObserver(rescue);
  let held: { button: HTMLElement; scene: ShadowRoot; place: DOMRect; shows: boolean } | undefined;

  function hold(): void {
    const button = focusedIn(shadow);
    changes.disconnect();
    held = undefined;
    if (!button?.matches('button[data-type]')) return;
    const scene = button.getRootNode() as ShadowRoot;
    const shows = button.matches(':focus-visible') || letterbox.matches('.by-gamepad');
    held = { button, scene, place: button.getBoundingClientRect(), shows };
    changes.observe(scene, CHANGES);
    // A move within a scene is not heard outside it, and the scene's own going not inside it.
    scene.addEventListener('focusin', hold);
    const frame = scene.host.parentNode;
    if (frame?.parentNode) changes.observe(frame.parentNode, { childList: true });
  }

  function rescue(): void {
    if (!held) return;
    const { button, scene, place, shows } = held;
    if (button.isConnected && !button.closest(':disabled,[hidden]')) return;
    const isLost = focusedIn(shadow) === button || document.activeElement === document.body;
    changes.disconnect();
    if (!isLost) return;
    const next = shows && !stage.locked && nearestTo(place, controlsIn(scene));
    if (next) focusOn(next);
    else focus(letterbox.querySelector<HTMLElement>('[part=menu]') ?? letterbox);
  }

  letterbox.addEventListener('focusin', hold);
  // A press elsewhere in the page takes the focus away for good.
  letterbox.addEventListener('focusout', () =>
    setTimeout(() => shadow.activeElement || changes.disconnect()),
  );
  hold();
}
