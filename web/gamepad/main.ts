// butai-gamepad.js: reads the gamepads, once a frame while one is connected.
import { createKeys, type GamepadKit } from './keys.js';
import { connectedPads } from './pads.js';

/** The key that each button of the standard layout stands for. */
const BUTTONS: Record<number, string> = {
  0: 'Enter',
  1: 'Escape',
  2: 'Tab',
  3: 'h',
  4: 'PageUp',
  5: 'PageDown',
  7: 'Control',
  8: 'f',
  9: 'Escape',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};
const REPEATS = /^(Arrow|Page)/;
/** In milliseconds. */
const FIRST_REPEAT = 400;
const NEXT_REPEAT = 110;
/** How far the left stick leans to count as an arrow. */
const LEAN = 0.6;

function keysOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const keys = buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
  if (Math.abs(y) > Math.max(LEAN, Math.abs(x))) keys.push(y < 0 ? 'ArrowUp' : 'ArrowDown');
  else if (Math.abs(x) > LEAN) keys.push(x < 0 ? 'ArrowLeft' : 'ArrowRight');
  return keys;
}

export function readGamepads(kit: GamepadKit): void {
  const { signal } = kit.runtime;
  const keys = createKeys(kit);
  /** When each key that is down next repeats. */
  const held = new Map<string, number>();
  let frame = 0;

  function poll(now: number): void {
    if (signal.aborted) return;
    const pads = connectedPads();
    const down = new Set(pads.flatMap(keysOf));
    frame = pads.length && requestAnimationFrame(poll);
    for (const key of held.keys()) if (!down.has(key) && held.delete(key)) keys.release(key);
    for (const key of down) {
      const due = held.get(key);
      if (due && now < due) continue;
      held.set(key, REPEATS.test(key) ? now + (due ? NEXT_REPEAT : FIRST_REPEAT) : Infinity);
      keys.press(key, !!due);
      keys.showFocus();
    }
  }

  const begin = () => (frame ||= requestAnimationFrame(poll));
  addEventListener('gamepadconnected', begin, { signal });
  begin();
}
