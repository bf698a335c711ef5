import fs from 'node:fs';
import { butai, folder, node } from '../support/cli.js';
import { atMost, interleave, median } from './harness/samples.js';

export const title = 'Checking a project';
export const method = `\`butai check\` reads each kind of project at two sizes. The time is that of the whole command, with
the start of Node.`;
export const limit = 300;

const SIZES = [1000, 4000];

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const files = (count, make) => Object.fromEntries(times(count, make));
const story = (nodes, others, keys) => ({
  'project.json': { start: 'a', story: ['main.yarn'], ...keys },
  'scenes/a.json': { dialogue: 'N0' },
  'main.yarn': nodes.join(''),
  ...others,
});
const chain = (count, lines) =>
  times(count, (n) => node(`N${n}`, ...lines(n), `<<jump N${(n + 1) % count}>>`));
const button = (action) => ({ type: 'button', text: 'Go', action });

export const KINDS = {
  'missing pictures': (count) =>
    story(
      chain(1, () => ['Hello.']),
      {
        ...files(count, (n) => [`images/picture ${n}.png`, 'picture']),
        'scenes/b.json': {
          objects: times(count, (n) => ({
            type: 'image',
            alt: '',
            src: `images/pictrue ${n}.png`,
          })),
        },
      },
    ),
  'misspelt nodes and variables': (count) =>
    story(
      chain(count, (n) => [
        `<<declare $lantern${n} = 0>>`,
        `<<set $lantren${n} += 1>>`,
        `Guard ${n}: Halt. [Jump(M${n})]`,
      ]),
    ),
  'characters and old names': (count) =>
    story(
      chain(count, (n) => [`<<Show c${n} calm>>`, `Person ${n}: Hello. #calm`]),
      { 'calm.png': 'picture' },
      {
        characters: files(count, (n) => [`c${n}`, { name: `Person ${n}`, image: '{}.png' }]),
        renamed: { nodes: files(count, (n) => [`Old${n}`, `N${n}`]) },
      },
    ),
  'unknown variables in scenes': (count) =>
    story(
      chain(count, (n) => [`<<declare $lantern${n} = 0>>`, 'Hello.']),
      {
        'scenes/b.json': {
          objects: times(count, (n) => ({ type: 'text', text: `{$lantren${n}}` })),
        },
      },
    ),
  rooms: (count) =>
    story(
      [
        ...chain(count, (n) => [
          `<<SwitchScene r${n}>>`,
          `<<Show s${n} a.png at=p${n}>>`,
          '<<Explore>>',
        ]),
        ...times(count, (n) => node(`Look${n}`, `<<Move s${n} left>>`, `<<jump N${n}>>`)),
      ],
      {
        'a.png': 'picture',
        ...files(count, (n) => [
          `scenes/r${n}.json`,
          {
            places: { [`p${n}`]: [0, 0] },
            objects: [`[SwitchScene(r${(n + 1) % count})]`, `[Detour(Look${n})]`].map(button),
          },
        ]),
      },
    ),
};

async function timed(dir) {
  const began = performance.now();
  const { stderr } = await butai(dir, 'check');
  if (!/^(No problems|[\d,]+ error)/.test(stderr)) throw new Error(stderr);
  return performance.now() - began;
}

export async function run() {
  const measures = [];
  for (const [name, make] of Object.entries(KINDS)) {
    const dirs = SIZES.map((size) => folder(make(size)));
    const jobs = dirs.map((dir, i) => [SIZES[i].toLocaleString('en'), () => timed(dir)]);
    const samples = await interleave(3, Object.fromEntries(jobs));
    const [small, large] = Object.values(samples).map(median);
    const target = atMost('at most 5 times the time of a quarter of it', large / small, 5);
    measures.push({ name, unit: 'ms', samples, targets: [target] });
    for (const dir of dirs) fs.rmSync(dir, { recursive: true });
  }
  return measures;
}
