// The two CMake builds: WebAssembly for the package, and native for the tests.
import fs from 'node:fs';
import path from 'node:path';
import { root, run } from './shell.js';

function build(folder: string, configure: string, args: string[]): void {
  if (!fs.existsSync(path.join(root, folder, 'build.ninja')))
    run(configure, [...args, '-G', 'Ninja', '-S', '.', '-B', folder], { quiet: true });
  run('cmake', ['--build', folder], { quiet: true });
}

export const buildWasm = () => build('build/wasm', 'emcmake', ['cmake']);
export const buildNative = () => build('build/native', 'cmake', ['-DBUTAI_TESTS=ON']);
