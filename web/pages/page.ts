// The paragraphs in the box. Those that have not changed are left alone, so a line costs the same
// however full the page is.
import type { Kit } from '../api/player.js';
import { paragraphsOf, type Reading } from '../dialogue/paragraph.js';
import type { PageEntry } from '../dialogue/types.js';
import { setPortrait } from './portrait.js';

/** A line, and those that extend it. */
type Paragraph = [PageEntry, ...PageEntry[]];

interface Drawn {
  lines: Paragraph;
  element: HTMLElement;
  /** The paths of its portrait, as one text. */
  portrait?: string;
}

/** The function that it returns brings the box up to date, and says whether a page is in view. It is
 * told whether there are choices or a question. */
export function showPage(
  kit: Kit,
  root: HTMLElement,
  reading: Reading,
): (asks: boolean) => boolean {
  const { manager } = kit;
  const into = reading.lines;
  /** By its first line. */
  let drawn = new Map<PageEntry, Drawn>();

  function drawAnew(lines: Paragraph): Drawn {
    const [first] = lines;
    const element = reading.draw(lines);
    element.part.toggle('chosen', !!first.choice);
    element.part.toggle('own', !!(first.choice || first.character?.self));
    element.part.toggle('narration', !first.choice && !first.speaker);
    return { lines, element };
  }

  function reuse(lines: Paragraph): Drawn | undefined {
    const old = drawn.get(lines[0]);
    const isSame =
      old?.lines.length === lines.length && lines.every((line, at) => line === old.lines[at]);
    return isSame ? old : undefined;
  }

  /** `before` is the paragraph above it. */
  function dress(paragraph: Drawn, before: Drawn | undefined, isLast: boolean): void {
    const { lines, element } = paragraph;
    const side = lines.at(-1)?.character?.side ?? [];
    const { speaker, choice } = lines[0];
    if (String(side) !== (paragraph.portrait ?? '')) setPortrait(kit, element, side);
    paragraph.portrait = String(side);
    const [above] = before?.lines ?? [];
    element.classList.toggle(
      'again',
      !!speaker && !choice && !above?.choice && speaker === above?.speaker,
    );
    if (element.part.contains('earlier') === isLast) element.part.toggle('earlier');
  }

  function place(paragraphs: Paragraph[]): void {
    const { start } = reading;
    const wanted = paragraphs.map((lines) => reuse(lines) ?? drawAnew(lines));
    const kept = new Set<Element>(wanted.map(({ element }) => element));
    for (const child of [...into.children]) if (!kept.has(child)) child.remove();
    let next = into.firstChild;
    wanted.forEach((paragraph, at) => {
      if (paragraph.element === next) next = next.nextSibling;
      else into.insertBefore(paragraph.element, next);
      dress(paragraph, wanted[at - 1], at === wanted.length - 1);
    });
    drawn = new Map(wanted.map((paragraph) => [paragraph.lines[0], paragraph]));
    if (!manager.dialogue.line) reading.start = reading.reveal = undefined;
    // This file may have come in mid-line.
    else if (reading.start !== start && reading.length < Infinity) reading.reveal?.(reading.length);
  }

  return (asks) => {
    const { box, page, line, node } = manager.dialogue;
    // A page stays through a wait between its lines, though not after the story's end.
    const hasPage = box !== 'default' && (!!line || asks || (page.length > 0 && node !== null));
    // With nothing to show, what was there stays for its fade.
    if (!line && !asks && !hasPage) return false;
    root.dataset.box = box;
    root.classList.toggle('paged', hasPage);
    if (line || hasPage) place(paragraphsOf(line ? [...page, line] : [...page]));
    return hasPage;
  };
}
