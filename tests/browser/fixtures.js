import { test as base, expect } from '@playwright/test';
import fs from 'node:fs';
import { Server } from '../support/server.js';

export { expect };

const pageHtml = fs.readFileSync(new URL('../support/page.html', import.meta.url));

/** A picture of one colour. */
export const picture = (fill, width = 800, height = 450) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${fill}"/></svg>`;

/** What Firefox tells as the page's errors, though nothing threw: requests that failed, and the
 * policy's refusal of the `body {}` that Playwright adds for a screenshot. */
const NOTICES =
  /^The Same Origin Policy|^Loading module from|sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT/;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  server: async ({}, use) => {
    const server = await new Server().listen();
    await use(server);
    server.close();
  },

  /** `open(files, project)` serves the files under story/ with a project.json, and opens the page
   * of tests/support/page.js under the strict policy. An uncaught error fails the test. */
  open: async ({ page, server }, use) => {
    const uncaught = [];
    page.on('pageerror', ({ message }) => NOTICES.test(message) || uncaught.push(message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && uncaught.push(message.text()),
    );
    await use(async (files = {}, project = {}) => {
      const all = {
        'project.json': { start: 'a', size: [800, 450], fadeDuration: 0, ...project },
        ...files,
      };
      server.files(
        Object.fromEntries(Object.entries(all).map(([name, body]) => [`story/${name}`, body])),
      );
      server.files({ 'index.html': pageHtml });
      await page.goto(`${server.url}index.html`);
    });
    expect(uncaught).toEqual([]);
  },
});
