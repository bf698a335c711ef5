// Sets a line's styled text: a run for each stretch that has the same markup.
import type { StoryLine } from '../story/types.js';
import { part } from './parts.js';
import { endReveal, type Reveal, revealer } from './reveal.js';

/** Replaces the content of `into`, with the text in full. */
export function typeset(into: HTMLElement, line: StoryLine): Reveal {
  const { text, markup } = line.label ?? line;
  const edges = markup.flatMap(({ position, length }) => [position, position + length]);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  endReveal(into);
  into.replaceChildren();
  cuts.slice(1).forEach((end, index) => {
    const start = cuts[index] as number;
    const tags = markup.filter(
      ({ position, length }) => position <= start && end <= position + length,
    );
    const run = part('span', tags.map(({ name }) => `tag-${name}`).join(' '), into);
    run.append(text.slice(start, end));
    for (const { name, properties } of tags)
      if (name === 'color') run.style.color = String(properties.color);
  });
  return revealer(into, text.length);
}
