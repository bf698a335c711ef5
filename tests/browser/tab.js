// The fixtures, with a `page` that passes from test to test. Opening a tab costs several times what
// most tests do. Each test still has a new document, and an origin of its own, and so empty storage.
import { test as base } from './fixtures.js';

export { expect, picture } from './fixtures.js';

/** The methods of a page whose effects outlast a navigation. */
const LASTING = [
  'addInitScript',
  'emulateMedia',
  'exposeBinding',
  'exposeFunction',
  'route',
  'setViewportSize',
];

/** A tab that knows whether a test has changed it for good. */
async function openTab(browser) {
  const tab = { page: await browser.newPage(), changed: false };
  const watch = (owner, name) => {
    const method = owner[name].bind(owner);
    owner[name] = (...args) => {
      tab.changed = true;
      return method(...args);
    };
  };
  for (const name of LASTING) watch(tab.page, name);
  watch(tab.page.clock, 'install');
  return tab;
}

/** The tabs that await a test, by the options that they were opened with. */
const idle = new Map();

export const test = base.extend({
  page: async ({ browser, browserName, hasTouch, viewport }, use) => {
    const kind = JSON.stringify([browserName, hasTouch, viewport]);
    const tab = idle.get(kind) ?? (await openTab(browser));
    idle.delete(kind);
    await use(tab.page);
    if (tab.changed) return tab.page.close();
    for (const event of ['console', 'pageerror']) tab.page.removeAllListeners(event);
    // Firefox may refuse to leave a page that is still loading. That tab is not passed on.
    await tab.page.goto('about:blank').then(
      () => idle.set(kind, tab),
      () => tab.page.close(),
    );
  },
});
