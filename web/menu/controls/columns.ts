// The arrows among choices that stand side by side. dialogue/input.ts goes down a single column.
import type { Stage } from '../../page/stage.js';
import { isArrow, moveFocus } from './focus.js';

export function moveAcrossColumns({ letterbox }: Stage): void {
  const list = letterbox.querySelector<HTMLElement>('[part=options]');
  list?.addEventListener('keydown', (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (!isArrow(key) || altKey || ctrlKey || metaKey) return;
    const all = [...list.querySelectorAll<HTMLButtonElement>('[part~=option]')];
    const from = all.find((choice) => choice === target);
    if (!from || all.every(({ offsetLeft }) => offsetLeft === from.offsetLeft)) return;
    const open = all.filter(({ disabled }) => !disabled);
    if (!moveFocus(open, from, key)) return;
    list.querySelector(':focus')?.scrollIntoView({ block: 'nearest' });
    event.preventDefault();
  });
}
