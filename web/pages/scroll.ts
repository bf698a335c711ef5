// What does not fit scrolls: it shows that it does, follows the typewriter, and is read to its end
// before the story moves on.
import type { Kit } from '../api/player.js';
import type { Reading } from '../dialogue/paragraph.js';

/** A step of the reveal that is longer than this, in characters, was not read as it came. */
const LEAP = 30;
/** How much of its height a box scrolls by, so that the reader keeps their place. */
const TURN = 0.7;
/** How far down its box the row that is being typed stays. */
const CARET = 0.85;
/** Less than so many pixels is only rounding. */
const SLACK = 2;
const CONTROLS =
  'a,button:not([part=next]),dialog,form,input,label,select,summary,textarea,[contenteditable],[part=notice]';

const overflows = ({ scrollHeight, clientHeight }: Element) => scrollHeight - clientHeight > SLACK;

function mark(scroller: HTMLElement): void {
  const { scrollTop, scrollHeight, clientHeight, classList } = scroller;
  classList.toggle('above', scrollTop > SLACK);
  classList.toggle('below', scrollHeight - clientHeight - scrollTop > SLACK);
  scroller.tabIndex = overflows(scroller) ? 0 : -1;
}

function turn(scroller: HTMLElement, way = 1): void {
  scroller.scrollTop += way * TURN * scroller.clientHeight;
}

/** Returns a function to call when the content or the sizes may have changed. */
export function watchScrolling(
  { manager, stage: { letterbox }, runtime }: Kit,
  reading: Reading,
  scrollers: HTMLElement[],
): () => void {
  const { lines } = reading;
  /** What was last scrolled to. */
  let placed: Element | null | undefined;
  let reached = reading.length;
  /** The typewriter is at work, and the reader is taken to keep up with it. */
  let following = false;
  /** The end of what is revealed has been in view. */
  let read = false;
  let row = 0;
  let size = '';
  let timer: ReturnType<typeof setTimeout>;

  const newest = () => reading.start ?? lines.lastElementChild;
  const inLines = (y = -Infinity) => y - lines.getBoundingClientRect().top + lines.scrollTop;
  const start = () => inLines(reading.start?.getBoundingClientRect().top ?? 0);
  const end = () => inLines(reading.reveal?.(reading.length)?.bottom);
  const isRead = () => (read ||= end() < lines.scrollTop + lines.clientHeight + SLACK);

  function follow(bottom: number): void {
    row = bottom;
    lines.scrollTop = Math.max(start(), bottom - CARET * lines.clientHeight);
  }

  /** Auto waits by the whole line's length, and each part of the line gets a share of that time. */
  function turnByItself(): void {
    const { dialogue, preferences } = manager;
    clearTimeout(timer);
    if (!runtime.alive || !dialogue.auto || !dialogue.line || isRead()) return;
    const wait = preferences.autoDelay * (1 + dialogue.line.text.length / 100);
    timer = setTimeout(turn, (wait * TURN * lines.clientHeight) / (end() - start()), lines);
  }

  function settle(): void {
    const isNew = placed !== newest();
    const sizeWas = size;
    [placed, size] = [newest(), `${lines.clientWidth} ${lines.clientHeight}`];
    if (isNew) {
      following &&= reading.length < Infinity;
      read = false;
    }
    // Otherwise the box stays where the reader has scrolled it to.
    if (isNew || size !== sizeWas) {
      if (!reading.start) lines.scrollTop = lines.scrollHeight;
      else if (following || read) follow(end());
      else lines.scrollTop = start();
    }
    scrollers.forEach(mark);
    turnByItself();
  }

  /** Whether there was more of the line to scroll to. */
  function readOn(): boolean {
    if (placed !== newest()) settle();
    if (following || manager.dialogue.skip || isRead()) return false;
    const before = lines.scrollTop;
    turn(lines);
    return lines.scrollTop > before;
  }

  function onInput(event: KeyboardEvent | MouseEvent): void {
    const { line, options } = manager.dialogue;
    const path = event.composedPath() as HTMLElement[];
    const { key = ' ' } = event as KeyboardEvent;
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    const forLine =
      !!line &&
      !options.length &&
      !letterbox.matches('.bare,.covered') &&
      !path.slice(0, path.indexOf(letterbox)).some((node) => node.matches?.(CONTROLS));
    const way = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    const scroller = scrollers.find((one) => one === path[0]) ?? (forLine && lines);
    if (way && scroller && overflows(scroller)) turn(scroller, way);
    else if (!(forLine && (key === ' ' || key === 'Enter') && readOn())) return;
    event.preventDefault();
  }

  for (const type of ['click', 'keydown'] as const) letterbox.addEventListener(type, onInput, true);
  // After input.ts has moved the focus. Firefox leaves a choice that is partly in view where it is.
  letterbox.addEventListener('keydown', ({ key, target }) => {
    if (scrollers.includes(target as HTMLElement)) return;
    const choice = key.startsWith('Arrow') && letterbox.querySelector('[part~=option]:focus');
    if (choice) choice.scrollIntoView({ block: 'nearest' });
  });
  for (const scroller of scrollers) {
    scroller.classList.add('scrolls');
    scroller.onscroll = () => {
      mark(scroller);
      if (scroller === lines && placed === newest()) isRead();
      turnByItself();
    };
  }
  for (const name of ['options', 'ask'] as const)
    manager.on(name, () => {
      for (const scroller of scrollers) if (scroller !== lines) scroller.scrollTop = 0;
    });
  manager.on('line', () => {
    reached = 0;
    following = false;
  });
  manager.on('reveal', ({ length }) => {
    following = manager.preferences.textSpeed > 0 && length - reached < LEAP;
    reached = length;
    read = false;
    // A new line is placed with the next frame, and the box scrolls only as the row changes.
    if (placed !== newest() || lines.tabIndex) return;
    const bottom = inLines(reading.caret?.bottom);
    if (following && Math.abs(bottom - row) > SLACK) follow(bottom);
    turnByItself();
  });
  return settle;
}
