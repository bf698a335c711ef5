// The pages for saving and for loading.
import { part } from '../dialogue/parts.js';
import type { SaveSummary } from '../dialogue/types.js';
import type { Menu } from './page.js';

const LEAST_SLOTS = 6;
const isNumbered = (slot: string) => /^[1-9]\d{0,2}$/.test(slot);

/** The numbered slots, always with an empty one among them. */
function numbered(saves: SaveSummary[]): string[] {
  const taken = saves.map(({ slot }) => slot).filter(isNumbered);
  const count = Math.max(LEAST_SLOTS, taken.length + 1, ...taken.map(Number));
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

async function exportToFile({ kit: { manager } }: Menu, slot: string): Promise<void> {
  const href = URL.createObjectURL(
    new Blob([await manager.exportSave(slot)], { type: 'application/json' }),
  );
  part('a', '', undefined, {
    href,
    download: `${manager.project.id ?? 'save'}-${slot}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to the text of the file that the player picks, if any. */
function pickFile(body: HTMLElement): Promise<string | undefined> {
  const input = part('input', '', body, { type: 'file', accept: '.json', hidden: true });
  const picked = new Promise((resolve) => (input.onchange = input.oncancel = resolve));
  input.click();
  return picked.then(() => {
    input.remove();
    return input.files?.[0]?.text();
  });
}

function card(
  menu: Menu,
  list: HTMLElement,
  slot: string,
  save: SaveSummary | undefined,
  saving: boolean,
) {
  const { manager, stage } = menu.kit;
  const { word } = menu.language;
  const name =
    slot === 'auto' ? word('Autosave') : isNumbered(slot) ? `${word('Slot')} ${slot}` : slot;

  async function write(): Promise<void> {
    if (save && !(await menu.confirm('Overwrite this save?', 'Overwrite'))) return;
    await manager.saveGame(slot);
    await menu.draw(word('Saved.'));
  }

  function read(): Promise<void> {
    menu.close();
    return manager.loadGame(slot);
  }

  async function remove(): Promise<void> {
    if (!(await menu.confirm('Delete this save?', 'Delete'))) return;
    await manager.deleteSave(slot);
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
  const saves = await manager.listSaves();
  const saveIn = (slot: string) => saves.find((save) => save.slot === slot);
  const slots = saving ? numbered(saves) : saves.map(({ slot }) => slot);

  async function importFromFile(): Promise<void> {
    const text = await pickFile(body);
    if (text === undefined) return;
    await manager.importSave(numbered(saves).find((slot) => !saveIn(slot)) as string, text);
    await menu.draw(word('Saved.'));
  }

  if (menu.store.unwritten.size)
    part('p', 'warning', body, {
      textContent: word('This browser is not keeping saves. Export one before you leave.'),
    });
  const list = part('ul', 'slots', slots.length ? body : undefined);
  for (const slot of slots) card(menu, list, slot, saveIn(slot), saving);
  if (!slots.length) part('p', 'none', body, { textContent: word('No saves yet.') });
  if (!saving) menu.button(body, 'button import', word('Import'), importFromFile).id = 'import';
}
