// The arrow keys among laid-out buttons and hotspots. A project with a dialogue box gets the gamepad
// with its menu, and any other gets it here.
import { linkGamepad } from '../gamepad/link.js';
import { controlsIn, focusedIn, isArrow, moveFocus } from '../menu/controls/focus.js';
import { keepFocus } from '../menu/controls/keep-focus.js';
import { guardDoublePresses } from './double-press.js';
import type { LayoutKit } from './link.js';

/** Anywhere else, the arrows may be a scene's own. */
const ARRANGED = '[data-layout] button,[data-scroll] button,[data-scroll],[data-shape]';

function addArrows({ stage: { box, shadow } }: LayoutKit): void {
  box.addEventListener('keydown', (event) => {
    const { key, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    const from = focusedIn(shadow);
    if (!isArrow(key) || defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (from?.matches(ARRANGED) && moveFocus(controlsIn(box), from, key)) event.preventDefault();
  });
}

export function addControls(kit: LayoutKit): void {
  const { manager, stage, options } = kit;
  addArrows(kit);
  guardDoublePresses(stage, stage.box);
  if (options.ui === false || manager.project.story) return;
  keepFocus(stage);
  if (manager.project.controls !== false) linkGamepad(kit);
}
