// Builds the opening as each novel engine would publish it.
import * as esbuild from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { contents, folder, node } from '../../support/cli.js';
import { compressed } from './host.js';
import { inlineBytes } from './reading.js';
import { build, FLOOR } from './sites.js';
import { opening, pictures } from './story.js';

const file = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** The text of a package's files that match. */
const sources = (dir, pattern) =>
  Object.entries(contents(file(`node_modules/${dir}`)))
    .filter(([name]) => pattern.test(name))
    .map(([, bytes]) => bytes)
    .join('\n');

/** Monogatari imports every icon of Font Awesome. This keeps those that its source names. */
const usedIcons = {
  name: 'used-icons',
  setup: (build) =>
    build.onLoad({ filter: /fontawesome-free[\\/]js[\\/]all\.js$/ }, ({ path }) => {
      const used = sources('@monogatari/core/src', /\.ts$/).match(/(?<=\bfa-)[\w-]+/g);
      const keep = (icon) => (used.some((name) => icon.includes(`"${name}"`)) ? icon : '');
      return {
        contents: fs.readFileSync(path, 'utf8').replace(/^ +"[\w-]+": \[\d+, \d+, \[.*\n/gm, keep),
      };
    }),
};

/** Pixi'VN holds all of PixiJS in one object. This keeps the members that its code names. */
const usedPixi = {
  name: 'used-pixi',
  setup: (build) =>
    build.onLoad({ filter: /pixi-vn[\\/]dist[\\/]pixi[\\/]index\.js$/ }, () => {
      const named = new Set(sources('@drincs/pixi-vn/dist', /\.mjs$/).match(/(?<=\.)\w+/g));
      const members = sources('pixi.js/lib', /^index\.js$/).match(/(?<=^exports\.)\w+/gm);
      const used = members.filter((name) => named.has(name));
      return {
        contents: `import { ${used} } from 'pixi.js'; export * from 'pixi.js';
          export default { ${used} };`,
      };
    }),
};

/** Leaves out what Pixi'VN imports only on demand, and the opening never asks for. */
const neverAsked = {
  name: 'never-asked',
  setup: (build) =>
    build.onResolve(
      { filter: /^pixi\.js$|(WebGLRenderer|WebGPURenderer|webworkerAll)\.mjs$/ },
      ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined),
    ),
};

/** A contender's minified files, by name: game.js, game.css if it has styles, and any chunks. */
async function bundle(name, options) {
  const { outputFiles } = await esbuild.build({
    entryPoints: { game: file(`contenders/${name}.js`) },
    outdir: 'site',
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    define: { OPENING: JSON.stringify(opening), 'process.env.NODE_ENV': '"production"' },
    write: false,
    ...options,
  });
  return Object.fromEntries(outputFiles.map((each) => [path.basename(each.path), each.text]));
}

const page = (head, body) => `<!doctype html><meta charset="utf-8">
<link rel="icon" href="data:,">${head}
<body style="margin:0;background:#000;overflow:hidden">${body}`;

const hints = (kind) =>
  opening.pictures.map(({ src }) => `<link rel="preload" ${kind} href="${src}">`).join('');

const SCRIPT = '<script type="module" src="game.js"></script>';
const BOX_STYLE = `<style>#box{position:fixed;inset:auto 0 0;height:130px;padding:20px 60px;\
background:#000c;color:#fff;font:26px/1.5 sans-serif}</style>`;
const box = (speaker = '', text = '') =>
  `<div id="box"><b id="speaker">${speaker}</b><div id="text">${text}</div></div>`;
const PLAIN_BOX = { speaker: '#speaker', text: '#text' };

const placed = ({ x, y, width, height }) =>
  `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

function byHand() {
  const [first, second] = opening.lines;
  const images = opening.pictures.map((each) => `<img src="${each.src}" style="${placed(each)}">`);
  const script = `<script>onclick=()=>text.textContent=${JSON.stringify(second)}</script>`;
  return { 'index.html': page(BOX_STYLE, images.join('') + box(opening.speaker, first) + script) };
}

/** Its package asks for a fork of random-js from a Git host; package.json gives it npm's instead. */
async function monogatari() {
  const places = ['mira', 'kon'].map(
    (id, index) => `#monogatari [data-character=${id}]{${placed(opening.pictures[index + 1])};\
margin:0;transform:none;max-height:none}`,
  );
  const head = `${SCRIPT}<link rel="stylesheet" href="game.css"><style>${places.join('')}</style>`;
  const body = `<div id="monogatari"><visual-novel><game-screen><dialog-log></dialog-log>\
