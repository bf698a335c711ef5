// The package as others get it: packed, installed from git, bundled, and linked with their C.
import { headlessChromiumOptions } from '../support/browsers.js';

export default {
  testDir: '.',
  outputDir: '../../test-results/package',
  workers: 5, // one for each file, so that no build of the core is left to run alone at the end
  timeout: 900_000, // some of these compile the core
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: headlessChromiumOptions, viewport: { width: 800, height: 450 } },
};
