// The actions that the stage leaves to the dialogue.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import type { Language } from './language.js';
import type { MenuPage, Question } from './types.js';

type Perform = (args: string[], signal: AbortSignal) => unknown;

/** Returns a function that carries one out. The core has counted its arguments. */
export function storyActions({ manager, options }: Kit, language: Language) {
  async function ask([name = '', prompt = '']: string[], moved: AbortSignal): Promise<void> {
    const { dialogue } = manager;
    const variable = name.replace(/^\$?/, '$');
    await dialogue.load();
    const value = dialogue.variables.get(variable);
    if (typeof value !== 'string' && typeof value !== 'number')
      throw new ButaiError(
        'invalid',
        `no text or number ${variable}; <<declare ${variable} = "">>`,
      );
    if (moved.aborted) return;
    dialogue.skip = false;
    const over = new AbortController();
    const { signal } = over;
    const answer = (text: string) => {
      if (signal.aborted) return;
      dialogue.variables.set(variable, typeof value === 'number' ? Number(text) : text);
      over.abort();
    };
    moved.addEventListener('abort', () => over.abort());
    await new Promise((resolve) => {
      signal.addEventListener('abort', resolve);
      const question: Question = { variable, prompt: language.text(prompt), value, answer, signal };
      manager.emit('ask', question);
    });
  }

  const actions: Record<string, Perform> = {
    ask,
    jump: ([node]) => manager.dialogue.start(node),
    newgame([scene = '']) {
      manager.dialogue.reset();
      return manager.switchScene(scene);
    },
    async continue() {
      const [newest] = await manager.listSaves();
      if (newest) return manager.loadGame(newest.slot);
      if (options.ui !== false) return manager.openMenu('load');
      throw new ButaiError('not-found', 'there is no save yet; begin a new game');
    },
    save: ([slot = '']) => manager.saveGame(slot),
    load: ([slot = '']) => manager.loadGame(slot),
    menu: ([page]) => manager.openMenu(page?.toLowerCase() as MenuPage),
    back: () => manager.dialogue.back(),
    skip: () => (manager.dialogue.skip = !manager.dialogue.skip),
    auto: () => (manager.dialogue.auto = !manager.dialogue.auto),
  };
  return ([name = '', ...args]: string[], signal: AbortSignal) =>
    actions[name.toLowerCase()]?.(args, signal);
}
