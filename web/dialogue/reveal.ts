// The typewriter. A line is laid out once, whole, and a clip uncovers it. So a letter costs no
// layout, no word jumps to the next row, and letters that join are shaped as in the finished line.
//
// It holds on to none of the line's nodes, since a browser's translator may replace them all.

/** Shows so much of a line's text. Returns the place of the last grapheme that is shown. */
export type Reveal = (length: number) => DOMRect | undefined;

/** Tails and dots, as in Arabic, may hang below the box that a font gives its letters. */
const WITH_DESCENDERS = 1.1;

/** What ends the reveal that is under way in an element. */
const endings = new WeakMap<Element, () => void>();

export const endReveal = (element: Element) => endings.get(element)?.();

/** The line's text nodes, without the readings of its ruby. */
const wordsIn = (node: Node): Text[] =>
  node instanceof Text
    ? [node]
    : node.nodeName === 'RT'
      ? []
      : [...node.childNodes].flatMap(wordsIn);

/** Browsers do not agree on how to clip an element that runs over several rows. */
const blockOf = (element: HTMLElement): HTMLElement =>
  getComputedStyle(element).display === 'inline' && element.parentElement
    ? blockOf(element.parentElement)
    : element;

/** From the start of `block` to just before a UTF-16 unit of the words. */
function rangeTo(block: Element, words: Text[], offset: number): Range {
  const range = new Range();
  range.selectNodeContents(block);
  const node = words.find(({ length }) => (offset -= length) < 0);
  if (node) range.setEnd(node, node.length + offset);
  return range;
}

/** All that lies above the unread text, and each read piece of the row that it begins in: with
 * mixed directions there may be several. It is in percentages, in case the page scales the stage. */
function outline(block: Element, read: Range): string {
  const unread = read.cloneRange();
  unread.collapse();
  unread.setEnd(block, block.childNodes.length);
  const edge = unread.getBoundingClientRect().top;
  const { x, y, width, height } = block.getBoundingClientRect();
  const above = new DOMRect(x - width, y - height, 3 * width, edge - y + height);
  const pieces = [...read.getClientRects()].map(
    (piece) => new DOMRect(piece.x, piece.y, piece.width, piece.height * WITH_DESCENDERS),
  );
  const corners = [above, ...pieces].flatMap(({ left, top, right, bottom }) =>
    [
      [x, top],
      [right, top],
      [right, bottom],
      [left, bottom],
      [left, top],
      [x, top],
    ].map(([a = 0, b = 0]) => `${(100 * (a - x)) / width}% ${(100 * (b - y)) / height}%`),
  );
  return `polygon(${corners.join()})`;
}

/** Costs nothing until it is called. `whole` is the length of the text that `into` was given. */
export function revealer(into: HTMLElement, whole: number): Reveal {
  let reached: number;
  let clipped: HTMLElement | undefined;

  function begin(): HTMLElement {
    const block = blockOf(into);
    const watchers = [ResizeObserver, MutationObserver].map((Watcher) => {
      const watcher = new Watcher(() => reveal(into.isConnected ? reached : whole));
      watcher.observe(block, { childList: true, characterData: true, subtree: true });
      return watcher;
    });
    const end = () => {
      for (const watcher of watchers) watcher.disconnect();
      for (const element of [block, into]) endings.delete(element);
      block.style.clipPath = '';
      clipped = undefined;
    };
    endReveal(block);
    endings.set(block, end).set(into, end);
    return block;
  }

  function reveal(length: number) {
    reached = length;
    const words = wordsIn(into);
    // A translation has a length of its own, and the same share of it is shown.
    const units = words.reduce((sum, node) => sum + node.length, 0);
    const offset = length < whole ? Math.floor((length * units) / whole) : units;
    if (length < whole) {
      clipped ??= begin();
      clipped.style.clipPath = outline(clipped, rangeTo(clipped, words, offset));
    } else endReveal(into);
    if (!offset) return undefined;
    const last = rangeTo(into, words, offset - 1);
    last.setStart(last.endContainer, last.endOffset);
    last.setEnd(last.endContainer, last.endOffset + 1);
    return last.getBoundingClientRect();
  }

  return reveal;
}
