// Runs the simulator optimised, without sanitizers and on every core:
// `npm run simulate -- COUNT [FIRST]`.
import os from 'node:os';
import { buildSimulator } from './cmake.js';
import { run } from './shell.js';

const [count = '1000000', first = '0'] = process.argv.slice(2);
buildSimulator();
run('build/simulator/tests/test_sim', [count, first, String(os.availableParallelism())]);
