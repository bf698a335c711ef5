// What the menu gives each of its pages.
import type { Kit } from '../api/player.js';
import type { Language } from '../dialogue/language.js';
import type { Store } from '../save/store.js';
import type { Word } from './words.js';

export interface Menu {
  kit: Kit;
  language: Language;
  store: Store;
  /** If `press` fails, the menu says why. */
  button(parent: ParentNode, name: string, text: string, press: () => unknown): HTMLButtonElement;
  /** Lays an element over the page, until Escape or the function that this returns. */
  cover(veil: HTMLElement, gone: () => void): () => void;
  confirm(question: Word, verb: Word): Promise<boolean>;
  /** Draws the page again, with a notice under it. */
  draw(notice?: string): Promise<void>;
  close(): void;
  /** Gives what to do once the page is drawn again, or gives way to another, or the menu closes. */
  onLeave(undo: () => void): void;
}

export type Page = (menu: Menu, body: HTMLElement) => unknown;

/** A page, and its way in. */
export interface Tab {
  /** In the player's language. */
  title: () => string;
  fill: Page;
  /** Whether its tab shows now; unless given, it does. */
  hasTab?: () => boolean;
}
