#!/usr/bin/env node
// The `butai` command. An install from git that ran no scripts has this file, and no dist/.
import fs from 'node:fs';

const cli = new URL('../dist/cli.js', import.meta.url);

if (fs.existsSync(cli)) {
  await import(cli.href);
} else {
  console.error(`Butai has not been built: it was installed from git with --ignore-scripts.
Install it again, and let it build:

  npm uninstall butai
  npm install --ignore-scripts=false THE_SAME_GIT_URL

Or install a tarball from \`npm pack\`, which needs no script.`);
  process.exitCode = 1;
}
