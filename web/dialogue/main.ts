// butai-dialogue.js: puts together the dialogue, its interface and the storage of saves.
import type { Kit } from '../api/player.js';
import { showsDialogue, TOO_OLD } from '../browsers.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { connectedPads } from '../gamepad/pads.js';
import { showDissolves } from '../late/dissolve.js';
import type { ObjectPeer } from '../runtime/peers.js';
import { atMost, once } from '../runtime/promises.js';
import type { createMenu } from '../menu/main.js';
import { serveSaves } from '../save/saves.js';
import { keepPageStates } from '../save/states.js';
import { createStore } from '../save/store.js';
import type { MenuButton } from './bar.js';
import { showBox } from './box.js';
import { createDialogue } from './dialogue.js';
import { serveFunctions } from './functions.js';
import { takeInput } from './input.js';
import { createLanguage } from './language.js';
import { followPreferences } from './preferences.js';
import type { MenuPage } from './types.js';
import { showWaiting, tellWaiting } from './waiting.js';

type Recall = (languages: readonly string[]) => Promise<unknown> | undefined;

export type Player = ReturnType<typeof openPlayer>;

/** The longest that the first scene waits for its language, and the story for the seen lines. */
const LANGUAGE_PATIENCE = 10_000;
const SEEN_PATIENCE = 3000;

export function openPlayer(kit: Kit) {
  if (!showsDialogue()) throw new ButaiError('state', TOO_OLD);
  const { runtime, manager, options } = kit;
  const store = createStore(kit, () => {
    if (options.ui !== false) menu().then(({ followStorage }) => followStorage(), report);
  });
  const language = createLanguage(kit);
  const report = (error: ButaiError) => runtime.alive && runtime.report(error);
  let recalled = false;
  let madeMenu: ReturnType<typeof createMenu> | undefined;
  /** So that a menu which is closed while its code is on the way does not open. */
  let closings = 0;
  const importMenu = () => kit.companion('butai-menu.js', () => import('../menu/main.js'));
  const menu = once(async () => {
    // With no story, nothing has asked for its words yet.
    const [{ createMenu }] = await Promise.all([importMenu(), recalled || ready()]);
    return (madeMenu = createMenu(kit, language, store));
  });
  async function openMenu(page?: MenuPage): Promise<void> {
    const closingsBefore = closings;
    const { open } = await menu();
    if (closings === closingsBefore) await open(page);
  }
  const showMenu = (name?: MenuButton) => menu().then(({ press }) => press(name), report);
  /** Where the player has not asked for the menu, a failure to load it is not told. */
  const wakeMenu = () => menu().catch(() => undefined);
  const hasBox = options.ui !== false && !!manager.project.story;
  const box = hasBox ? showBox(kit, language, showMenu) : undefined;
  const { define, variables } = serveFunctions(kit);
  tellWaiting(kit);
  showDissolves(runtime, kit.likeness);
  followPreferences(kit, wakeMenu);
  if (hasBox) {
    takeInput(kit, showMenu, async (event) => (await wakeMenu())?.onIdleKey(event));
    showWaiting(kit, language, showMenu);
    // A player who loses the connection must still be able to save.
    for (const name of ['line', 'options', 'explore'] as const)
      manager.on(name, () => setTimeout(wakeMenu));
    addEventListener('gamepadconnected', wakeMenu, { signal: runtime.signal });
    if (connectedPads().length) void wakeMenu();
  }

  const { historyLimit, saliency, seed } = options;
  runtime.query(
    Call.StoryOptions,
    {
      variables: options.variables,
      historyLimit,
      saliency,
      seed: seed === undefined ? seed : seed >>> 0,
    },
    Math.floor(Math.random() * 2 ** 32),
  );
  runtime.handle({
    [Effect.Menu]: (id, page) => void runtime.settle(id, 'Menu', () => openMenu(page ?? undefined)),
    [Effect.Control]: (id, what) =>
      void runtime.settle(id, 'Menu', async () => (await menu()).control(what)),
    [Effect.StoreSeen]: (id) => store.remember([id]),
    [Effect.Remember]: store.remember,
    [Effect.Dormant]: (id, dormant) => {
      const element = runtime.peer<ObjectPeer>(id)?.element;
      if (element) element.inert = dormant;
    },
  });

  /** `recall` resolves once the first language is in use. A failure is told once there can be a
   * listener. */
  async function ready(recall?: Recall): Promise<void> {
    const patience = Math.min(options.loadTimeout ?? LANGUAGE_PATIENCE, LANGUAGE_PATIENCE);
    recalled = true;
    const first = recall?.(language.wanted);
    const worded = first?.finally(language.awaitSourceWords) ?? language.awaitSourceWords();
    if (!worded) return;
    await atMost(patience, worded);
    worded.catch((error: ButaiError) => setTimeout(report, 0, error));
  }

  return {
    dialogue: createDialogue(kit, { variables, translate: language.text }, () => box?.()),
    saves: serveSaves(kit, store),
    defineFunction: define,
    ready,
    recallSeen: () => atMost(SEEN_PATIENCE, store.recallSeen()),
    openMenu,
    closeMenu(): void {
      closings++;
      madeMenu?.close();
    },
    isMenuOpen: () => madeMenu?.isOpen(),
    catchUp: keepPageStates(kit),
  };
}
