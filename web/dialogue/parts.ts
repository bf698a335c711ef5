// What the dialogue box and the menu are both built with.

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
