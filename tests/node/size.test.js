import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCENES_ONLY, WITH_DIALOGUE, brotliSize } from '../support/size.js';

test('a project with no dialogue costs at most 60 KB after brotli', (t) => {
  const size = brotliSize(SCENES_ONLY);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 60_000, `${size} bytes`);
});

test('a project with dialogue, its box and its saves costs at most 100 KB after brotli', (t) => {
  const size = brotliSize(WITH_DIALOGUE);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 100_000, `${size} bytes`);
});
