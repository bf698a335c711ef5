import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

const program = `
  import { Story } from '${new URL('../../dist/butai.js', import.meta.url)}';
  for (const lines of [400_000, 40_000, 40]) {
    const source = 'title: Start\\n---\\n' + 'Mira: Hello.\\n'.repeat(lines) + '===\\n';
    console.log(await Story.compile({ 'main.yarn': source }).then(() => 'fine', (it) => it.code));
  }`;

test('with 2 MiB of WebAssembly memory, what does not fit is refused and nothing traps', () => {
  const flags = ['--wasm-max-mem-pages=32', '--input-type=module'];
  const printed = execFileSync(process.execPath, flags, { input: program, encoding: 'utf8' });
  assert.equal(printed, 'limit\nlimit\nfine\n');
});
