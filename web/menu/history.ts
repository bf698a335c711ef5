import { ENDS_UNSPACED, paragraphsOf } from '../dialogue/paragraph.js';
import { part } from '../dialogue/parts.js';
import { typeset } from '../dialogue/typeset.js';
import type { Page } from './page.js';
import { replayButtons } from './replay.js';

export const historyPage: Page = (menu, body) => {
  const { kit, language } = menu;
  const { history } = kit.manager.dialogue;
  body.tabIndex = 0; // so that the keyboard can scroll it
  if (!history.length)
    return part('p', 'none', body, { textContent: language.word('Nothing has been said yet.') });
  const list = part('ol', 'history', body);
  const offerReplay = replayButtons(menu, body);
  let index = 0;
  for (const lines of paragraphsOf(history)) {
    const { character, choice } = lines[0];
    const entry = part('li', choice ? 'entry chosen' : 'entry', list);
    const name = lines[0].name ?? '';
    if (name) part('b', 'speaker', entry, { textContent: name, dir: 'auto' });
    entry.style.setProperty('--color', character?.color ?? '');
    const words = part('span', '', entry, { dir: 'auto' });
    for (const line of lines) {
      if (words.firstChild && !ENDS_UNSPACED.test(words.textContent)) words.append(' ');
      typeset(part('span', '', words, { id: `said-${index}` }), line, kit);
      offerReplay(entry, index++);
    }
  }
  return list;
};
