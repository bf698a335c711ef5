// Runs the suites that are named (native, node, browser, webkit, package), or all of them.
import fs from 'node:fs';
import path from 'node:path';
import { buildNative } from './cmake.js';
import { root, run } from './shell.js';

const inFolder = (folder: string, pattern: RegExp) =>
  fs
    .readdirSync(path.join(root, folder))
    .filter((name) => pattern.test(name))
    .map((name) => path.join(folder, name));

const suites: Record<string, () => void> = {
  native() {
    buildNative();
    for (const program of inFolder('build/native/tests', /^test_\w+$/)) run(program, []);
  },
  node: () => run('node', ['--test', ...inFolder('tests/node', /\.test\.js$/)]),
  browser: () => run('playwright', ['test', '--config', 'tests/browser']),
  webkit() {
    if (process.platform === 'linux') run('node', ['--test', 'tests/webkit/play.test.js']);
    else console.log("Left out: the WebKit test, which drives Linux's WebKitGTK");
  },
  package: () => run('playwright', ['test', '--config', 'tests/package']),
};

const named = process.argv.slice(2);
for (const [name, suite] of Object.entries(suites))
  if (!named.length || named.includes(name)) suite();
