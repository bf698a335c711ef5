// The lines of an NVL page or a chat.
import type { Kit } from '../api/player.js';
import type { Reading } from '../dialogue/paragraph.js';
import type { PageEntry } from '../dialogue/types.js';

interface Drawn {
  lines: PageEntry[];
  element: HTMLElement;
  /** It was drawn with the present line, which is hidden from a screen reader. */
  present: boolean;
}

/** Returns a function that brings `into` up to date. It leaves alone each paragraph that has not
 * changed, so a line costs the same however full the page is. */
export function showPage(
  { manager }: Kit,
  { lines: into, draw }: Reading,
): (paragraphs: PageEntry[][]) => void {
  /** By its first line. */
  let drawn = new Map<PageEntry | undefined, Drawn>();

  function drawAnew(lines: PageEntry[]): Drawn {
    const [{ choice, character }] = lines as [PageEntry];
    const element = draw(lines);
    const present = lines.at(-1) === manager.dialogue.line;
    element.part.toggle('earlier', !present);
    element.part.toggle('chosen', !!choice);
    element.part.toggle('own', !!(choice || character?.self));
    element.part.toggle('narration', !choice && !character);
    return { lines, element, present };
  }

  function reuse(lines: PageEntry[]): Drawn | undefined {
    const old = drawn.get(lines[0]);
    if (!old || old.present || lines.at(-1) === manager.dialogue.line) return;
    if (old.lines.length === lines.length && old.lines.every((line, at) => line === lines[at]))
      return old;
  }

  return (paragraphs) => {
    const wanted = paragraphs.map((lines) => reuse(lines) ?? drawAnew(lines));
    const kept = new Set<Element>(wanted.map(({ element }) => element));
    for (const child of [...into.children]) if (!kept.has(child)) child.remove();
    wanted.forEach(({ element, lines }, at) => {
      if (into.children[at] !== element) into.insertBefore(element, into.children[at] ?? null);
      const name = lines[0]?.character?.name;
      element.classList.toggle(
        'again',
        !!name && name === paragraphs[at - 1]?.[0]?.character?.name,
      );
    });
    drawn = new Map(wanted.map((paragraph) => [paragraph.lines[0], paragraph]));
  };
}
