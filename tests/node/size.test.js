import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCENES_ONLY, WITH_DIALOGUE, brotliSize } from '../support/size.js';

test('a project with no dialogue costs at most 65 KB after brotli', (t) => {
  const size = brotliSize(SCENES_ONLY);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 65_000, `${size} bytes`);
});

test('a project with dialogue, its box and its saves costs at most 120 KB after brotli', (t) => {
  const size = brotliSize(WITH_DIALOGUE);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 120_000, `${size} bytes`);
});
