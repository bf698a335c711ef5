import { findChromium, findFirefox, findHeadlessChromium } from '../../scripts/shell.js';

/** For Playwright's launch(). Chromium's own traffic is turned off: the tests need none. */
export const chromiumOptions = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};

/** The same for the tests, which need not pay for a whole browser as the benchmarks must. */
export const headlessChromiumOptions = {
  ...chromiumOptions,
  executablePath: findHeadlessChromium(),
};

/** The same for a stock Firefox, which Playwright drives through WebDriver BiDi. That works with
 * Playwright 1.63; later ones send commands that Firefox ESR lacks. */
export const firefoxOptions = {
  channel: 'moz-firefox',
  executablePath: findFirefox(),
  // Firefox would else draw its toolbars, and keep a history and spare pages at hand.
  args: ['--kiosk'],
  firefoxUserPrefs: {
    'places.history.enabled': false,
    'browser.newtab.preload': false,
    'dom.ipc.processPrelaunch.enabled': false,
  },
};
