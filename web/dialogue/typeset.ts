// Sets a line's styled text. All of it is laid out at once, and the reveal only uncovers it, so no
// word jumps to the next row.
import type { StoryLine } from '../story/types.js';
import { part } from './parts.js';

/** Replaces the content of `into`. Returns a function that shows so much of the text. */
export function typeset(into: HTMLElement, { text, markup }: StoryLine): (length: number) => void {
  const edges = markup.flatMap(({ position, length }) => [position, position + length]);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  into.replaceChildren();
  const runs = cuts.slice(1).map((end, index) => {
    const start = cuts[index] as number;
    const tags = markup.filter(
      ({ position, length }) => position <= start && end <= position + length,
    );
    const run = part('span', tags.map(({ name }) => `tag-${name}`).join(' '), into);
    for (const { name, properties } of tags)
      if (name === 'color') run.style.color = String(properties.color);
    const shown = run.appendChild(new Text());
    const hidden = part('span', 'unread', run);
    return (length: number) => {
      const cut = Math.min(Math.max(length, start), end);
      shown.data = text.slice(start, cut);
      hidden.textContent = text.slice(cut, end);
    };
  });
  const reveal = (length: number) => runs.forEach((run) => run(length));
  reveal(text.length);
  return reveal;
}
