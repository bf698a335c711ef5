// Bundles web/ into dist/.
//
// butai.js stands alone, so that it costs one request. Every other bundle is loaded on first use or
// by choice, and imports the public classes from butai.js instead of holding second copies.
import * as esbuild from 'esbuild';
import fs from 'node:fs';
import { minify } from 'terser';
import { OLDEST_BROWSERS } from '../web/browsers.js';
import { LATE_PARTS } from './modules.js';
import { root } from './shell.js';

const companions = {
  'butai-buttons': 'web/buttons/main.ts',
  'butai-cinema': 'web/cinema/main.ts',
  'butai-dialogue': 'web/dialogue/main.ts',
  'butai-element': 'web/element/index.ts',
  'butai-gallery': 'web/gallery/main.ts',
  'butai-gamepad': 'web/gamepad/main.ts',
  'butai-layout': 'web/layout/main.ts',
  'butai-menu': 'web/menu/main.ts',
  'butai-offline': 'web/offline/main.ts',
  'butai-opening': 'web/opening/main.ts',
  'butai-pages': 'web/pages/main.ts',
  'butai-scene-page': 'web/scene-page/main.ts',
  'butai-sound': 'web/sound/main.ts',
  'butai-speech': 'web/speech/main.ts',
  'butai-story': 'web/story/main.ts',
  dev: 'web/dev/main.ts',
};

/** The late parts that bring some glue along. */
const partEntries: Record<string, string> = {
  'butai-late': 'web/late/main.ts',
  'butai-story-load': 'web/late/story-load.ts',
};

const browsers = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.toLowerCase() + version,
);

/** Imports a style sheet as its minified text, for a shadow root to adopt. Its nested rules are
 * flattened, as the oldest browsers would drop them. */
const cssAsText: esbuild.Plugin = {
  name: 'css-as-text',
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const source = fs.readFileSync(path, 'utf8');
      const { code } = await esbuild.transform(source, {
        loader: 'css',
        minify: true,
        target: browsers,
      });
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

/** Leaves `import('../menu/main.js')` as a literal path, which the user's own bundler can follow. */
const lazyCompanions: esbuild.Plugin = {
  name: 'lazy-companions',
  setup: (build) =>
    build.onResolve(
      {
        filter:
          /^(\.\.\/)+(buttons|cinema|dialogue|gallery|gamepad|late|layout|menu|offline|opening|pages|scene-page|sound|speech|story)\/main\.js$/,
      },
      ({ path }) => ({
        path: `./butai-${path.split('/').at(-2)}.js`,
        external: true,
      }),
    ),
};

/** The same for `import('part:actions')`, which is the late part in butai-actions.js. */
const lateParts: esbuild.Plugin = {
  name: 'late-parts',
  setup: (build) =>
    build.onResolve({ filter: /^part:/ }, ({ path }) => {
      const name = path.replace('part:', 'butai-');
      if (!Object.values(LATE_PARTS).some((parts) => name in parts))
        throw new Error(`${name} is not among the late parts of scripts/modules.ts`);
      return { path: `./${name}.js`, external: true };
    }),
};

const LANGUAGES = 'web/words/languages';

/** The same for the interface's words in one language. The command only needs their names. */
const lazyWords: esbuild.Plugin = {
  name: 'lazy-words',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/languages\// }, ({ path }) => ({
      path: path.replace('languages/', 'butai-words-'),
      external: true,
    })),
};

const common = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minifySyntax: true,
} satisfies esbuild.BuildOptions;

/** Tells users' bundlers to leave alone the import() of a project's script. Terser would lose these
 * comments, so they are written after it. */
const forBundlers = (code: string) =>
  code.replace(/\bimport\((?!["'])/g, 'import(/*@vite-ignore*//*webpackIgnore:true*/');

/** esbuild bundles, and Terser then finds another 3% for the player. */
async function write(options: esbuild.BuildOptions): Promise<void> {
  const { outputFiles } = await esbuild.build({ ...common, ...options, write: false });
  for (const { path, text } of outputFiles) {
    const { code = '' } = await minify(text, {
      module: true,
      ecma: 2020,
      compress: { passes: 2, hoist_funs: true },
    });
    fs.writeFileSync(path, forBundlers(code));
  }
}

/** `parts` has the file of each late part, by the name of the script that it travels in. */
export async function bundleParts(parts: Record<string, string>, outdir: string): Promise<void> {
  for (const [name, file] of Object.entries(parts))
    await write({
      outdir,
      entryPoints: { [name]: partEntries[name] ?? 'web/late/link.ts' },
      define: { LATE_PART: JSON.stringify(fs.readFileSync(file, 'base64')) },
    });
}

export async function bundle(): Promise<void> {
  await write({
    entryPoints: { butai: 'web/index.ts' },
    plugins: [cssAsText, lazyCompanions, lateParts],
  });
  await write({
    entryPoints: companions,
    plugins: [cssAsText, lazyCompanions, lateParts, lazyWords, sharedClasses],
  });
  await write({
    entryPoints: fs.readdirSync(`${root}/${LANGUAGES}`).map((file) => `${LANGUAGES}/${file}`),
    entryNames: 'butai-words-[name]',
    charset: 'utf8',
  });
  // Classic scripts, which still run in a page that was opened as a file, and in a browser
  // that is too old for the rest.
  await write({
    entryPoints: {
      shell: 'web/shell/main.ts',
      site: 'web/site/main.ts',
      'butai-worker': 'web/offline/worker.ts',
    },
    format: 'iife',
    target: 'es2020',
    plugins: [cssAsText, lazyCompanions, lazyWords, sharedClasses],
  });
  await esbuild.build({
    ...common,
    entryPoints: { cli: 'web/cli/main.ts', 'cli-frame': 'web/cli/frame/worker.ts' },
    platform: 'node',
    packages: 'external',
    plugins: [lazyWords],
  });
}
