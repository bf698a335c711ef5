// Checks that a contender really shows a scene.
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { output } from './case.js';
import { FLOOR } from './sites.js';

const TILE = 80;
/** Scaling differs between renderers by a few levels of 255, and a missing picture by dozens. */
const TOLERANCE = 8;

function worstTile(a, b) {
  const sums = new Map();
  for (let at = 0; at < a.data.length; at++) {
    const [x, y] = [(at >> 2) % a.width, (at >> 2) / a.width];
    const tile = Math.floor(x / TILE) * TILE + Math.floor(y / TILE);
    sums.set(tile, (sums.get(tile) ?? 0) + Math.abs(a.data[at] - b.data[at]));
  }
  return Math.max(...sums.values()) / (TILE * TILE * 3);
}

/** Keeps each label's screenshot in build/bench, and throws if one is unlike the floor's. */
export function requireAlike(name, screenshots) {
  const floor = PNG.sync.read(screenshots[FLOOR]);
  for (const [label, bytes] of Object.entries(screenshots)) {
    const file = path.join(output, `${name} ${label}.png`);
    fs.writeFileSync(file, bytes);
    const difference = worstTile(floor, PNG.sync.read(bytes));
    if (difference > TOLERANCE)
      throw new Error(`${label} does not show the scene (off by ${difference}); see ${file}`);
  }
}
