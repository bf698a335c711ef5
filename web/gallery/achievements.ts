// The list of achievements.
import { part } from '../dialogue/parts.js';
import type { Menu } from '../menu/page.js';
import { icon } from './icons.js';
import type { Unlocked } from './unlocked.js';

export function listAchievements(menu: Menu, body: HTMLElement, { achievements }: Unlocked): void {
  const list = part('ul', 'achievements', body);
  for (const earned of achievements) {
    const item = part('li', earned ? 'achievement' : 'achievement locked', list);
    part('span', 'medal', item).append(icon(earned ? 'star' : 'lock'));
    const about = part('div', '', item, { dir: 'auto' });
    part('b', '', about, { textContent: earned?.title ?? menu.language.word('Locked') });
    if (earned?.text) part('p', '', about, { textContent: earned.text });
  }
}
