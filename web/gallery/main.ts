// butai-gallery.js: the menu's pages of pictures, music and achievements.
import { part } from '../dialogue/parts.js';
import { controlsIn, isArrow, moveFocus } from '../menu/controls/focus.js';
import type { Menu } from '../menu/page.js';
import { listAchievements } from './achievements.js';
import css from './gallery.css';
import { listMusic } from './music.js';
import { listPictures } from './pictures.js';
import type { GalleryPage } from './unlocked.js';

const lists = { pictures: listPictures, music: listMusic, achievements: listAchievements };

function showProgress({ language, kit }: Menu, body: HTMLElement, entries: unknown[]): void {
  const [count, total] = [entries.filter(Boolean).length, entries.length];
  const numeral = (number: number) => number.toLocaleString(kit.stage.letterbox.lang);
  const progress = part('p', 'unlocked', body);
  part('span', '', progress, { textContent: language.word('Unlocked') });
  part('i', '', progress).style.setProperty('--share', String(count / total));
  part('b', '', progress, { textContent: `${numeral(count)} / ${numeral(total)}`, dir: 'ltr' });
}

/** A slider has its own use for the arrows. */
function moveByArrows(event: KeyboardEvent, body: HTMLElement): void {
  const { key, target } = event;
  if (!isArrow(key) || !(target instanceof HTMLButtonElement)) return;
  if (moveFocus(controlsIn(body), target, key)) event.preventDefault();
}

export async function fillGallery(menu: Menu, body: HTMLElement, page: GalleryPage) {
  const { manager, stage, sheet } = menu.kit;
  const unlocked = await manager.gallery();
  if (!stage.shadow.adoptedStyleSheets.includes(sheet(css)))
    stage.shadow.adoptedStyleSheets.push(sheet(css));
  showProgress(menu, body, unlocked[page]);
  lists[page](menu, body, unlocked);
  // With nothing on it to take the focus, the keyboard must still scroll it.
  if (!body.querySelector('button')) body.tabIndex = 0;
  body.onkeydown = (event) => moveByArrows(event, body);
}
