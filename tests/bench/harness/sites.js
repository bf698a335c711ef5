// Builds the story as each contender would publish it, and hosts it.
import * as esbuild from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { butai, folder } from '../../support/cli.js';
import { Host } from './host.js';
import { mapValues } from './samples.js';
import { pictures, scenes } from './story.js';

export const FLOOR = 'By hand';
export const PEERS = ['Phaser', 'Excalibur', 'KAPLAY'];

/** Does what Phaser's own build does, with WebGL left out. */
const phaserSwitches = {
  name: 'phaser-switches',
  setup: (build) =>
    build.onLoad({ filter: /phaser[\\/]src[\\/].*\.js$/ }, ({ path }) => ({
      contents: fs
        .readFileSync(path, 'utf8')
        .replace(/typeof (CANVAS_RENDERER|FEATURE_SOUND)\b/g, 'true')
        .replace(/typeof (WEBGL_RENDERER|WEBGL_DEBUG|PLUGIN_\w+)\b/g, 'false'),
    })),
};

/** One minified script with only what `entry` uses. `entry` has the contender's module as `own`. */
export async function script(label, entry) {
  const name = label === FLOOR ? 'floor' : label.toLowerCase();
  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: `import * as own from './${name}.js'; ${entry}`,
      resolveDir: fileURLToPath(new URL('../contenders', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    define: { SCENES: JSON.stringify(scenes), global: 'window' },
    plugins: [phaserSwitches],
    write: false,
  });
  return outputFiles[0].text;
}

export const player = (label) =>
  script(label, `import { play } from './player.js'; play(own.start);`);

export const pageWith = (head) => `<!doctype html><meta charset="utf-8">
<link rel="icon" href="data:,">${head}
<body style="margin:0;background:#000;overflow:hidden"><main></main>
<div id="curtain" style="position:fixed;inset:0;background:#000;opacity:0"></div>`;

/** Each has the hints that Butai's page has. The floor's script is small enough to be in its page. */
async function rivalSite(label, images) {
  const code = await player(label);
  const hints = scenes.village.map(({ src }) => `<link rel="preload" as="image" href="${src}">`);
  const tag = `<script type="module"${label === FLOOR ? `>${code}` : ' src="game.js">'}</script>`;
  const page = pageWith(tag + hints.join(''));
  return folder({ ...images, 'game.js': code, 'index.html': page });
}

/** The story as Butai's files. A click anywhere leads to the next scene. */
export function projectFiles(keys) {
  const names = Object.keys(scenes);
  const files = names.map((name, index) => {
    const images = scenes[name].map((picture) => ({ type: 'image', alt: '', ...picture }));
    const action = `[SwitchScene(${names[(index + 1) % names.length]})]`;
    const onward = { type: 'button', alt: 'Go on', width: 1280, height: 720, opacity: 0, action };
    return [`scenes/${name}.json`, { objects: [...images, onward] }];
  });
  const project = { start: names[0], size: [1280, 720], fadeDuration: 0, ...keys };
  return { 'project.json': project, ...Object.fromEntries(files) };
}

/** Runs `butai build`, and gives the site's folder. */
export async function build(project) {
  const out = path.join(folder(), 'site');
  const { status, stderr } = await butai(project, 'build', '--out', out);
  if (status) throw new Error(stderr);
  return out;
}

/** A host for each contender, by its label. `keys` are added to Butai's project.json. */
export async function hosts(weight, keys) {
  const images = await pictures(weight);
  const sites = { Butai: await build(folder({ ...images, ...projectFiles(keys) })) };
  for (const label of [FLOOR, ...PEERS]) sites[label] = await rivalSite(label, images);
  return settled(mapValues(sites, Host.of));
}

/** An object of promises as one of their values. */
export const settled = async (promises) =>
  Object.fromEntries(
    await Promise.all(Object.entries(promises).map(async ([key, value]) => [key, await value])),
  );
