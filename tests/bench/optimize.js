import fs from 'node:fs';
import path from 'node:path';
import { findRenpyGame } from '../../scripts/shell.js';
import { butai, contents, folder, node, story, write } from '../support/cli.js';
import { lobster } from '../support/paintings.js';
import { atMost, median } from './harness/samples.js';

export const title = 'Optimizing a build';
export const method = `The pictures are those of Ren'Py's sample game The Question, from Debian's \`renpy-thequestion\`: its
backdrops and sprites, and those of its interface. A story of 300 lines shows them, in a font of its own.
\`butai build\` runs with \`optimize\` and no cache, and again after one line has changed. The times are by
the clock, from the command's start to its end.`;
export const limit = 240;

const ROUNDS = 3;

const yarn = (last) =>
  node(
    'Start',
    '<<Cut meadow>>',
    '<<Show sylvie smile>>',
    ...Array.from({ length: 299 }, (_, n) => `Sylvie: This is line number ${n}.`),
    last,
  );

const KEYS = {
  optimize: true,
  size: [1280, 720],
  backgrounds: 'images/bg {}.jpg',
  characters: { sylvie: { image: 'images/sylvie green {}.png' } },
  fonts: [{ family: 'Story', src: 'story.woff' }],
};

async function timedBuild(dir, site) {
  const began = performance.now();
  const { status, stderr } = await butai(dir, 'build', '--out', site);
  if (status) throw new Error(stderr);
  return performance.now() - began;
}

function bytes(name, originals, published) {
  const publishedAs = (file) => Object.keys(published).find((it) => `/${it}`.endsWith(`/${file}`));
  const total = (files) => files.reduce((sum, file) => sum + file.length, 0);
  const before = total(originals.map(([, file]) => file));
  const after = total(originals.map(([file]) => published[publishedAs(file)]));
  return {
    name,
    unit: 'bytes',
    samples: { before, after },
    targets: [atMost('at most 30% of their bytes', (100 * after) / before, 30)],
  };
}

export async function run() {
  const game = findRenpyGame('the_question');
  if (!game) throw new Error('Set BUTAI_RENPY to the folder that holds the_question');
  const pictures = fs
    .readdirSync(game, { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => /^(images|gui)\/.*\.(png|jpg)$/.test(file))
    .map((file) => [file, fs.readFileSync(path.join(game, file))]);
  const files = { ...Object.fromEntries(pictures), 'story.woff': lobster('latin-400-normal.woff') };

  const [first, second] = [[], []];
  const site = folder();
  for (let round = 0; round < ROUNDS; round++) {
    const dir = story(yarn('Will you?'), files, KEYS);
    first.push(await timedBuild(dir, site));
    write(dir, { 'main.yarn': yarn('Sylvie: Yes — of course I will!') });
    second.push(await timedBuild(dir, site));
  }
  const published = contents(site);
  const ofStory = pictures.filter(([file]) => file.startsWith('images/'));
  return [
    bytes(`All ${pictures.length} pictures`, pictures, published),
    bytes(`The ${ofStory.length} backdrops and sprites`, ofStory, published),
    {
      name: 'A build',
      unit: 'ms',
      samples: { first, 'after one line changes': second },
      targets: [atMost('the second takes at most a tenth', median(second) / median(first), 0.1)],
    },
  ];
}
