// The notice of the shell or the tag, which lies outside the stage and may come before it. It is in the
// player's language once there is a manager, and until then in the page's.
import type { SceneManager } from '../api/manager.js';
import { link } from '../runtime/peers.js';
import { builtInWord, fetchWords } from '../words/fetch.js';
import { createNotice, type View } from './notice.js';

/** The one in use, which is not the preferred one until that has loaded. */
export const localeOf = (manager: SceneManager): string =>
  manager[link].language?.locale() ?? manager.project.locale ?? 'en';

export function createTranslatedNotice(attach: (card: HTMLElement) => void, page: () => string) {
  let manager: SceneManager | undefined;
  /** It is kept, as a manager that has failed to start can no longer be asked. */
  let locale: string | undefined;
  let shown: View | undefined;
  const asked = new Set<string>();

  const inUse = () => locale ?? page();
  const spoken = () => (manager?.[link].alive ? manager[link].language : undefined);
  const notice = createNotice(attach, (word) => spoken()?.word(word) ?? builtInWord(inUse(), word));

  function draw(): void {
    if (!shown) return;
    notice.card.lang = inUse();
    notice.show(shown);
  }

  function prepare(): void {
    if (spoken() || asked.has(inUse())) return;
    asked.add(inUse());
    fetchWords(inUse())?.then(draw, () => undefined);
  }

  return {
    card: notice.card,
    show(view: View): void {
      shown = view;
      prepare();
      draw();
    },
    hide(): void {
      shown = undefined;
      notice.hide();
    },
    follow(made: SceneManager): void {
      manager = made;
      locale = localeOf(made);
      made.on('locale', (chosen) => {
        locale = chosen;
        draw();
      });
      prepare(); // while there is a connection
      draw();
    },
  };
}
