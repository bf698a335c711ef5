// Writes a stage as the markup that site/first-frame.ts reads.
import { FILE_IN_FRAME } from '../../site/held-frame.js';
import { escapeMarkup } from '../page.js';
import type { Sheet } from './browser.js';
import type { Drawn } from './worker.js';

/** What a script draws, and what the parser of HTML would put elsewhere. */
const UNWRITABLE = 'canvas,video,button button';

/** A browser removes a property that is set to nothing, and the stand-in for one keeps it. */
const UNSET = /(?<=^|;)--[\w-]+:(;|$)/g;

/** Nothing if markup cannot say it. */
export function markupOf(stage: Element): Omit<Drawn, 'fonts' | 'fade'> | undefined {
  const sheets: string[] = [];
  const files = new Set<string>();
  let hasWords = false;
  let isWritable = true;

  function numberOf({ text }: Sheet): number {
    for (const [, address = ''] of text.matchAll(FILE_IN_FRAME)) files.add(address);
    return sheets.includes(text) ? sheets.indexOf(text) : sheets.push(text) - 1;
  }

  function attributesOf(element: HTMLElement): Record<string, string> {
    const { style, src, ...rest } = Object.fromEntries(
      [...element.attributes].map(({ name, value }) => [name, value]),
    );
    const picture = src?.replace('held:', '');
    if (picture) files.add(picture);
    const own = element.shadowRoot?.adoptedStyleSheets as Sheet[] | undefined;
    // The fade, and the lock on input that goes with it, are the page's own.
    if (element.matches('.letterbox>.curtain')) return { class: 'curtain' };
    if (rest.class) rest.class = rest.class.replace(/^(letterbox.*) locked/, '$1');
    if (element.matches('.letterbox>.box')) element.style.opacity = '';
    return {
      ...rest,
      ...(style && { 'data-style': element.style.cssText.replace(UNSET, '') }),
      ...(picture && { 'data-src': picture, decoding: 'sync', draggable: 'false' }),
      ...(own && { 'data-sheets': JSON.stringify(own.map(numberOf)) }),
    };
  }

  const childrenOf = (parent: ParentNode) => [...parent.childNodes].map(write).join('');

  function write(node: Node): string {
    if (!(node instanceof Element)) {
      hasWords ||= !!node.textContent && !!node.parentElement?.hasAttribute('data-type');
      return escapeMarkup(node.textContent ?? '').replaceAll('\r', '&#13;');
    }
    isWritable &&= !node.matches(UNWRITABLE);
    const { localName, shadowRoot } = node;
    const attributes = Object.entries(attributesOf(node as HTMLElement))
      .map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`)
      .join('');
    if (localName === 'img' || localName === 'input') return `<${localName}${attributes}>`;
    const shadow = shadowRoot
      ? `<template shadowrootmode="open">${childrenOf(shadowRoot)}</template>`
      : '';
    return `<${localName}${attributes}>${shadow}${childrenOf(node)}</${localName}>`;
  }

  stage.shadowRoot?.querySelector('.letterbox>.progress')?.remove(); // of a slow machine
  const markup = write(stage);
  return isWritable ? { markup, sheets, files, hasWords } : undefined;
}
