// Runs the simulator optimised and without sanitizers: `npm run simulate -- COUNT [FIRST]`.
import { buildSimulator } from './cmake.js';
import { run } from './shell.js';

buildSimulator();
run('build/sim/tests/test_sim', process.argv.length > 2 ? process.argv.slice(2) : ['1000000']);
