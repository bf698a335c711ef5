// The pages for saving and for loading.
import { part } from '../dialogue/parts.js';
import type { SaveSummary } from '../dialogue/types.js';
import { AUTOSAVE, type Summary } from '../save/store.js';
import { exportEverything, isArchive, pickFile } from './files.js';
import type { Menu } from './page.js';
import { exportToFile, storageWarning } from './warning.js';

const LEAST_SLOTS = 6;
const QUICK_SAVE = 'quick';
const isNumbered = (slot: string) => /^[1-9]\d{0,2}$/.test(slot);

/** The numbered slots, always with an empty one among them. */
function numbered(saves: SaveSummary[]): string[] {
  const taken = saves.map(({ slot }) => slot).filter(isNumbered);
  const count = Math.max(LEAST_SLOTS, taken.length + 1, ...taken.map(Number));
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

const saveIn = (saves: Summary[], slot: string) => saves.find((save) => save.slot === slot);

/** The earlier autosaves count on from the autosave itself, the newest first. */
function nameOf({ language: { word } }: Menu, saves: Summary[], slot: string): string {
  const age = saves.filter((save) => save.earlier).findIndex((save) => save.slot === slot);
  if (age >= 0) return `${word('Autosave')} ${age + 2}`;
  if (slot === AUTOSAVE) return word('Autosave');
  if (slot === QUICK_SAVE) return word('Quick save');
  return isNumbered(slot) ? `${word('Slot')} ${slot}` : slot;
}

function card(menu: Menu, list: HTMLElement, saves: Summary[], slot: string, saving: boolean) {
  const { manager, stage } = menu.kit;
  const { word } = menu.language;
  const save = saveIn(saves, slot);
  const name = nameOf(menu, saves, slot);

  /** Another tab may have filled the slot since this was drawn. */
  async function write(): Promise<void> {
    const present = saveIn(await menu.store.list(), slot);
    if (present?.time !== save?.time) await menu.draw();
    if (present && !(await menu.confirm('Overwrite this save?', 'Overwrite'))) return;
    await manager.saveGame(slot);
    // Where saves are not kept, the page's warning is all that is said.
    await menu.draw(menu.store.isSound() ? word('Saved.') : '');
  }

  function read(): Promise<void> {
    menu.close();
    return manager.loadGame(slot);
  }

  async function remove(): Promise<void> {
    if (!(await menu.confirm('Delete this save?', 'Delete'))) return;
    await menu.store.delete(slot);
    await menu.draw();
  }

  const item = part('li', 'slot', list);
  const main = menu.button(item, 'slot-button', '', saving ? write : read);
  main.id = `slot-${slot}`;
  // An imported file could name any address here.
  const picture = save?.thumbnail?.startsWith('data:image/') ? save.thumbnail : undefined;
  const frame = part('span', 'thumbnail', main);
  if (picture) part('img', '', frame, { src: picture, alt: '' });
  const about = part('span', 'about', main);
  part('b', '', about, { textContent: name });
  const when = (time: number) =>
    new Date(time).toLocaleString(stage.letterbox.lang, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  part('small', '', about, { textContent: save ? when(save.time) : word('Empty') });
  if (!save) return;
  part('span', 'caption', about, { textContent: save.text, dir: 'auto' });
  const tools = part('div', 'tools', item);
  for (const [verb, press] of [
    ['Export', () => exportToFile(menu, slot)],
    ['Delete', remove],
  ] as const)
    menu.button(tools, 'tool', word(verb), press).ariaLabel = `${word(verb)} ${name}`;
}

export async function slotsPage(menu: Menu, body: HTMLElement, saving: boolean): Promise<void> {
  const { manager } = menu.kit;
  const { word } = menu.language;
  const { store } = menu;
  const saves = (await manager.listSaves({ earlier: true })).sort(
    (a, b) => Number(!!a.earlier) - Number(!!b.earlier),
  );
  const slots = saving ? numbered(saves) : saves.map(({ slot }) => slot);

  async function importFromFile(): Promise<void> {
    const text = await pickFile(body);
    if (text === undefined) return;
    if (isArchive(text)) {
      await manager.importAll(text);
      return menu.draw(word('Everything was imported.'));
    }
    const present = await store.list();
    const empty = numbered(present).find((slot) => !saveIn(present, slot)) as string;
    await manager.importSave(empty, text);
    await menu.draw(`${word('Imported:')} ${nameOf(menu, [], empty)}`);
    menu.kit.stage.shadow.getElementById(`slot-${empty}`)?.focus();
  }

  if (!store.isSound()) storageWarning(menu, body, saves.length > 0);
  const list = part('ul', 'slots', slots.length ? body : undefined);
  for (const slot of slots) card(menu, list, saves, slot, saving);
  if (!slots.length && store.isReadable())
    part('p', 'none', body, { textContent: word('No saves yet.') });
  if (saving) return;
  const files = part('div', 'page-buttons', body);
  menu.button(files, 'button import', word('Import'), importFromFile).id = 'import';
  menu.button(files, 'button export', word('Export everything'), () => exportEverything(menu));
}
