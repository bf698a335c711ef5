import type { Word } from '../menu/words.js';
import type { NoticeWord } from '../notice/words.js';

/** All that Butai says to a player, by its English. Each file of languages/ is one. */
export type Translation = Record<Word | NoticeWord, string>;
