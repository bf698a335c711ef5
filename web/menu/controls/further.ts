// H, F, the mouse's other buttons and its wheel. They are heard on the window, last of all, so that
// any listener of the page can prevent them.
import type { Kit } from '../../api/player.js';
import type { MenuButton } from '../../dialogue/bar.js';
import type { Hiding } from './hiding.js';
import { hasScrolling, wheelSteps } from './wheel.js';

/** What has its own use for letters and for the mouse's buttons. */
const OWN = 'a,dialog,input,select,textarea,[contenteditable],[part=notice]';
const MIDDLE = 1;

/** On a keyboard with no Latin letters, the key in that letter's place. */
const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

export function addFurtherControls(
  { runtime, manager, stage }: Kit,
  hiding: Hiding,
  press: (name: MenuButton) => unknown,
): void {
  const { letterbox } = stage;
  const stepOf = wheelSteps();

  function on<Type extends keyof WindowEventMap>(
    type: Type,
    act: (event: WindowEventMap[Type]) => unknown,
  ): void {
    const listener = (event: WindowEventMap[Type]) => {
      const { line, options, exploring } = manager.dialogue;
      const { ctrlKey, altKey, metaKey, defaultPrevented } = event as MouseEvent;
      const path = event.composedPath() as Partial<Element>[];
      const depth = path.indexOf(letterbox);
      if (depth < 0 || defaultPrevented || ctrlKey || altKey || metaKey) return;
      if (type === 'wheel' && hiding.isHidden() && stepOf(event as WheelEvent))
        return hiding.show();
      if (hiding.isHidden() && type !== 'mousedown') return;
      if (stage.locked || stage.paintCover || !(line || options.length || exploring)) return;
      if (!path.slice(0, depth).some((node) => node.matches?.(OWN))) act(event);
    };
    addEventListener(type, listener, { signal: runtime.signal });
  }

  function take(event: Event, name?: MenuButton): void {
    event.preventDefault();
    if (name) press(name);
  }

  on('keydown', (event) => {
    const letter = event.repeat ? '' : letterOf(event);
    if (letter === 'h') take(event, 'hide');
    if (letter === 'f' && document.fullscreenEnabled) take(event, 'fullscreen');
  });
  on('mousedown', (event) => event.button === MIDDLE && take(event)); // or it would begin to scroll
  on('auxclick', (event) => event.button === MIDDLE && take(event, 'hide'));
  // A finger that rests on the screen is no right click, and Shift keeps the browser's own menu.
  on('contextmenu', (event) => {
    if (event.pointerType !== 'touch' && !event.shiftKey) take(event, 'menu');
  });
  on('wheel', (event) => {
    const step = hasScrolling(event) ? 0 : stepOf(event);
    if (step) void (step < 0 ? manager.dialogue.back() : manager.dialogue.forward());
  });
}
