// cli-frame.js: a thread that plays a site as far as its first frame, and answers with that.
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import type { HeldFrame } from '../../site/held-frame.js';
import type { Entry } from '../entry.js';
import { inPackage } from '../package.js';
import { openBrowser, ROOT } from './browser.js';
import { markupOf } from './markup.js';

export interface Job {
  /** Its address. */
  project: string;
  /** By their addresses. */
  files: Map<string, Entry>;
}

export interface Drawn extends Pick<HeldFrame, 'sheets' | 'fonts' | 'fade'> {
  markup: string;
  /** The addresses of its pictures. */
  files: Set<string>;
  hasWords: boolean;
}

/** Nothing here waits for a network, so a scene that takes this long waits for something else. */
const PATIENCE = 20_000;

async function draw({ project, files }: Job): Promise<Drawn | undefined> {
  const browser = openBrowser(files);
  const { SceneManager } = (await import(
    pathToFileURL(inPackage('dist/butai.js')).href
  )) as typeof import('../../index.js');
  const main = document.body;
  const manager = await SceneManager.create(main, {
    project: ROOT + project,
    loadTimeout: 2 ** 30, // or a slow machine would draw it without its pictures
  });
  return new Promise((resolve, reject) => {
    setTimeout(resolve, PATIENCE);
    manager.on('warning', () => undefined);
    manager.on('error', (error) => browser.isUnheard(error) || reject(error));
    manager.on('switch', () => {
      const drawn = markupOf(main.firstElementChild as Element);
      if (!drawn || !browser.isExact()) return resolve(undefined);
      resolve({ ...drawn, fonts: browser.fonts, fade: browser.fade() });
    });
    manager.start().catch(reject);
  });
}

// Whatever goes wrong here, the engine will draw the frame in the browser, or tell of it there.
parentPort?.postMessage(await draw(workerData as Job).catch(() => undefined));
