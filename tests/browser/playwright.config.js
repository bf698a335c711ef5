import { chromiumOptions } from '../support/browsers.js';

export default {
  testDir: '.',
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: { launchOptions: chromiumOptions, viewport: { width: 800, height: 450 } },
};
