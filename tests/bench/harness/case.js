// Runs a case in a process of its own, so that its time limit holds and it leaves nothing behind.
//
// A case's module exports:
//   title, method  a heading, and a paragraph of Markdown on how it measures
//   limit          the seconds that it may take
//   run()          resolves to a list of measures, each
//     { name, unit,
//       samples: { Butai: [1.2, 1.3], Phaser: [9, 8] },  a list, or one number, for each label
//       targets: [{ text, met }],                        optional
//       chart: true }                                    optional: it is a panel of the chart
import { fork } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../../../scripts/shell.js';

/** Where sites, screenshots and the latest results are kept. */
export const output = path.join(root, 'build/bench');
export const resultFile = (name) => path.join(output, `${name}.json`);

const self = fileURLToPath(import.meta.url);
const load = (name) => import(`../${name}.js`);

/** Resolves to { name, title, method, measures, seconds, load }, with `error` if it failed. */
export async function runCase(name) {
  const { title, method, limit } = await load(name);
  const began = performance.now();
  const child = fork(self, [name], { execArgv: ['--expose-gc'], timeout: limit * 1000 });
  let measures;
  child.on('message', (message) => (measures = message));
  await new Promise((resolve) => child.on('close', resolve));
  const seconds = (performance.now() - began) / 1000;
  const result = { name, title, method, measures, seconds, load: os.loadavg()[0] };
  fs.mkdirSync(output, { recursive: true });
  fs.rmSync(resultFile(name), { force: true });
  if (!measures)
    return { ...result, measures: [], error: child.killed ? `took over ${limit} s` : 'failed' };
  fs.writeFileSync(resultFile(name), JSON.stringify(result));
  return result;
}

async function runHere(name) {
  // Exiting, rather than being killed, lets Playwright close its browser.
  process.on('SIGTERM', () => process.exit(1));
  const { run } = await load(name);
  process.send(await run(), () => process.exit());
}

// Not awaited: a case may import this module, and would then wait for itself.
if (process.argv[1] === self) void runHere(process.argv[2]);
