// A line as the reader sees it: with its speaker, their portrait, and the lines that it extends.
import type { Kit } from '../api/player.js';
import type { StoryLine } from '../story/types.js';
import type { Language } from './language.js';
import { part } from './parts.js';
import { typeset } from './typeset.js';

const HAS_RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** Thai, Lao, Burmese, Khmer, Chinese and Japanese put no space between words. */
export const ENDS_UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef]\p{P}*$/u;

/** The text in the box, and how far the present line is revealed. */
export interface Reading {
  /** Holds the paragraphs. */
  lines: HTMLElement;
  /** Makes a paragraph's element, from a line and those that extend it. */
  draw: (paragraph: StoryLine[]) => HTMLElement;
  /** Where the present line begins. */
  start?: Element;
  reveal?: ReturnType<typeof typeset>;
  length: number;
  /** Where the last step of the reveal ended. */
  caret?: DOMRect;
}

/** Groups each line with those that extend it. */
export function paragraphsOf<Line extends StoryLine>(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of lines)
    if (!(line.extends && paragraphs.at(-1)?.push(line))) paragraphs.push([line]);
  return paragraphs;
}

export function createReading({ manager }: Kit, language: Language, lines: HTMLElement): Reading {
  const reading: Reading = { lines, draw, length: 0 };
  const reach = (length: number) => (reading.caret = reading.reveal?.((reading.length = length)));

  function draw(paragraph: StoryLine[]): HTMLElement {
    const id = paragraph[0]?.speaker ?? '';
    const [name = '', color = ''] = id ? language.character(id) : [];
    const made = part('div', 'line');
    const speaker = part('div', 'speaker', made, { textContent: name, dir: 'auto' });
    const rightToLeft =
      language.direction() === 'rtl' && paragraph.some(({ text }) => HAS_RIGHT_TO_LEFT.test(text));
    const text = part('div', 'text', made, { dir: rightToLeft ? 'rtl' : 'auto' });
    made.dataset.character = id;
    made.style.setProperty('--color', color);
    paragraph.forEach((line, index) => {
      if (index && !ENDS_UNSPACED.test(text.textContent)) text.append(' ');
      const words = paragraph[1] ? part('span', '', text) : text;
      const reveal = typeset(words, line);
      if (line !== manager.dialogue.line) return;
      Object.assign(reading, { start: index ? words : made, reveal, length: Infinity });
      // A screen reader would stutter through the typewriter, so it gets this line from `spoken`.
      (index ? words : made).ariaHidden = 'true';
    });
    return made;
  }

  manager.on('line', () => reach(0));
  manager.on('reveal', ({ length }) => reach(length));
  return reading;
}
