import { novels, unplayedBytes } from './harness/novels.js';
import {
  ABOVE_THE_BOX,
  fetched,
  hosted,
  readFirstLine,
  requireReadable,
  rest,
} from './harness/reading.js';
import { atMost, interleave, mapValues, median } from './harness/samples.js';
import { requireAlike } from './harness/sight.js';
import { FLOOR, settled } from './harness/sites.js';

export const title = 'The first line';
export const method = `Each tells the same opening: a backdrop, two characters and a named speaker's line, with no title
screen and no typewriter. The time is of a cold visit at 9 Mbit/s and 60 ms, from the start of navigation
until the browser presents the frame that holds them all. A screenshot must show the scene and every
word, and a click must bring the second line. The page by hand is plain HTML. Butai's site is the
output of \`butai build\`, whose page [holds that line](publishing.md#a-quick-start). It cannot if the story first
throws dice, so that site's figures are those of the engine itself.

Both peers are minified and tree-shaken, and have preload hints and no loading screen. Monogatari is
built from its source, with only the icons that it uses, no service worker, and only the game's screen.
Pixi'VN has only the parts of PixiJS that it names, draws on Canvas 2D, and borrows the box of the page
by hand, as it has none.

Bytes are after brotli, and include a page's own script and styles. A file counts in full if the browser
asked for it before the line showed. A page is at rest once it has fetched nothing for a second. Narrat
and WebGAL are weighed and not played, so theirs are lower bounds: Narrat's entry and styles, minified
and tree-shaken with Vue, and what WebGAL's published page names.`;
export const limit = 600;

const ROUNDS = 9;
const PEERS = ['Monogatari', "Pixi'VN"];

/** One visit to each, which is not timed. Resolves to what each fetched. */
async function inspect(sites) {
  const [bytes, screenshots] = [{}, {}];
  for (const [label, site] of Object.entries(sites)) {
    const page = await readFirstLine(site);
    screenshots[label] = await page.screenshot();
    await rest(site, page);
    const { requests } = site.host;
    if (new Set(requests).size < requests.length)
      throw new Error(`${label} wasted a hint: ${requests}`);
    bytes[label] = await fetched(site, page);
    await requireReadable(site, page, screenshots[label]);
    await page.close();
  }
  requireAlike('novel', screenshots, ABOVE_THE_BOX);
  return bytes;
}

const timed = (site) => async () => {
  const page = await readFirstLine(site);
  await page.close();
  return page.firstFrame;
};

export async function run() {
  const sites = await settled(mapValues(await novels(), (site, label) => hosted(label, site)));
  const bytes = await inspect(sites);
  const times = await interleave(ROUNDS, mapValues(sites, timed));
  const lag = (label) => median(times[label]) - median(times[FLOOR]);
  const code = mapValues(
    { ...mapValues(bytes, ({ before }) => before.code), ...(await unplayedBytes()) },
    (count) => count / 1000,
  );
  return [
    {
      name: 'The first line',
      unit: 'ms',
      samples: times,
      chart: true,
      targets: [
        atMost(
          'at most 1.5 times the page by hand',
          median(times.Butai) / median(times[FLOOR]),
          1.5,
        ),
        atMost(
          "behind the page by hand by at most a third of the best novel engine's lag",
          lag('Butai') / Math.min(...PEERS.map(lag)),
          1 / 3,
        ),
      ],
    },
    {
      name: 'Script, wasm and CSS at rest on the first line',
      unit: 'KB',
      samples: mapValues(bytes, ({ atRest }) => atRest.code / 1000),
    },
    {
      name: 'Script, wasm and CSS up to the first line',
      unit: 'KB',
      samples: code,
      chart: true,
      targets: [atMost('at most 90 KB', code.Butai, 90)],
    },
  ];
}
