import { onPath } from '../../scripts/shell.js';

/** For Playwright's launch(). Chromium's own traffic is turned off: the tests need none. */
export const chromiumOptions = {
  executablePath: process.env.BUTAI_CHROMIUM ?? onPath('chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};