<text-box></text-box><quick-menu></quick-menu></game-screen></visual-novel></div>`;
  return {
    ...(await bundle('monogatari', { plugins: [usedIcons], external: ['crypto'] })),
    'index.html': page(head + hints('as="image"'), body),
  };
}

async function pixiVN() {
  const head = SCRIPT + BOX_STYLE + hints('as="fetch" crossorigin');
  return {
    ...(await bundle('pixivn', { plugins: [usedPixi, neverAsked] })),
    'index.html': page(head, `<main></main>${box()}`),
  };
}

/** The bytes of the opening's pictures, by path. */
async function images() {
  const all = await pictures('flat');
  return Object.fromEntries(opening.pictures.map(({ src }) => [src, all[src]]));
}

/** Builds a project whose node Start plays over the opening's scene. `files` hold its story, and
 * `keys` are added to project.json. Resolves to the site's `folder`, and its `box` for the reader. */
export async function butaiNovel(files, keys) {
  const objects = opening.pictures.map((picture) => ({ type: 'image', alt: '', ...picture }));
  const project = folder({
    'project.json': {
      start: 'village',
      size: [1280, 720],
      fadeDuration: 0,
      preferences: { textSpeed: 0 },
      story: Object.keys(files).filter((name) => name.endsWith('.yarn')),
      ...keys,
    },
    'scenes/village.json': { dialogue: 'Start', objects },
    ...(await images()),
    ...files,
  });
  return { folder: await build(project), box: { speaker: '[part=speaker]', text: '[part=text]' } };
}

const site = async (files, box) => ({ folder: folder({ ...(await images()), ...files }), box });

export const novelByHand = () => site(byHand(), PLAIN_BOX);

/** The `folder` and the `box` of each contender that is played, by its label. */
export async function novels() {
  const lines = opening.lines.map((line) => `${opening.speaker}: ${line}`);
  return {
    Butai: await butaiNovel({ 'story/main.yarn': node('Start', ...lines) }),
    'Butai, after dice': await butaiNovel({
      'story/main.yarn': node('Start', '<<set $roll = dice(6)>>', ...lines),
    }),
    [FLOOR]: await novelByHand(),
    Monogatari: await site(await monogatari(), { speaker: '[data-ui=who]', text: '[data-ui=say]' }),
    "Pixi'VN": await site(await pixiVN(), PLAIN_BOX),
  };
}

const weigh = (dir, names) =>
  names.reduce((sum, name) => sum + compressed(path.join(dir, name)).length, 0);

/** Narrat's entry, the chunks that it imports at once, and its styles. */
async function narratBytes() {
  const flags = ['OPTIONS_API', 'PROD_DEVTOOLS', 'PROD_HYDRATION_MISMATCH_DETAILS'];
  const files = await bundle('narrat', {
    splitting: true,
    external: ['*.png', '*.svg', '*.webp'],
    define: {
      'process.env.NODE_ENV': '"production"',
      ...Object.fromEntries(flags.map((flag) => [`__VUE_${flag}__`, 'false'])),
    },
  });
  const needed = new Set(['game.js', 'game.css']);
  for (const name of needed)
    for (const [, chunk] of files[name].matchAll(/(?:from|import)"\.\/([^"]+)"/g))
      needed.add(chunk);
  return weigh(folder(files), [...needed]);
}

/** WebGAL is published built: its page's own code, and the script and styles that the page names. */
function webgalBytes() {
  const dist = file('node_modules/webgal-engine/dist');
  const html = fs.readFileSync(path.join(dist, 'index.html'), 'utf8');
  return inlineBytes(html) + weigh(dist, html.match(/assets\/[\w.-]+\.(js|css)/g));
}

/** The bytes of code, after brotli, without which the engines that are not played cannot start. */
export const unplayedBytes = async () => ({ Narrat: await narratBytes(), WebGAL: webgalBytes() });
