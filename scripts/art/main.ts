// Draws and synthesises every picture and sound of the examples.
//
//   npx tsx scripts/art/main.ts            everything
//   npx tsx scripts/art/main.ts mira lake  only files whose path has one of these words
//
// Needs rsvg-convert, cwebp and ffmpeg (on Debian: librsvg2-bin, webp and ffmpeg).
import { fileURLToPath } from 'node:url';
import { join } from 'node:path';
import { home, lake, menu, shrine } from './backdrops.js';
import { type Picture, type Sound, writePicture, writeSound } from './encode.js';
import { forestFar, forestMid, forestNear, forestSky } from './forest.js';
import { kon, KON_MOODS } from './kon.js';
import * as lowWater from './low-water/files.js';
import { mira, MIRA_MOODS, miraBlush, miraFace } from './mira.js';
import * as music from './music.js';
import { basket, orchard, peg, persimmon } from './orchard.js';
import { compass, lanternIcon, logo, needle } from './props.js';

const PICTURES: Picture[] = [
  ['lantern/images/logo', logo, 82],
  ['lantern/images/menu', menu, 87],
  ['lantern/images/forest-sky', forestSky, 80],
  ['lantern/images/forest-far', forestFar, 62, 10],
  ['lantern/images/forest-mid', forestMid, 62, 10],
  ['lantern/images/forest-near', forestNear, 58, 10],
  ['lantern/images/shrine', shrine, 66],
  ['lantern/images/lake', () => lake(false), 74],
  ['lantern/images/lake-lanterns', () => lake(true), 66],
  ['lantern/images/home', home, 68],
  ['lantern/images/mira', mira, 80],
  ...MIRA_MOODS.map((mood): Picture => [
    `lantern/images/mira ${mood}`,
    () => miraFace(mood),
    88,
    100,
  ]),
  ['lantern/images/mira blush', miraBlush, 88, 100],
  ...KON_MOODS.map((mood): Picture => [`lantern/images/kon ${mood}`, () => kon(mood), 74]),
  ['lantern/images/compass', compass, 85],
  ['lantern/images/needle', needle, 85],
  ['lantern/images/lantern', lanternIcon, 85],
  ['orchard/images/day', () => orchard('day'), 74],
  ['orchard/images/dusk', () => orchard('dusk'), 78],
  ['orchard/images/persimmon', persimmon, 88],
  ['orchard/images/peg', peg, 88],
  ['orchard/images/basket', basket, 85],
  ...lowWater.PICTURES,
];

const SOUNDS: Sound[] = [
  ['lantern/audio/theme', music.theme],
  ['lantern/audio/forest', music.forest],
  ['lantern/audio/lake', music.lake],
  ['lantern/audio/chime', music.chime],
  ['lantern/audio/tap', music.tap],
  ['orchard/audio/catch', music.caught],
  ['orchard/audio/miss', music.missed],
  ...lowWater.SOUNDS,
];

const examples = fileURLToPath(new URL('../../examples', import.meta.url));
const words = process.argv.slice(2);
const wanted = (stem: string): boolean =>
  words.length === 0 || words.some((word) => stem.includes(word));

for (const [stem, draw, quality, edges = 30] of PICTURES.filter(([name]) => wanted(name))) {
  writePicture(join(examples, stem), draw(), quality, edges);
  console.log(stem);
}
for (const [stem, play] of SOUNDS.filter(([name]) => wanted(name))) {
  writeSound(join(examples, stem), play());
  console.log(stem);
}
