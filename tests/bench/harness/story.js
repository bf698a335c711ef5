// The three scenes that every contender plays: a backdrop and two characters from the example.
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../../scripts/shell.js';
import { newPage } from './browser.js';
import { output } from './case.js';

const scene = (backdrop, mira, kon) => [
  { src: `images/${backdrop}.webp`, x: 0, y: 0, width: 1280, height: 720 },
  { src: `images/mira-${mira}.webp`, x: 220, y: 147, width: 373, height: 573 },
  { src: `images/kon-${kon}.webp`, x: 720, y: 253, width: 373, height: 467 },
];

export const scenes = {
  village: scene('menu', 'calm', 'calm'),
  shrine: scene('shrine', 'worried', 'sly'),
  lake: scene('lake', 'smile', 'sad'),
};

/** The example's flat art is unusually small. Grain gives a backdrop the weight of a painting. */
export const WEIGHTS = ['flat', 'painted'];

async function addGrain(base64) {
  const image = Object.assign(new Image(), { src: `data:image/webp;base64,${base64}` });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);
  for (let at = 0, random = 1; at < pixels.data.length; at += 4) {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    for (const channel of [0, 1, 2]) pixels.data[at + channel] += (random / 2 ** 32 - 0.5) * 20;
  }
  context.putImageData(pixels, 0, 0);
  return canvas.toDataURL('image/webp', 0.8).split(',')[1];
}

async function painted(flat, name) {
  const kept = path.join(output, 'painted', name);
  if (fs.existsSync(kept)) return fs.readFileSync(kept);
  const page = await newPage();
  const bytes = Buffer.from(await page.evaluate(addGrain, flat.toString('base64')), 'base64');
  await page.close();
  fs.mkdirSync(path.dirname(kept), { recursive: true });
  fs.writeFileSync(kept, bytes);
  return bytes;
}

/** The bytes of each picture, by its path. */
export async function pictures(weight) {
  const files = {};
  for (const { src, x } of Object.values(scenes).flat()) {
    const flat = fs.readFileSync(path.join(root, 'tests/release/lantern', src.replace('-', ' ')));
    files[src] = weight === 'painted' && !x ? await painted(flat, path.basename(src)) : flat;
  }
  return files;
}

/** What the novel engines tell, over the first scene. */
export const opening = {
  pictures: scenes.village,
  speaker: 'Mira',
  lines: [
    'The last ferry has gone, and the lanterns are still dark.',
    'Then we shall have to walk around the lake.',
  ],
};
