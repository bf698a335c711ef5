import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCENES_ONLY, brotliSize } from '../support/size.js';

test('a project with no dialogue costs at most 60 KB after brotli', (t) => {
  const size = brotliSize(SCENES_ONLY);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 60_000, `${size} bytes`);
});
