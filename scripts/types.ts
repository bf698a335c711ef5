// Writes dist/types: one file for each entry, holding only what its exports lead to.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Plugin, rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { root, run } from './shell.js';

const entries = [
  { name: 'index', source: 'index', bundle: 'butai' },
  { name: 'element', source: 'element/index', bundle: 'butai-element' },
];

/** The plug-in exports every class as a value, even one that is exported as a type alone. */
const onlyValues = (values: object): Plugin => ({
  name: 'only-values',
  renderChunk: (code) =>
    code.replace(/^export \{ (.*) \};$/m, (_, list: string) => {
      const names = list.split(', ').map((name) => (name in values ? name : `type ${name}`));
      return `export { ${names.join(', ')} };`;
    }),
});

export async function writeTypes(): Promise<void> {
  const emitted = path.join(root, 'build/types');
  fs.rmSync(emitted, { recursive: true, force: true });
  run('tsc', ['-p', 'web']);
  for (const { name, source, bundle } of entries) {
    const values = (await import(
      pathToFileURL(path.join(root, `dist/${bundle}.js`)).href
    )) as object;
    const build = await rollup({
      input: path.join(emitted, `${source}.d.ts`),
      external: (id) => name !== 'index' && id === '../index.js',
      makeAbsoluteExternalsRelative: false,
      plugins: [dts(), onlyValues(values)],
    });
    const file = path.join(root, `dist/types/${name}.d.ts`);
    await build.write({ file, paths: { '../index.js': './index.js' } });
  }
}
