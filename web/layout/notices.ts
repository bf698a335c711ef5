// Notify: a few words over the game, which go by themselves. Those that find no room wait their turn.
import { part } from '../dialogue/parts.js';
import type { LayoutKit } from './link.js';
import css from './notices.css';

const MOST_IN_VIEW = 3;
/** In milliseconds: how long one stays, and how much longer for each character that is in view. */
const LIFE = 3000;
const READING = 60;
/** A screen reader tells only of changes to a region that it knew beforehand. */
const INTRODUCTION = 100;

export function createNotices({ runtime, stage, sheet }: LayoutKit): (text: string) => void {
  const { signal } = runtime;
  const region = part('div', 'notifications', undefined, { role: 'log', ariaLive: 'polite' });
  const waiting: string[] = [];
  let isKnown = false;

  function show(text: string): void {
    const notice = part('p', 'notification', region, { textContent: text, dir: 'auto' });
    setTimeout(leave, LIFE + READING * region.textContent.length, notice);
  }

  function leave(notice: HTMLElement): void {
    notice.remove();
    showWaiting();
  }

  function showWaiting(): void {
    if (!isKnown || document.hidden || signal.aborted) return;
    region.inert = false; // as the menu may have made it
    for (const text of waiting.splice(0, MOST_IN_VIEW - region.childElementCount)) show(text);
  }

  stage.shadow.adoptedStyleSheets.push(sheet(css));
  stage.letterbox.append(region);
  document.addEventListener('visibilitychange', showWaiting, { signal });
  setTimeout(() => {
    isKnown = true;
    showWaiting();
  }, INTRODUCTION);

  return (text) => {
    // A loop that is skipped must not leave minutes of the same words.
    const isRepeat = waiting.length >= MOST_IN_VIEW && waiting.includes(text);
    if (text.trim() && !isRepeat) waiting.push(text);
    showWaiting();
  };
}
