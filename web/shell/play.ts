// Plays a project in the whole window, for shell.html and for a built page.
import type { SceneManager } from '../api/manager.js';
import type { CreateOptions } from '../api/types.js';
import { firstScene } from '../load/first-scene.js';
import { errorsOf } from '../notice/errors.js';
import { type Attempt, startUp } from '../notice/start-up.js';
import { styleNotice } from '../notice/style.js';
import { createTranslatedNotice, localeOf } from '../notice/translated.js';
import { link } from '../runtime/peers.js';
import { importEngine } from './engine.js';
import css from './shell.css';

/** How one page differs from the other. */
export interface Page {
  options(): CreateOptions;
  /** The engine is not asked for until this has resolved. */
  turn?: Promise<unknown>;
  /** In place of `manager.start()`. */
  start?(manager: SceneManager): Promise<unknown>;
  /** Hears that the game could not start. */
  failed?(): void;
}

/** This page is Butai's own, so its title and its language are the story's. */
function followLanguage(manager: SceneManager): void {
  const { title } = manager.project;
  const follow = (locale: string) => {
    document.documentElement.lang = locale;
    if (title !== undefined) document.title = manager[link].language?.text(title) ?? title;
  };
  follow(localeOf(manager));
  manager.on('locale', follow);
}

export function playInWindow(page: Page): void {
  styleNotice(document, css);
  const main = document.querySelector('main') as HTMLElement;
  /** What the page says until this script has something better. */
  const placeholder = document.getElementById('placeholder');
  const notice = createTranslatedNotice(
    (card) => {
      placeholder?.remove();
      document.body.append(card);
    },
    () => document.documentElement.lang,
  );

  async function play({ signal, progress, begun }: Attempt): Promise<void> {
    await page.turn;
    const { SceneManager } = await importEngine(signal);
    progress(0.3);
    const foresee: typeof firstScene = (project) => {
      progress(0.5);
      return firstScene(project);
    };
    const manager = await SceneManager.create(main, { ...page.options(), signal, foresee });
    notice.follow(manager);
    followLanguage(manager);
    Object.assign(window, { manager }); // for the author's console
    manager.on('switch', begun);
    const showError = errorsOf(manager, notice, restart);
    manager.on('error', (error) => {
      console.error(error);
      showError(error);
    });
    placeholder?.remove();
    progress(1);
    await (page.start?.(manager) ?? manager.start());
  }

  const restart = startUp({
    notice,
    run: play,
    failed() {
      queueMicrotask(() => notice.card.querySelector('button')?.focus());
      page.failed?.();
      return true;
    },
  });
}
