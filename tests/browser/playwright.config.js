import os from 'node:os';
import { firefoxOptions, headlessChromiumOptions } from '../support/browsers.js';

// Two of each browser on two cores too, since a test spends much of its time waiting for frames and
// fades. The browsers run side by side, so that neither is started more often than that.
const workers = Math.max(2, Math.ceil(os.availableParallelism() / 2));

export default {
  testDir: '.',
  outputDir: '../../test-results',
  globalSetup: '../support/speakers.js',
  fullyParallel: true,
  workers: 2 * workers,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: { viewport: { width: 800, height: 450 } },
  projects: [
    {
      name: 'chromium',
      workers,
      use: { browserName: 'chromium', launchOptions: headlessChromiumOptions },
    },
    {
      name: 'firefox',
      workers,
      // A test belongs in logic/ if no browser can change its outcome: it gives no input, and asks
      // nothing of pixels, layout, sound, storage or the network. So it is with the release's tests,
      // but for that of storage.
      testIgnore: ['**/browser/logic/**', 'release.spec.js'],
      use: { browserName: 'firefox', launchOptions: firefoxOptions },
    },
  ],
};
