// Writes dist/: the wasm, the glue and its types.
import fs from 'node:fs';
import path from 'node:path';
import { bundle, bundleParts } from './bundle.js';
import { buildWasm } from './cmake.js';
import { generateCodes } from './codes.js';
import { finishModule } from './modules.js';
import { root } from './shell.js';
import { writeTypes } from './types.js';

const dist = path.join(root, 'dist');

console.log('Building dist/');
generateCodes();
buildWasm();
const built = path.join(root, 'build/wasm');
const [stage, story, lean] = await Promise.all([
  finishModule(built, 'butai'),
  finishModule(built, 'butai-story'),
  finishModule(built, 'butai-lean'),
]);

fs.rmSync(dist, { recursive: true, force: true });
fs.mkdirSync(path.join(dist, 'lean'), { recursive: true });
fs.copyFileSync(lean.first, path.join(dist, 'lean/butai-story.wasm'));
for (const file of [stage.first, story.first, path.join(built, 'butai-tools.wasm')])
  fs.copyFileSync(file, path.join(dist, path.basename(file)));

await bundleParts({ ...stage.late, ...story.late }, 'dist');
await bundleParts(lean.late, 'dist/lean');
await bundle();

if (!process.argv.includes('--no-types')) await writeTypes();
