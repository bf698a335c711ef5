// site.js, the script of a built page. web/cli/site-page.ts writes what it reads there.
import type { SceneManager } from '../api/manager.js';
import { atMost, once } from '../runtime/promises.js';
import { playInWindow } from '../shell/play.js';
import { showFirstFrame } from './first-frame.js';
import { beginMarked, takeUp } from './hints.js';
import { followUpdates, lookForUpdate, resume, wasInterrupted } from './update.js';

/** The longest that the first frame's files have the connection to themselves. */
const HEAD_START = 2000;

const { project = '', offline, scripted } = (document.querySelector('main') as HTMLElement).dataset;
const root = new URL('./', location.href);
const projectUrl = new URL(project, root);

/** The hints at the engine, where the page has kept them back. */
function hintAtTheRest(): void {
  document.head.append(document.querySelector<HTMLTemplateElement>('head>template')?.content ?? '');
  beginMarked();
}

/** A script's own paths lead from the project's folder, as they do in the unbuilt project. */
function rebase(): void {
  // A hint is left alone, or the browser would fetch its file again.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link:not([rel$=preload])'))
    link.setAttribute('href', link.href);
  document.head.append(Object.assign(document.createElement('base'), { href: projectUrl }));
}

beginMarked();
const frame = wasInterrupted() ? undefined : showFirstFrame();
const leads = frame && document.querySelector('head>template');
const turn = atMost(HEAD_START, Promise.resolve(leads && frame.shown)).then(() => {
  hintAtTheRest();
  if (scripted !== undefined) rebase();
});

const keepOffline = once(async () => {
  if (!isSecureContext || (!offline && !navigator.serviceWorker?.controller)) return undefined;
  const { serveOffline } = await import('../offline/main.js');
  return serveOffline(root, offline);
});

/** Where that fails, the game is only not offered for keeping. */
const offering = () => keepOffline().catch(() => undefined);

async function start(manager: SceneManager): Promise<void> {
  followUpdates(manager);
  const undo = manager.on('switch', () => {
    undo();
    void offering();
  });
  if (await resume(manager)) return;
  const isHeld = await frame?.handOver(manager);
  await manager.start(isHeld ? { firstSwitch: { fadeDuration: 0 } } : undefined);
}

playInWindow({
  turn,
  start,
  failed() {
    frame?.drop();
    void lookForUpdate();
  },
  options: () => ({
    project: projectUrl,
    home: `${root.pathname}project.json`,
    prepare: takeUp,
    addPreference: (...args) => void offering().then((add) => add?.(...args)),
  }),
});
