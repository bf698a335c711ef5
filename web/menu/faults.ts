// What the player is told when something that they did in the menu fails.
import { part } from '../dialogue/parts.js';
import type { ButaiError } from '../error.js';
import { mayPass, NOT_LOADED } from '../notice/words.js';
import type { Menu } from './page.js';
import type { Word } from './words.js';

/** The core refuses all of these as `invalid`, in the words of src/save/file.c and
 * src/player/lasting/archive.c. */
const REFUSALS: [RegExp, Word][] = [
  [/the (save|export) is from another game/, 'This save is from another game.'],
  [/the (save|export) is from a newer version/, 'This save is from a newer version of the game.'],
  [/is not a save|the (save|export) is damaged/, 'This file is not a save, or it is damaged.'],
];

function wordsFor({ code, message }: ButaiError, isLoading: boolean): Word {
  if (mayPass(code)) return NOT_LOADED;
  if (!isLoading) return 'That did not work.';
  return REFUSALS.find(([sign]) => sign.test(message))?.[1] ?? 'This save cannot be loaded.';
}

/** Plain words in `status`, and after it the author's message, folded away. Returns that. */
export function showFault(
  { language }: Menu,
  status: HTMLElement,
  error: unknown,
  isLoading: boolean,
) {
  const details = part('details', 'details');
  part('summary', '', details, { textContent: language.word('Details') });
  part('p', '', details, { textContent: (error as Error).message, lang: 'en', dir: 'ltr' });
  status.textContent = language.word(wordsFor(error as ButaiError, isLoading));
  status.after(details);
  return details;
}
