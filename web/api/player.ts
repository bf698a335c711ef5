// The way from the manager to butai-dialogue.js, which holds the dialogue, saves and preferences.
//
// A project that needs those from its first frame gets them during create(). Any other pays only for
// this file, until it first saves or opens the menu.
import type { Player } from '../dialogue/main.js';
import { needsDialogue } from '../dialogue/needed.js';
import type { Dialogue, Preferences } from '../dialogue/types.js';
import { ButaiError } from '../error.js';
import { sheet } from '../page/dom.js';
import type { Stage } from '../page/stage.js';
import type { Runtime } from '../runtime/runtime.js';
import { compile } from '../wasm/compile.js';
import { Instance } from '../wasm/instance.js';
import type { SceneManager } from './manager.js';
import type { CreateOptions } from './types.js';

const missing = (file: string) => (cause: unknown) => {
  throw new ButaiError('network', `${file}: could not be loaded; upload it beside butai.js`, {
    cause,
  });
};

const METHODS = ['load', 'start', 'advance', 'choose', 'back', 'forward', 'reset'] as const;

/** What the companion borrows, so that it need not hold second copies. */
const tools = { compile, Instance, missing, sheet };

/** @internal */
export interface Kit extends Readonly<typeof tools> {
  runtime: Runtime;
  stage: Stage;
  manager: SceneManager;
  options: CreateOptions;
  /** Of project.json, or of an inline project's folder. */
  url: URL;
  /** Under which this game's data is stored. */
  key: string;
}

/** @internal */
export interface PlayerLink {
  /** The player once it has loaded, and until then a stand-in. */
  now: Pick<Player, 'dialogue' | 'preferences'> & Partial<Player>;
  /** Does `work` at once if it has loaded, and else after loading it. */
  use<Result>(work: (player: Player) => Result): Promise<Awaited<Result>>;
  /** Loads it, if the project that has just opened needs it at once. */
  open(): unknown;
}

/** @internal */
export const importPlayer = () => import('../dialogue/main.js').catch(missing('butai-dialogue.js'));

/** @internal */
export function linkPlayer(parts: Omit<Kit, 'key' | keyof typeof tools>): PlayerLink {
  let player: Player | undefined;
  let key: string;
  async function use<Result>(work: (player: Player) => Result): Promise<Awaited<Result>> {
    if (!player) {
      const { openPlayer } = await importPlayer();
      link.now = player ??= openPlayer({ ...tools, ...parts, key });
    }
    return await work(player);
  }
  const relay = <Values extends object>(values: Values, to: (real: Preferences) => object) =>
    new Proxy(values, {
      set(_, name, value) {
        void use((player) => Reflect.set(to(player.preferences), name, value));
        return Reflect.set(values, name, value);
      },
    });
  const defaults = { textSpeed: 45, autoDelay: 1200, skipUnseen: false, locale: 'en' };
  const link: PlayerLink = {
    now: {
      dialogue: {
        line: null,
        options: [],
        history: [],
        variables: {
          get: (name: string) => parts.options.variables?.[name],
          set: (name: string, value: never) =>
            void use(({ dialogue }) => dialogue.variables.set(name, value)),
        },
        ...Object.fromEntries(
          METHODS.map((name) => [
            name,
            (argument: never) => use(({ dialogue }) => dialogue[name](argument)),
          ]),
        ),
      } as unknown as Dialogue,
      preferences: relay({ ...defaults, volume: relay({}, (real) => real.volume) }, (real) => real),
    },
    use,
    open() {
      const { project } = parts.manager;
      const { id, title = '' } = project;
      let needed: unknown = needsDialogue(project);
      key = `butai:${id ?? parts.url.pathname + title}`;
      try {
        needed ||= localStorage[key];
      } catch {
        // Storage is blocked, so the player has no preferences to apply.
      }
      return needed && use((player) => player.ready);
    },
  };
  return link;
}
