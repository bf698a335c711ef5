import { chromiumOptions, firefoxOptions } from '../support/browsers.js';

export default {
  testDir: '.',
  outputDir: '../../test-results',
  globalSetup: '../support/speakers.js',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: { viewport: { width: 800, height: 450 } },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: chromiumOptions } },
    {
      name: 'firefox',
      testIgnore: 'release.spec.js', // of the release's tests, only storage depends on the browser
      use: { browserName: 'firefox', launchOptions: firefoxOptions },
    },
  ],
};
