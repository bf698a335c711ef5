// Clicks and keys. They are heard on the stage alone, so the rest of the page keeps its own. The
// controls that reading can do without come with the menu.
import type { Kit } from '../api/player.js';
import { guardControls } from './guard.js';

/** What acts on a click or on Space by itself. */
const CONTROLS =
  'a,button,dialog,form,input,label,select,summary,textarea,[contenteditable],[part=notice]';
const TYPING = 'dialog,input,select,textarea,[contenteditable]';
const ANSWERS = '[part~=option],[part=ask] button';
/** The controls that move the story on. */
const ONWARD = `${ANSWERS},[part=next]`;
/** A second tap within so many milliseconds of an answer must not pass the reply. */
const DOUBLE_TAP = 500;
/** Ctrl is held alone for so many milliseconds before it skips, as it may be beginning a shortcut. */
const SKIP_DELAY = 400;

/** `onIdleKey` gets the keys that come while there is nothing to read. */
export function takeInput(
  kit: Kit,
  showMenu: () => unknown,
  onIdleKey: (event: KeyboardEvent) => unknown,
): void {
  const { manager, stage, runtime } = kit;
  const { letterbox, shadow } = stage;
  const repeatsPress = guardControls(kit);
  const within = (event: Event, selector: string) => {
    const path = event.composedPath() as Partial<Element>[];
    const inside = path.slice(0, path.indexOf(letterbox));
    return event.defaultPrevented || inside.some((node) => node.matches?.(selector));
  };
  let answeredAt = -DOUBLE_TAP;
  let skipHeld = false;
  let skipTimer: ReturnType<typeof setTimeout>;

  function releaseSkip(): void {
    clearTimeout(skipTimer);
    if (skipHeld) manager.dialogue.skip = skipHeld = false;
  }

  /** Hears each press before any control does, and also while the stage is locked. */
  function screen(event: KeyboardEvent & MouseEvent): void {
    const { key } = event;
    if (key ? key !== ' ' && key !== 'Enter' : !event.detail) return;
    const isOnControl = within(event, CONTROLS);
    const isForStory =
      !isOnControl || within(event, ONWARD) || (key === 'Enter' && within(event, '[part=ask]'));
    const repeats = repeatsPress(event, isForStory && manager.dialogue.node !== null);
    const doubles = repeats && event.timeStamp - answeredAt < DOUBLE_TAP;
    if (!key && !repeats && within(event, ANSWERS)) answeredAt = event.timeStamp;
    if (!doubles && !(repeats && isOnControl)) return;
    if (!doubles && !stage.paintCover && !within(event, 'dialog,form')) letterbox.click();
    event.preventDefault();
    event.stopPropagation();
  }

  function onKey(event: KeyboardEvent): unknown {
    const { dialogue } = manager;
    const { key, repeat } = event;
    const playing = dialogue.line || dialogue.options.length;
    if (key === 'Control' && repeat) return;
    releaseSkip();
    if (event.altKey || event.metaKey || event.isComposing) return;
    if (key === 'Control' && !event.shiftKey && !within(event, TYPING))
      skipTimer = setTimeout(() => (dialogue.skip = skipHeld = true), SKIP_DELAY);
    if (event.ctrlKey) return;
    if (key === 'Escape') return repeat || within(event, 'dialog') || showMenu();
    if (within(event, TYPING)) return;
    const presses = key === ' ' || key === 'Enter';
    if (presses && within(event, CONTROLS) && !repeat) return;
    if (!playing) onIdleKey(event);
    if (presses) {
      if (playing) event.preventDefault();
      return dialogue.advance();
    }
    if (!playing && !dialogue.exploring) return;
    if (key === 'PageUp' || key === 'PageDown') {
      event.preventDefault();
      return key === 'PageUp' ? dialogue.back() : dialogue.forward();
    }
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    const choices = [...letterbox.querySelectorAll<HTMLElement>('[part~=option]:enabled')];
    if (!step || !choices.length) return;
    event.preventDefault();
    const at = choices.indexOf(shadow.activeElement as HTMLElement);
    return choices.at((at + step) % choices.length)?.focus();
  }

  for (const type of ['keydown', 'click'])
    shadow.addEventListener(type, screen as EventListener, true);
  letterbox.addEventListener('keydown', (event) => void onKey(event));
  letterbox.addEventListener('click', (event) => {
    if (within(event, CONTROLS)) return;
    if (manager.dialogue.skip) manager.dialogue.skip = false;
    else manager.dialogue.advance();
  });
  for (const type of ['keyup', 'blur', 'pointerdown', 'wheel'])
    addEventListener(type, releaseSkip, { signal: runtime.signal });
}
