// Checks that a contender really shows a scene.
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { output } from './case.js';
import { FLOOR } from './sites.js';

const TILE = 80;
/** Scaling differs between renderers by a few levels of 255, and a missing picture by dozens. */
const TOLERANCE = 8;
/** Letters cover at least this share of their word's box, and stand out by so many levels. */
const INK = { share: 0.03, contrast: 48 };

function worstTile(a, b, rows) {
  const sums = new Map();
  for (let at = 0; at < rows * a.width * 4; at++) {
    const [x, y] = [(at >> 2) % a.width, (at >> 2) / a.width];
    const tile = Math.floor(x / TILE) * TILE + Math.floor(y / TILE);
    sums.set(tile, (sums.get(tile) ?? 0) + Math.abs(a.data[at] - b.data[at]));
  }
  return Math.max(...sums.values()) / (TILE * TILE * 3);
}

/** Keeps each label's screenshot in build/bench, and throws if one is unlike the floor's.
 * With `rows`, only so many from the top are compared. */
export function requireAlike(name, screenshots, rows) {
  const floor = PNG.sync.read(screenshots[FLOOR]);
  for (const [label, bytes] of Object.entries(screenshots)) {
    const file = path.join(output, `${name} ${label}.png`);
    fs.writeFileSync(file, bytes);
    const difference = worstTile(floor, PNG.sync.read(bytes), rows ?? floor.height);
    if (difference > TOLERANCE)
      throw new Error(`${label} does not show the scene (off by ${difference}); see ${file}`);
  }
}

/** Whether something is drawn in a box of one screenshot that the other lacks. */
function hasInk(a, b, { left, top, right, bottom }) {
  let inked = 0;
  for (let y = Math.ceil(top); y < bottom; y++)
    for (let x = Math.ceil(left); x < right; x++) {
      const green = (y * a.width + x) * 4 + 1;
      if (Math.abs(a.data[green] - b.data[green]) > INK.contrast) inked++;
    }
  return inked > INK.share * (right - left) * (bottom - top);
}

/** Those of `words`, each with its box, that do not show. `bare` is the screenshot without them. */
export function unseen(words, screenshot, bare) {
  const [a, b] = [screenshot, bare].map((bytes) => PNG.sync.read(bytes));
  return words.filter(({ box }) => !hasInk(a, b, box)).map(({ word }) => word);
}
