// The static checks, over all code, tests too.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildNative } from './cmake.js';
import { root, run, tracked } from './shell.js';

function tidy(): void {
  buildNative();
  const list = path.join(root, 'build/native/tidy.txt');
  fs.writeFileSync(list, tracked('*.c').join('\n'));
  // A file that only the wasm build compiles borrows the flags of its nearest neighbour.
  const command = 'clang-tidy --quiet -p build/native --extra-arg=-Wno-unknown-attributes';
  run('sh', ['-c', `xargs -P ${os.availableParallelism()} -n 4 ${command} < "${list}"`], {
    quiet: true,
  });
}

const checks: Record<string, () => void> = {
  'clang-format': () => run('clang-format', ['--dry-run', '--Werror', ...tracked('*.c', '*.h')]),
  prettier: () =>
    run('prettier', ['--check', ...tracked('*.ts', '*.js', '*.css')], { quiet: true }),
  eslint: () => run('eslint', ['--max-warnings', '0', '.']),
  tsc: () => run('tsc', ['-p', '.']),
  'clang-tidy': tidy,
};

const named = process.argv.slice(2);
for (const [name, check] of Object.entries(checks)) {
  if (named.length && !named.includes(name)) continue;
  console.log(`Checking with ${name}`);
  check();
}
