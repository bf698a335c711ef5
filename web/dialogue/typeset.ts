// Sets a line's styled text: a run for each stretch that has the same markup.
import type { Kit } from '../api/player.js';
import type { StoryLine } from '../story/types.js';
import { part } from './parts.js';
import { endReveal, type Reveal, revealer } from './reveal.js';
import { watch } from './watch.js';

type Tag = StoryLine['markup'][number];

/** The one element that holds some runs, which lie side by side. */
function gather([first, ...rest]: HTMLElement[]): HTMLElement {
  const last = rest.at(-1);
  if (!last) return first as HTMLElement;
  const range = new Range();
  const span = part('span', '');
  range.setStartBefore(first as HTMLElement);
  range.setEndAfter(last);
  span.append(range.extractContents());
  range.insertNode(span);
  return span;
}

/** Replaces the content of `into`, with the text in full. The stage adds the markup that needs code
 * of its own, which a story that uses any has loaded. The page's own comes last. */
export function typeset(
  into: HTMLElement,
  line: Pick<StoryLine, 'text' | 'markup' | 'label'>,
  { runtime, stage, url }: Kit,
): Reveal {
  const { text, markup } = line.label ?? line;
  const edges = markup.flatMap(({ position, length }) => [position, position + length]);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  /** The runs of each tag that the page has defined. */
  const own = new Map<Tag, HTMLElement[]>();
  for (const tag of markup) if (stage.markups.has(tag.name)) own.set(tag, []);
  endReveal(into);
  into.replaceChildren();
  cuts.forEach((start, index) => {
    for (const tag of markup) {
      if (tag.position !== start || tag.length) continue;
      if (own.has(tag)) own.set(tag, [part('span', `tag-${tag.name}`, into)]);
      else if (tag.name === 'br') part('br', '', into);
    }
    const end = cuts[index + 1];
    if (!end) return;
    const tags = markup.filter(
      ({ position, length }) => position <= start && end <= position + length,
    );
    const run = part('span', tags.map(({ name }) => `tag-${name}`).join(' '), into);
    run.append(text.slice(start, end));
    for (const tag of tags)
      if (own.has(tag)) own.get(tag)?.push(run);
      else if (tag.name === 'color') run.style.color = String(tag.properties.color);
  });
  stage.dress?.(
    into,
    markup.filter((tag) => !own.has(tag)),
    url,
  );
  for (const [{ name, properties }, runs] of own)
    watch(runtime, `the markup '${name}'`, () =>
      stage.markups.get(name)?.(gather(runs), { ...properties }),
    );
  return revealer(into, text.length);
}
