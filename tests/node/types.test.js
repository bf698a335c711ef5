import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../support/server.js';

const FLAGS =
  '--ignoreConfig --noEmit --strict --module nodenext --resolveJsonModule --lib es2022,dom';

// Apart, since the second's names are merged into the package's.
for (const file of ['ordinary', 'strict'])
  test(`TypeScript accepts ${file} code, and refuses its mistakes`, () => {
    const args = ['node_modules/typescript/bin/tsc', `tests/node/types/${file}.ts`];
    const { status, stdout } = spawnSync('node', [...args, ...FLAGS.split(' ')], { cwd: root });
    assert.deepEqual([String(stdout), status], ['', 0]);
  });
