// Plays a folder through `butai dev`, and edits it.
import { serve, write } from '../support/cli.js';
import { test as base } from './fixtures.js';

export const test = base.extend({
  /** `dev(dir, ...args)` opens the page, and `dev.stop()` stops the server early. */
  dev: async ({ page }, use) => {
    let server;
    const dev = async (dir, ...args) => {
      server = await serve(dir, ...args);
      await page.goto(server.url);
      return dir;
    };
    dev.stop = () => server?.stop();
    await use(dev);
    await dev.stop();
  },
});

export const QUICK = { fadeDuration: 0, preferences: { textSpeed: 0 } };

/** Waits until the page has begun its game and is not replaying, and the line has these words. */
export const reads = (page, text) =>
  page.waitForFunction(
    (text) =>
      !document.documentElement.classList.contains('replaying') &&
      !sessionStorage['butai-dev:place'] &&
      window.manager?.dialogue.line?.text.includes(text),
    text,
    { timeout: 20_000 },
  );

export async function advanceTo(page, ...texts) {
  for (const text of texts) {
    await page.evaluate(() => manager.dialogue.advance());
    await reads(page, text);
  }
}

/** Writes files, and waits for the page to load again. */
export const edit = (page, dir, files) =>
  Promise.all([page.waitForEvent('load'), write(dir, files)]);
