// A few words over the game, which go by themselves.
import { part } from '../dialogue/parts.js';
import type { Menu } from './page.js';
import type { Word } from './words.js';

const LIFE = 2500;

export function createToast({ kit: { stage }, language }: Menu): (word: Word) => void {
  const toast = part('p', 'toast', undefined, { role: 'alert', dir: 'auto' });
  let timer: ReturnType<typeof setTimeout>;
  return (word) => {
    toast.textContent = language.word(word);
    stage.letterbox.append(toast);
    clearTimeout(timer);
    timer = setTimeout(() => toast.remove(), LIFE);
  };
}
