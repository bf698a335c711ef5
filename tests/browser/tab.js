// The fixtures, with a `page` that passes from test to test. Opening a tab costs several times what
// most tests do, and even a visit to about:blank costs as much as one. So a test finds the last one's
// document in the tab, and replaces it with its own, whose origin is new and so has empty storage.
import { test as base } from './fixtures.js';

export { expect, picture } from './fixtures.js';

/** What a test may hear of its own documents, and must not of the one that it found. */
const REPORTS = ['console', 'pageerror'];

/** Calls `then` with the result of each call of a method. */
function after(owner, name, then) {
  const method = owner[name].bind(owner);
  owner[name] = async (...args) => {
    const result = await method(...args);
    then(result);
    return result;
  };
}

/** A page that keeps track of what a test does to it that would outlast a navigation. */
class Tab {
  /** False after a change that cannot be undone. */
  reusable = true;
  #undoings = [];
  #muted = true;

  constructor(page) {
    this.page = page;
    const size = page.viewportSize();
    const resize = page.setViewportSize.bind(page);
    after(page, 'setViewportSize', () => this.#undoings.push(() => resize(size)));
    for (const name of ['addInitScript', 'exposeBinding', 'exposeFunction', 'route'])
      after(page, name, (added) => this.#undoings.push(() => added.dispose()));
    after(page, 'emulateMedia', () => (this.reusable = false));
    after(page.clock, 'install', () => (this.reusable = false));

    const emit = page.emit.bind(page);
    page.emit = (event, ...args) => {
      if (event === 'framenavigated') this.#muted = false;
      return !(this.#muted && REPORTS.includes(event)) && emit(event, ...args);
    };
  }

  async reset() {
    for (const event of REPORTS) this.page.removeAllListeners(event);
    this.#muted = true;
    // A game that was left running would take the processor from the tests that use other tabs.
    await this.page.evaluate(() => window.manager?.destroy());
    for (const undo of this.#undoings.splice(0)) await undo();
  }
}

/** The tabs that await a test, by the options that they were opened with. */
const idle = new Map();

export const test = base.extend({
  page: async ({ browser, browserName, hasTouch, viewport }, use) => {
    const kind = JSON.stringify([browserName, hasTouch, viewport]);
    const tab = idle.get(kind) ?? new Tab(await browser.newPage());
    idle.delete(kind);
    // In Firefox only the newest window has the focus, and a stage takes keys only in one that has.
    if (browserName === 'firefox') await tab.page.bringToFront();
    await use(tab.page);
    if (!tab.reusable) return tab.page.close();
    await tab.reset().then(
      () => idle.set(kind, tab),
      () => tab.page.close(),
    );
  },
});
