// butai-menu.js: the modal menu, with its pages for saves, preferences, the history and help,
// and the controls that reading can do without.
import type { Kit } from '../api/player.js';
import type { Language } from '../dialogue/language.js';
import { focus, part } from '../dialogue/parts.js';
import theme from '../dialogue/theme.css';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import type { Store } from '../save/store.js';
import { addControls } from './controls/main.js';
import { showFault } from './faults.js';
import css from './menu.css';
import type { Menu, Tab } from './page.js';
import { tabsOf } from './tabs.js';
import { showStorageNotice } from './warning.js';
import type { Word } from './words.js';

const FOCUSABLE =
  ':is(button,input,select,summary,[tabindex="0"]):not(:disabled,[hidden],[inert] *)';

const listed = (names: string[]) => `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;

export function createMenu(kit: Kit, language: Language, store: Store) {
  const { runtime, manager, stage, sheet } = kit;
  const { letterbox, shadow } = stage;
  const { word } = language;
  const dialog = part('dialog', 'menu', undefined, { open: true, ariaModal: 'true' });
  const status = part('p', 'status', undefined, { role: 'status', dir: 'auto' });
  let page = 'save';
  let drawings = 0;
  /** Puts back what opening the menu changed. */
  let restore: (() => void) | undefined;
  /** Takes away what covers the page, which says no to a question. */
  let refuse: (() => void) | undefined;
  let leavePage: (() => void) | undefined;
  /** The author's message, under the words for a fault. */
  let details: HTMLElement | undefined;
  let storageNotice: HTMLElement | undefined;
  /** The player has been shown that saves are not kept. */
  let warned = false;

  const inGame = () => runtime.query(Call.InGame);

  async function tell(error: unknown, where: string): Promise<void> {
    if (!restore) await open(where);
    details?.remove();
    details = showFault(menu, status, error, where === 'load');
  }

  function button(parent: ParentNode, name: string, text: string, press: () => unknown) {
    const made = part('button', name, parent, { textContent: text });
    made.onclick = async () => {
      try {
        await press();
      } catch (error) {
        await tell(error, page);
      }
    };
    return made;
  }

  function cover(veil: HTMLElement, gone: () => void): () => void {
    const behind = [...dialog.children] as HTMLElement[];
    for (const element of behind) element.inert = true;
    dialog.append(veil);
    return (refuse = () => {
      refuse = undefined;
      veil.remove();
      for (const element of behind) element.inert = false;
      gone();
    });
  }

  function confirm(question: Word, verb: Word): Promise<boolean> {
    const asker = shadow.activeElement as HTMLElement | null;
    const veil = part('div', 'veil');
    const card = part('div', 'confirm', veil, { role: 'alertdialog', ariaModal: 'true' });
    part('p', '', card, { textContent: (card.ariaLabel = word(question)) });
    return new Promise((resolve) => {
      const dismiss = cover(veil, () => {
        focus(asker);
        resolve(false);
      });
      focus(button(card, 'button', word('Cancel'), dismiss));
      button(card, 'button danger', word(verb), () => {
        resolve(true);
        dismiss();
      });
    });
  }

  function onLeave(undo?: () => void): void {
    leavePage?.();
    leavePage = undo;
  }

  function close(): void {
    refuse?.();
    onLeave();
    if (!restore) return;
    const undo = restore;
    restore = undefined;
    undo();
    manager.emit('story:menu', null);
  }

  async function leave(): Promise<void> {
    if (!(await confirm('Leave the game? What is not saved will be lost.', 'Title screen'))) return;
    close();
    await runtime.request(Call.TitleScreen, []);
  }

  /** A story that has finished in its start scene has no other way to be read again. */
  const isStranded = () => !!letterbox.querySelector('[part=menu-button]');

  const hasTab = (name: string) => pages.get(name)?.hasTab?.() ?? true;

  function drawTabs(): HTMLElement {
    const top = part('div', 'top');
    const tabs = part('div', 'tabs', top);
    for (const [name, { title }] of pages) {
      if (!hasTab(name)) continue;
      const tab = button(tabs, 'tab', title(), () => open(name));
      tab.id = `tab-${name}`;
      if (name === page) tab.ariaCurrent = 'page';
    }
    if (manager.current?.name !== manager.project.start || isStranded())
      button(tabs, 'tab', word('Title screen'), leave);
    button(top, 'close', '', close).ariaLabel = word('Close');
    return top;
  }

  /** The focus goes to the element with the id that had it, or else to the page's tab. */
  async function draw(notice = ''): Promise<void> {
    const drawing = ++drawings;
    const { title, fill } = pages.get(page) as Tab;
    const old = dialog.querySelector(`[data-page="${CSS.escape(page)}"]`);
    const body = part('div', 'page', undefined, { role: 'group', ariaLabel: title() });
    body.dataset.page = page;
    onLeave();
    await fill(menu, body);
    if (drawing !== drawings || !restore) return;
    const focused = old && shadow.activeElement?.id;
    const scrolled = old?.scrollTop ?? (page === 'history' ? Number.MAX_SAFE_INTEGER : 0);
    refuse?.();
    Object.assign(dialog, { dir: language.direction(), ariaLabel: word('Menu') });
    for (const child of [...dialog.children]) if (child !== status) child.remove();
    dialog.prepend(drawTabs(), body);
    body.scrollTop = Math.min(scrolled, body.scrollHeight);
    const warns = !!body.querySelector('[part=warning]');
    if (warns) storageNotice?.remove();
    warned ||= warns;
    status.textContent = notice;
    focus(
      (focused && shadow.getElementById(focused)) ||
        shadow.getElementById(`tab-${page}`) ||
        dialog.querySelector<HTMLElement>(FOCUSABLE),
    );
  }

  function takeOver(): () => void {
    const opener = shadow.activeElement as HTMLElement | null;
    const behind = [...letterbox.children] as HTMLElement[];
    let innermost = opener;
    while (innermost?.shadowRoot?.activeElement)
      innermost = innermost.shadowRoot.activeElement as HTMLElement;
    showInterface();
    manager.dialogue.skip = false;
    runtime.tell(Call.InMenu, true);
    for (const element of behind) element.inert = true;
    dialog.replaceChildren(status);
    letterbox.append(dialog);
    return () => {
      dialog.remove();
      for (const element of behind) element.inert = false;
      runtime.tell(Call.InMenu, false);
      focus(letterbox);
      focus(letterbox.querySelector<HTMLElement>('[part~=option]:enabled'));
      if (innermost !== letterbox) focus(innermost);
    };
  }

  async function open(wanted: string = inGame() ? 'save' : 'load'): Promise<void> {
    const isWanted = (name: string) => name.toLowerCase() === `${wanted}`.toLowerCase();
    const found = [...pages.keys()].filter(isWanted).at(-1);
    if (!found)
      throw new ButaiError(
        'invalid',
        `the menu has no page '${wanted}'; use ${listed([...pages.keys()])}`,
      );
    const isNews = !restore || page !== found;
    page = found;
    restore ??= takeOver();
    const drawn = draw();
    if (isNews) manager.emit('story:menu', page);
    await drawn;
  }

  /** Storage has failed or mended. Play is interrupted with that once at most. */
  function followStorage(): void {
    if (!runtime.alive) return;
    if (restore && (page === 'save' || page === 'load')) {
      const warns = !!dialog.querySelector('[part=warning]');
      if (warns === store.isSound() && !refuse) void draw();
    } else if (store.isSound()) {
      storageNotice?.remove();
    } else if (!warned) {
      storageNotice = showStorageNotice(menu);
      warned = true;
    }
  }

  dialog.onkeydown = (event) => {
    if (event.key === 'Escape' && !event.repeat) (refuse ?? close)();
    if (event.key !== 'Tab') return;
    const all = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const [from, to] = event.shiftKey ? [all[0], all.at(-1)] : [all.at(-1), all[0]];
    if (shadow.activeElement !== from) return;
    event.preventDefault();
    to?.focus();
  };
  // A right click closes what it opened, unless the player has a use for the browser's menu.
  dialog.oncontextmenu = (event) => {
    const isPlain = !event.shiftKey && event.pointerType !== 'touch' && !getSelection()?.toString();
    if (!isPlain || !hasTab('help') || manager.project.controls === false) return;
    event.preventDefault();
    (refuse ?? close)();
  };
  dialog.tabIndex = -1;
  manager.on('locale', () => restore && draw());
  // The manager was listening first, and so has taken up what another tab has stored.
  addEventListener(
    'storage',
    ({ key }) => key === kit.key && restore && page === 'preferences' && void draw(),
    { signal: runtime.signal },
  );
  if (!shadow.adoptedStyleSheets.includes(sheet(theme)))
    shadow.adoptedStyleSheets.push(sheet(theme));
  shadow.adoptedStyleSheets.push(sheet(css));

  const menu: Menu = { kit, language, store, button, cover, confirm, draw, close, onLeave };
  const pages = tabsOf(menu);
  const { showInterface, ...controls } = addControls(menu, open, tell);
  return { open, close, isOpen: () => !!restore, followStorage, ...controls };
}
