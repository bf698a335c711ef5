// cli-frame.js: a thread that plays a site as far as its first frame, and answers with that.
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import type { SceneManager } from '../../api/manager.js';
import type { HeldFrame } from '../../site/held-frame.js';
import type { Entry } from '../entry.js';
import { inPackage } from '../package.js';
import { openBrowser, ROOT } from './browser.js';
import { stopTheClock } from './clock.js';
import { markupOf } from './markup.js';

export interface Job {
  /** Its address. */
  project: string;
  /** By their addresses. */
  files: Map<string, Entry>;
}

export interface Drawn extends Pick<HeldFrame, 'sheets' | 'fonts' | 'fade' | 'line'> {
  markup: string;
  /** The addresses of its pictures. */
  files: Set<string>;
  hasWords: boolean;
}

const SEED = 1;
/** The markup that only styles its words. */
const STILL = ['character', 'b', 'i', 'u', 's', 'color', 'br'];

/** Whether the line in view is words in the usual box, and does nothing as it is read. */
const isPlain = ({ dialogue: { line, options, box }, project }: SceneManager): boolean =>
  !!line?.markup.every(({ name }) => STILL.includes(name)) &&
  !(line.actions.length || line.character?.side.length || options.length) &&
  box === 'default' &&
  !project.bar?.includes('fullscreen'); // which not every browser has

async function hasDrawnLots(manager: SceneManager): Promise<boolean> {
  await manager.saveGame('frame');
  return !(await manager.exportSave('frame')).includes(`"random":${SEED},`);
}

/** The first scene; with its first line, if that follows at once and is the same for everyone. */
async function draw({ project, files }: Job): Promise<Drawn | undefined> {
  const atRest = stopTheClock();
  const browser = openBrowser(files);
  const { SceneManager } = (await import(
    pathToFileURL(inPackage('dist/butai.js')).href
  )) as typeof import('../../index.js');
  const manager = await SceneManager.create(document.body, { project: ROOT + project, seed: SEED });
  const speed = manager.preferences.textSpeed;
  let scene: Drawn | undefined;
  let spoken: Drawn | undefined;
  let hasFailed = false;

  function present(): Drawn | undefined {
    const drawn = markupOf(document.body.firstElementChild as Element);
    if (!drawn || hasFailed || !browser.isExact()) return undefined;
    return { ...drawn, fonts: [...browser.fonts], fade: browser.fade() };
  }

  manager.preferences.textSpeed = 0;
  process.on('uncaughtException', () => (hasFailed = true));
  manager.on('warning', () => undefined);
  manager.on('error', (error) => (hasFailed ||= !browser.isUnheard(error)));
  const leave = manager.on('switch', () => {
    leave();
    scene = present();
  });
  manager.on('reveal', ({ complete }) => {
    if (complete) spoken ??= present();
  });
  manager.start().catch(() => (hasFailed = true));
  await atRest();
  if (!scene || !spoken || !isPlain(manager) || (await hasDrawnLots(manager))) return scene;
  return { ...spoken, hasWords: true, line: { speed } };
}

// Whatever goes wrong here, the engine will draw the frame in the browser, or tell of it there.
parentPort?.postMessage(await draw(workerData as Job).catch(() => undefined));
