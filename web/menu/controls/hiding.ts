// Hides the interface, so that the player can look at the picture.
import type { Kit } from '../../api/player.js';
import { focus } from '../../dialogue/parts.js';

const INPUT = ['keydown', 'click', 'auxclick', 'contextmenu'];
const RIGHT = 2;
/** The keys that take a screenshot. */
const isForSystem = ({ key, metaKey }: Partial<KeyboardEvent>) =>
  metaKey || key === 'Shift' || key === 'Alt' || key === 'PrintScreen';

export function createHiding({ manager, stage: { letterbox, shadow } }: Kit) {
  let hidden: Promise<void> | undefined;
  let restore: (() => void) | undefined;

  /** The input that brings it back does nothing else. */
  function swallow(event: Event & { repeat?: boolean; button?: number }): void {
    if (!restore || isForSystem(event)) return;
    if (event.type === 'auxclick' && event.button === RIGHT) return; // it is a `contextmenu` too
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) restore();
  }

  function takeOver(done: () => void): void {
    const { dialogue } = manager;
    const { auto } = dialogue;
    const focused = shadow.activeElement as HTMLElement | null;
    dialogue.auto = dialogue.skip = false;
    if (focused) focus(letterbox);
    letterbox.classList.add('bare');
    restore = () => {
      hidden = restore = undefined;
      letterbox.classList.remove('bare');
      if (shadow.activeElement === letterbox) focus(focused);
      if (auto) dialogue.auto = true;
      done();
    };
  }

  const show = () => restore?.();
  // Ahead of the stage's own listeners, some of which are on its shadow root.
  for (const type of INPUT) shadow.host.addEventListener(type, swallow, true);
  // Nothing is said or asked unseen.
  for (const name of ['line', 'options', 'ask'] as const) manager.on(name, show);

  return {
    /** Resolves once it is back. */
    hide: () => (hidden ??= new Promise(takeOver)),
    show,
    isHidden: () => !!restore,
  };
}

export type Hiding = ReturnType<typeof createHiding>;
