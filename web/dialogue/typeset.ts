// Sets a line's styled text: a run for each stretch that has the same markup.
import type { Kit } from '../api/player.js';
import type { StoryLine } from '../story/types.js';
import { part } from './parts.js';
import { endReveal, type Reveal, revealer } from './reveal.js';

/** Replaces the content of `into`, with the text in full. The stage adds the markup that needs code
 * of its own, which a story that uses any has loaded. */
export function typeset(
  into: HTMLElement,
  line: Pick<StoryLine, 'text' | 'markup' | 'label'>,
  { stage, url }: Kit,
): Reveal {
  const { text, markup } = line.label ?? line;
  const edges = markup.flatMap(({ position, length }) => [position, position + length]);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  endReveal(into);
  into.replaceChildren();
  cuts.forEach((start, index) => {
    for (const { name, position, length } of markup)
      if (name === 'br' && position === start && !length) part('br', '', into);
    const end = cuts[index + 1];
    if (!end) return;
    const tags = markup.filter(
      ({ position, length }) => position <= start && end <= position + length,
    );
    const run = part('span', tags.map(({ name }) => `tag-${name}`).join(' '), into);
    run.append(text.slice(start, end));
    for (const { name, properties } of tags)
      if (name === 'color') run.style.color = String(properties.color);
  });
  stage.dress?.(into, markup, url);
  return revealer(into, text.length);
}
