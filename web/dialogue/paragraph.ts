// A line as the reader sees it: with its speaker, and the lines that it extends.
import type { Kit } from '../api/player.js';
import type { Language } from './language.js';
import { part } from './parts.js';
import type { PageEntry } from './types.js';
import { typeset } from './typeset.js';

const HAS_RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** Thai, Lao, Burmese, Khmer, Chinese and Japanese put no space between words. */
export const ENDS_UNSPACED =
  /[\u0e00-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef][!-/:-?\u2010-\u205e]*$/;

/** The text in the box, and how far the present line is revealed. */
export interface Reading {
  /** Holds the paragraphs. */
  lines: HTMLElement;
  /** Makes a paragraph's element, from a line and those that extend it. */
  draw: (paragraph: PageEntry[]) => HTMLElement;
  /** Where the present line begins. */
  start?: Element;
  reveal?: ReturnType<typeof typeset>;
  length: number;
  /** Where the last step of the reveal ended. */
  caret?: DOMRect;
}

/** Groups each line with those that extend it. */
export function paragraphsOf<Line extends PageEntry>(lines: Line[]): [Line, ...Line[]][] {
  const paragraphs: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    if (line.extends && last) last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

export function createReading(kit: Kit, language: Language, lines: HTMLElement): Reading {
  const { manager } = kit;
  const reading: Reading = { lines, draw, length: 0 };
  const reach = (length: number) => (reading.caret = reading.reveal?.((reading.length = length)));

  function draw(paragraph: PageEntry[]): HTMLElement {
    const [first] = paragraph as [PageEntry];
    const made = part('div', 'line');
    const speaker = part('div', 'speaker', made, {
      textContent: first.name ?? '',
      dir: 'auto',
    });
    const rightToLeft =
      language.direction() === 'rtl' && paragraph.some(({ text }) => HAS_RIGHT_TO_LEFT.test(text));
    const text = part('div', 'text', made, { dir: rightToLeft ? 'rtl' : 'auto' });
    // The reveal clips the block that holds the words, which must not be a bubble.
    const rows = manager.dialogue.box === 'chat' ? part('div', '', text) : text;
    made.dataset.character = first.character?.id ?? '';
    made.style.setProperty('--color', first.character?.color ?? '');
    paragraph.forEach((line, index) => {
      if (index && !ENDS_UNSPACED.test(text.textContent)) rows.append(' ');
      const words = paragraph[1] ? part('span', '', rows) : rows;
      const reveal = typeset(words, line, kit);
      if (line !== manager.dialogue.line) return;
      Object.assign(reading, { start: index ? words : made, reveal });
      // A screen reader gets the present line from `spoken`, and here only its controls.
      for (const piece of [...words.children, ...(index ? [] : [speaker])])
        if (!piece.matches('a,:has(a,button)')) piece.ariaHidden = 'true';
    });
    return made;
  }

  manager.on('line', () => reach(0));
  manager.on('reveal', ({ length }) => reach(length));
  return reading;
}
