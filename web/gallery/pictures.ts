// The grid of pictures.
import { part } from '../dialogue/parts.js';
import { urlOf } from '../load/download.js';
import type { Menu } from '../menu/page.js';
import { icon } from './icons.js';
import type { Unlocked } from './unlocked.js';
import { type Picture, showViewer } from './viewer.js';

export function listPictures(menu: Menu, body: HTMLElement, { pictures }: Unlocked): void {
  const { word } = menu.language;
  const list = part('ul', 'pictures', body);
  const open: Picture[] = [];
  for (const [index, path] of pictures.entries()) {
    const name = `${word('Picture')} ${index + 1}`;
    const item = part('li', '', list);
    if (!path) {
      const ariaLabel = `${name}: ${word('Locked')}`;
      part('div', 'picture locked', item, { role: 'img', ariaLabel }).append(icon('lock'));
      continue;
    }
    const place = open.length;
    const button = menu.button(item, 'picture', '', () => showViewer(menu, open, place));
    const src = urlOf(path, menu.kit.url).href;
    Object.assign(button, { id: `picture-${index}`, ariaLabel: name });
    part('img', '', button, { loading: 'lazy', decoding: 'async', alt: '', src });
    open.push({ src, name, button });
  }
}
