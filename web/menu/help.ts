// The page that lists the controls.
import { part } from '../dialogue/parts.js';
import { connectedPads } from '../gamepad/pads.js';
import type { Page } from './page.js';
import type { Word } from './words.js';

/** Text in a list of its own is printed on the device, and so is not translated. */
type Input = Word | [string];
type Row = [does: Word, keys: Input[], pointer: Input[], gamepad: string];

const DEVICES: Word[] = ['Keyboard', 'Mouse and touch', 'Gamepad'];

function rows(hasFurther: boolean): Row[] {
  const further = (input: Input) => (hasFurther ? [input] : []);
  const all: Row[] = [
    ['Read on', ['Space bar', 'Enter'], ['Click or tap'], 'A'],
    ['Move among choices', [['↑'], ['↓']], [], '↑ ↓'],
    ['Skip while held', ['Ctrl'], [], 'RT'],
    ['Back', ['Page Up'], further('Wheel up'), 'LB'],
    ['Forward', ['Page Down'], further('Wheel down'), 'RB'],
    ['Menu', ['Esc'], further('Right click'), 'B Start'],
  ];
  if (hasFurther) all.push(['Hide the text', [['H']], ['Middle click'], 'Y']);
  if (hasFurther && document.fullscreenEnabled) all.push(['Full screen', [['F']], [], 'Select']);
  return all;
}

export const helpPage: Page = ({ kit, language: { word } }, body) => {
  const hasFurther = kit.manager.project.controls !== false;
  const hasGamepad = hasFurther && connectedPads().length > 0;
  body.tabIndex = 0; // so that the keyboard can scroll it
  const table = part('table', 'help', body);
  const head = part('tr', '', part('thead', '', table));
  const list = part('tbody', '', table);
  part('td', '', head);
  for (const device of DEVICES.slice(0, hasGamepad ? 3 : 2))
    part('th', '', head, { scope: 'col', textContent: word(device) });
  for (const [does, keys, pointer, gamepad] of rows(hasFurther)) {
    const row = part('tr', '', list);
    const buttons = gamepad.split(' ').map((label): Input => [label]);
    part('th', '', row, { scope: 'row', textContent: word(does) });
    for (const inputs of hasGamepad ? [keys, pointer, buttons] : [keys, pointer]) {
      const cell = part('td', '', row);
      for (const input of inputs)
        part(inputs === pointer ? 'span' : 'kbd', '', cell, {
          textContent: typeof input === 'string' ? word(input) : input[0],
        });
    }
  }
};
