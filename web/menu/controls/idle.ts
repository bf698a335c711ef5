// The stage with nothing to read: a title screen, a room to explore, or a story that has finished.
import { focus, part } from '../../dialogue/parts.js';
import { Call } from '../../generated/calls.js';
import type { Menu } from '../page.js';
import { controlsIn, focusedIn, isArrow, moveFocus } from './focus.js';
import { keepFocus } from './keep-focus.js';

/** Whether a story has been read to its end, and no new game begun. */
const isFinished = ({ runtime, manager }: Menu['kit']) =>
  manager.dialogue.node === null && runtime.query(Call.History, 0) !== undefined;

/** Shows a button for the menu where the player would have none. Returns the function that takes
 * the keys of a title screen or a room. */
export function serveIdleStage({ kit, language }: Menu, showMenu: () => unknown) {
  const { runtime, manager, stage } = kit;
  const { letterbox, shadow } = stage;
  keepFocus(stage);
  const button = part('button', 'menu-button', undefined, { onclick: showMenu });

  function update(): void {
    if (!runtime.alive) return;
    button.textContent = language.word('Menu');
    if (isFinished(kit) && !stage.locked && !controlsIn(stage.box).length) {
      if (!button.isConnected) stage.box.after(button);
    } else {
      if (shadow.activeElement === button) focus(letterbox);
      button.remove();
    }
  }

  if (manager.project.bar?.includes('menu') ?? true) {
    for (const name of ['end', 'switch', 'line', 'options', 'ask', 'locale'] as const)
      manager.on(name, () => setTimeout(update));
    update();
  }

  /** In a game, the arrows may be a scene's own. */
  const isTitle = () =>
    !runtime.query(Call.InGame) ||
    (isFinished(kit) && manager.current?.name === manager.project.end);

  /** An arrow moves among the buttons. With none chosen yet, Enter or Space goes to the first. */
  return (event: KeyboardEvent): void => {
    const { key } = event;
    const presses = (key === 'Enter' || key === ' ') && shadow.activeElement === letterbox;
    if (!runtime.alive || event.defaultPrevented || stage.locked || !shadow.activeElement) return;
    const { exploring } = manager.dialogue;
    if (!(presses || isArrow(key)) || !(exploring || isTitle())) return;
    const bar = exploring && letterbox.querySelector('[part=bar]');
    const controls = [stage.box, ...(bar ? [bar] : [])].flatMap(controlsIn);
    if (button.isConnected) controls.push(button);
    if (moveFocus(controls, focusedIn(shadow), isArrow(key) ? key : 'ArrowDown'))
      event.preventDefault();
  };
}
