// butai-dialogue.js: puts together the dialogue, its interface, the saves and the preferences.
import type { Kit } from '../api/player.js';
import { Note, Order } from '../generated/director.js';
import { createSaves } from '../save/saves.js';
import { createStagehand } from '../save/stagehand.js';
import { createStore } from '../save/store.js';
import { storyActions } from './actions.js';
import { showBox } from './box.js';
import { createDialogue } from './dialogue.js';
import { atMost, createEngine, once } from './engine.js';
import { takeInput } from './input.js';
import { createLanguage } from './language.js';
import { createPreferences } from './preferences.js';
import type { MenuPage } from './types.js';

export type Player = ReturnType<typeof openPlayer>;

const LONGEST_WAIT = 10_000;

export function openPlayer(kit: Kit) {
  const { runtime, manager, options, stage } = kit;
  const { story, autosave, start, end, splash = [] } = manager.project;
  const store = createStore(kit);
  const engine = createEngine(kit, store.recall);
  const { attempt, configure } = engine;
  const stagehand = createStagehand(kit, engine);
  const saves = createSaves(kit, engine, stagehand, store);
  const language = createLanguage(kit, engine);
  const showMenu = (page?: MenuPage) => attempt(() => manager.openMenu(page));
  const hasBox = options.ui !== false && !!story;
  const box = hasBox ? showBox(kit, language, showMenu) : undefined;
  const dialogue = createDialogue(kit, engine, stagehand, store, () => box?.());
  const preferences = createPreferences(kit, language.all, () => {
    configure();
    void attempt(language.follow);
  });
  const menu = once(async () =>
    (await import('../menu/main.js').catch(kit.missing('butai-menu.js'))).createMenu(
      kit,
      language,
      store,
    ),
  );
  if (hasBox) takeInput(kit, showMenu);

  engine.notes[Note.Autosave] = () => void attempt(() => saves.save('auto'));
  manager.onSceneLoad((scene) =>
    attempt(async () => {
      if (scene !== manager.current || stagehand.made(scene)) return;
      if (autosave && !story) await engine.load();
      if (engine.compiled())
        engine.order(Order.Switched, [[start, end, ...splash].includes(scene.name)]);
      engine.pump();
    }),
  );
  document.addEventListener(
    'visibilitychange',
    () => {
      if (document.hidden && !stage.locked && engine.compiled()) engine.order(Order.Hidden, []);
      configure();
    },
    { signal: runtime.signal },
  );

  /** The first scene waits for its language. A failure is told once there can be a listener. */
  async function prepare(): Promise<void> {
    await Promise.resolve(); // until the manager has these preferences
    const followed = language.follow(true);
    await atMost(Math.min(options.loadTimeout ?? LONGEST_WAIT, LONGEST_WAIT), followed);
    followed.catch(() => setTimeout(() => void attempt(() => followed)));
  }

  return {
    dialogue,
    preferences,
    saves,
    configure,
    functions: engine.functions,
    ready: prepare(),
    download: engine.download,
    perform: storyActions(kit, language),
    openMenu: async (page?: MenuPage) => (await menu())(page),
  };
}
