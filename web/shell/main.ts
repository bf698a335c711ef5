// The script of shell.html: plays a project in the whole window.
import type { SceneManager } from '../api/manager.js';
import { firstScene } from '../load/first-scene.js';
import { errorsOf } from '../notice/errors.js';
import { type Attempt, startUp } from '../notice/start-up.js';
import { styleNotice } from '../notice/style.js';
import { createTranslatedNotice, localeOf } from '../notice/translated.js';
import { link } from '../runtime/peers.js';
import { takeUpHints } from '../site/hints.js';
import { importEngine } from './engine.js';
import css from './shell.css';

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

function projectUrl(): string {
  const given = main.dataset.project;
  const asked = new URL(
    new URLSearchParams(location.search).get('project') ?? 'project.json',
    location.href,
  );
  // A project runs scripts, so a link must not be able to bring a stranger's onto this site.
  if (given) return given;
  // A path makes for shorter errors, but one that began with two slashes would name a host.
  if (asked.origin === location.origin) return asked.pathname.replace(/^\/+/, '/');
  throw new Error(
    `${asked.href} is on another site. To play it, name it in the page's data-project.`,
  );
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

async function play({ signal, progress, begun }: Attempt): Promise<void> {
  const { SceneManager } = await importEngine(signal);
  progress(0.3);
  const foresee: typeof firstScene = (project) => {
    progress(0.5);
    return firstScene(project);
  };
  const manager = await SceneManager.create(main, {
    project: projectUrl(),
    signal,
    foresee,
    prepare: takeUpHints,
  });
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
  await manager.start();
}

const restart = startUp({
  notice,
  run: play,
  failed() {
    queueMicrotask(() => notice.card.querySelector('button')?.focus());
    return true;
  },
});
