// The way from the manager to butai-dialogue.js, which holds the dialogue's interface and the storage
// of saves.
//
// A project that needs those from its first frame gets them during create(). Any other pays only for
// this file, until it first saves or opens the menu.
import type { Player } from '../dialogue/main.js';
import { needsStory } from '../dialogue/needed.js';
import type { Dialogue } from '../dialogue/types.js';
import type { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import type { Preferences } from '../generated/definitions.js';
import { Effect } from '../generated/effects.js';
import { companion } from '../load/companion.js';
import { likeness, sheet } from '../page/dom.js';
import type { Stage } from '../page/stage.js';
import { isPlain } from '../runtime/plain.js';
import { atMost, once } from '../runtime/promises.js';
import type { Runtime } from '../runtime/runtime.js';
import type { SceneManager } from './manager.js';
import { mirrorPreferences, storedPreferences } from './preferences.js';
import type { CreateOptions, PageState } from './types.js';

const METHODS = ['load', 'start', 'advance', 'choose', 'back', 'forward', 'reset'] as const;
/** What the core may ask before the companion is here, which then takes each over. */
const QUESTIONS = [
  Effect.Menu,
  Effect.Control,
  Effect.DescribeSave,
  Effect.ReadSave,
  Effect.ListSaves,
] as const;

/** The longest that the companion waits for the late part of butai.wasm. */
const LATE_PATIENCE = 3000;

/** What the companion borrows, so that it need not hold second copies. */
const tools = { companion, isPlain, likeness, sheet };

/** @internal */
export interface Kit extends Readonly<typeof tools> {
  runtime: Runtime;
  stage: Stage;
  manager: SceneManager;
  options: CreateOptions;
  states: Map<string, PageState>;
  /** Under which this game's data is stored. */
  key: string;
  /** The project's, from which its paths lead. */
  url: URL;
}

/** @internal */
export interface PlayerLink {
  /** The player once it has loaded, and until then a stand-in. */
  now: Pick<Player, 'dialogue'> & Partial<Player>;
  preferences: Preferences;
  /** Does `work` at once if it has loaded, and else after loading it. */
  use<Result>(work: (player: Player) => Result): Promise<Awaited<Result>>;
  defineState(name: string, state: PageState): void;
  /** Gives the core what the browser knows of the player. `url` is the project's. */
  open(url: URL): Promise<unknown>;
}

/** @internal */
export const importPlayer = () =>
  companion('butai-dialogue.js', () => import('../dialogue/main.js'));

const standIn = (use: PlayerLink['use']) =>
  ({
    line: null,
    node: null,
    canBack: false,
    canForward: false,
    options: [],
    exploring: false,
    history: [],
    variables: {
      get: () => undefined,
      list: () => [],
      set: (name: string, value: never) =>
        void use(({ dialogue }) => dialogue.variables.set(name, value)),
    },
    ...Object.fromEntries(
      METHODS.map((name) => [
        name,
        (argument: never) => use(({ dialogue }) => dialogue[name](argument)),
      ]),
    ),
  }) as unknown as Dialogue;

/** @internal */
export function linkPlayer(
  parts: Omit<Kit, 'states' | 'key' | 'url' | keyof typeof tools>,
): PlayerLink {
  const { runtime, manager, options } = parts;
  const handlers = runtime.handlers as Record<number, (id: number, detail: unknown) => void>;
  const states: Kit['states'] = new Map();
  let player: Player | undefined;
  let key: string;
  let url: URL;

  // A save is of the moment of its call only if the late part is here by then. Should that fail,
  // the save tries again and tells of it.
  const awaitLate = once(() => atMost(LATE_PATIENCE, runtime.request(Call.AwaitLate, [])));

  async function use<Result>(work: (player: Player) => Result): Promise<Awaited<Result>> {
    if (!player) {
      const [{ openPlayer }] = await Promise.all([importPlayer(), awaitLate()]);
      link.now = player ??= openPlayer({ ...tools, ...parts, states, key, url });
    }
    return await work(player);
  }

  /** Resolves once the first language is in use. */
  function recall(languages = navigator.languages): Promise<unknown> | undefined {
    const hasUi = options.ui !== false;
    const instant = !hasUi || matchMedia('(prefers-reduced-motion)').matches;
    return runtime.callThen(
      Call.Recall,
      [storedPreferences(key), languages, instant, hasUi],
      (id) => (id ? runtime.promise(id) : undefined),
    );
  }

  for (const question of QUESTIONS)
    handlers[question] = (id, detail) =>
      void use(() => handlers[question]?.(id, detail)).catch((error: ButaiError) =>
        runtime.settle(id, 'the player', () => Promise.reject(error)),
      );

  const link: PlayerLink = {
    now: { dialogue: standIn(use) },
    preferences: mirrorPreferences(runtime, () => key),
    use,
    defineState(name, state) {
      states.set(name, state);
      // If it cannot be loaded now, the first save tries again and tells of it.
      use((player) => player.catchUp(name)).catch(() => undefined);
    },
    async open(project) {
      url = project;
      const { id, title = '', locale } = manager.project;
      if (locale) parts.stage.letterbox.lang = locale;
      key = `butai:${id ?? (options.home ?? url.pathname) + title}`;
      if (needsStory(manager.project, options)) return use(({ ready }) => ready(recall));
      // A module with the whole player in it directs the stage unasked, and the page must keep up.
      if ('story' in runtime.wasm.exports) use(() => undefined).catch(() => undefined);
      return recall();
    },
  };
  return link;
}
