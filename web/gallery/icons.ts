// The gallery's icons, drawn in lines on a square of 24.

const PATHS = {
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3M12 14.5v2',
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z',
  close: 'M6 6l12 12M18 6L6 18',
  before: 'M15 5l-7 7 7 7',
  after: 'M9 5l7 7-7 7',
  play: 'M8.5 5.5v13l10-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  rewind: 'M6.5 6.5v11M18 6.5v11L9.5 12z',
  onward: 'M17.5 6.5v11M6 6.5v11l8.5-5.5z',
};

export type Icon = keyof typeof PATHS;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: Icon): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.dataset.icon = name;
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', PATHS[name]);
  return svg;
}

/** Makes a button show only this icon, and gives it its name. */
export function withIcon(button: HTMLElement, name: Icon, label: string): HTMLElement {
  button.replaceChildren(icon(name));
  button.ariaLabel = label;
  return button;
}
