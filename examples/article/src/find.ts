/** The element that a selector finds, which must be of this kind. */
export function find<Kind extends Element>(selector: string, Kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof Kind) return found;
  throw new Error(`the page has no ${selector}`);
}
