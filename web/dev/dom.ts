/** An element with properties and children. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const given = typeof properties === 'string' ? { className: properties } : properties;
  const element = Object.assign(document.createElement(tag), given);
  element.append(...children);
  return element;
}

export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Replaces an element's children, unless `key` is as it was: the author may be using them. */
export function refill(
  element: HTMLElement,
  key: unknown,
  children: () => (Node | string)[],
): void {
  if (element.dataset.key === (element.dataset.key = JSON.stringify(key))) return;
  element.replaceChildren(...children());
}
