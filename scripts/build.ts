// Writes dist/: the wasm, the glue and its types.
import fs from 'node:fs';
import path from 'node:path';
import { bundle } from './bundle.js';
import { buildWasm } from './cmake.js';
import { generateCodes } from './codes.js';
import { root } from './shell.js';
import { shrink } from './shrink.js';
import { writeTypes } from './types.js';

const dist = path.join(root, 'dist');
const forPlayers = ['butai.wasm', 'butai-story.wasm'];

console.log('Building dist/');
generateCodes();
buildWasm();

fs.rmSync(dist, { recursive: true, force: true });
fs.mkdirSync(dist);
for (const file of fs.readdirSync(path.join(root, 'build/wasm')))
  if (file.endsWith('.wasm')) {
    const built = path.join(root, 'build/wasm', file);
    fs.copyFileSync(forPlayers.includes(file) ? shrink(built) : built, path.join(dist, file));
  }

await bundle();

if (!process.argv.includes('--no-types')) await writeTypes();
