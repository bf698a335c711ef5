// The script of shell.html: plays a project in the whole window.
import { SceneManager } from '../index.js';
import { firstScene } from '../load/first-scene.js';
import { showFailure } from './failure.js';
import css from './shell.css';

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets.push(sheet);

const main = document.querySelector('main') as HTMLElement;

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

async function play(): Promise<void> {
  let manager: SceneManager | undefined;
  try {
    manager = await SceneManager.create(main, { project: projectUrl(), foresee: firstScene });
    document.title = manager.project.title ?? document.title;
    Object.assign(window, { manager }); // for the author's console
    manager.on('error', (error) => {
      console.error(error);
      showFailure(error);
    });
    await manager.start();
  } catch (error) {
    manager?.destroy();
    showFailure(error, play);
  }
}

void play();
