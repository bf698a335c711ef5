// What the dialogue box and the menu are both built with.
import type { Word } from '../menu/words.js';

/** What the box gives to the parts around it. */
export interface Interface {
  root: HTMLElement;
  /** Its label follows the language. */
  button: (name: string, parent: HTMLElement, word: Word, press?: () => unknown) => HTMLElement;
  offerFocus: (element: HTMLElement) => void;
  update: () => void;
}

/** An element that a theme or the page can style by the name of its part. */
export function part<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  parent?: ParentNode,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  if (name) made.setAttribute('part', name);
  parent?.append(made);
  return made;
}

export const focus = (element?: HTMLElement | null) => element?.focus({ preventScroll: true });
