// Bundles web/ into dist/.
//
// butai.js stands alone, so that it costs one request. Every other bundle is loaded on first use or
// by choice, and imports the public classes from butai.js instead of holding second copies.
import * as esbuild from 'esbuild';
import fs from 'node:fs';
import { root } from './shell.js';

const companions = { shell: 'web/shell/main.ts' };

/** Imports a style sheet as its minified text, for a shadow root to adopt. */
const cssAsText: esbuild.Plugin = {
  name: 'css-as-text',
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = fs.readFileSync(path, 'utf8');
      const { code } = await esbuild.transform(source, { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    }),
};

const sharedClasses: esbuild.Plugin = {
  name: 'shared-classes',
  setup: (build) =>
    build.onResolve({ filter: /^(\.\.\/)+(index|error)\.js$/ }, () => ({
      path: './butai.js',
      external: true,
    })),
};

const common = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
} satisfies esbuild.BuildOptions;

export async function bundle(): Promise<void> {
  await esbuild.build({ ...common, entryPoints: { butai: 'web/index.ts' }, plugins: [cssAsText] });
  await esbuild.build({ ...common, entryPoints: companions, plugins: [cssAsText, sharedClasses] });
}
