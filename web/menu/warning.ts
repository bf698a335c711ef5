// The one thing that a player is told of storage that is full, blocked, silent or fleeting.
import { part } from '../dialogue/parts.js';
import { download } from './files.js';
import type { Menu } from './page.js';

export async function exportToFile(menu: Menu, slot: string): Promise<void> {
  download(menu, slot, await menu.kit.manager.exportSave(slot));
}

/** The words and, if there is a save, a button that exports the newest. */
export function storageWarning(menu: Menu, parent: ParentNode, hasSave: boolean): HTMLElement {
  const { word } = menu.language;
  const warning = part('div', 'warning', parent);
  part('p', '', warning, {
    role: 'alert',
    textContent: word('This browser is not keeping saves. Export one before you leave.'),
  });
  async function exportNewest(): Promise<void> {
    const [newest] = await menu.kit.manager.listSaves();
    if (newest) await exportToFile(menu, newest.slot);
  }
  if (hasSave) menu.button(warning, 'button', word('Export'), exportNewest);
  return warning;
}

/** The same over the game, until the player closes it. */
export function showStorageNotice(menu: Menu): HTMLElement {
  const { letterbox } = menu.kit.stage;
  const { language } = menu;
  const notice = part('dialog', 'storage-notice', letterbox, {
    open: true,
    dir: language.direction(),
  });
  notice.ariaLabel = language.word('Save');
  menu.button(storageWarning(menu, notice, true), 'button', language.word('Close'), () => {
    notice.remove();
    letterbox.focus({ preventScroll: true });
  });
  return notice;
}
