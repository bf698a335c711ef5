// The arrows among choices that stand side by side. dialogue/input.ts goes down a single column.
import type { Stage } from '../../page/stage.js';
import { isArrow, moveFocus } from './focus.js';

/** Down one column and then the next, so that one arrow still reaches them all. */
function stepDown(choices: HTMLElement[], from: HTMLElement, step: number): void {
  const start = choices[0]?.offsetLeft ?? 0; // on the right, in Arabic
  const column = ({ offsetLeft }: HTMLElement) => Math.abs(offsetLeft - start);
  const order = choices.sort((a, b) => column(a) - column(b));
  order.at((order.indexOf(from) + step) % order.length)?.focus();
}

export function moveAcrossColumns({ letterbox }: Stage): void {
  const list = letterbox.querySelector<HTMLElement>('[part=options]');
  list?.addEventListener('keydown', (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (!isArrow(key) || altKey || ctrlKey || metaKey) return;
    const choices = [...list.querySelectorAll<HTMLElement>('[part~=option]:enabled')];
    const from = choices.find((choice) => choice === target);
    if (!from || choices.every(({ offsetLeft }) => offsetLeft === from.offsetLeft)) return;
    if (key === 'ArrowDown' || key === 'ArrowUp')
      stepDown(choices, from, key === 'ArrowDown' ? 1 : -1);
    else if (!moveFocus(choices, from, key)) return;
    list.querySelector(':focus')?.scrollIntoView({ block: 'nearest' });
    event.preventDefault();
  });
}
