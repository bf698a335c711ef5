import fs from 'node:fs';
import { createRequire } from 'node:module';
import { folder } from '../support/cli.js';
import * as costs from '../support/costs.js';
import { FAST, open, throttle, visit } from './harness/browser.js';
import { Host } from './harness/host.js';
import { atMost } from './harness/samples.js';
import { build, projectFiles } from './harness/sites.js';
import { pictures } from './harness/story.js';

export const title = 'Counts';
export const method = `Round trips are counted by a server that answers in waves. A frame is unfinished if a scene shows in it
before a picture or its font has come, during a cold switch at 9 Mbit/s.`;
export const limit = 120;

const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url));
const font = createRequire(import.meta.url).resolve(
  '@fontsource/lobster/files/lobster-latin-400-normal.woff2',
);

/** Holds every answer until the browser has stopped asking. */
async function roundTrips(site) {
  const host = await Host.of(site);
  const held = [];
  let trips = 0;
  let timer;
  const wave = () => (trips++, held.splice(0).forEach((answer) => answer()));
  const prepare = () => {
    host.dispatch = (answer) => {
      held.push(answer);
      clearTimeout(timer);
      timer = setTimeout(wave, 700);
    };
  };
  const page = await visit(host, prepare, '', true);
  await page.close();
  return trips;
}

/** Runs in the page. */
async function unfinishedFrames() {
  let [unfinished, done] = [0, false];
  void manager.switchScene('lettered', { fadeDuration: 50 }).then(() => (done = true));
  const shows = (element) => element.checkVisibility({ visibilityProperty: true });
  while (!done) {
    await new Promise(requestAnimationFrame);
    const scene = deep('[data-scene=lettered]').find(shows);
    if (!scene) continue;
    const pictures = deep('img', scene.shadowRoot).filter((image) => image.naturalWidth);
    const lettered = [...document.fonts].some(({ status }) => status === 'loaded');
    if (pictures.length < 2 || !lettered) unfinished++;
  }
  return unfinished;
}

async function onStage() {
  const page = await open({
    ...costs.files,
    'scenes/lettered.json': {
      style: 'lettered.css',
      fonts: [{ family: 'Lobster', src: 'lobster.woff2' }],
      objects: [
        { type: 'image', src: 'home.webp' },
        { type: 'image', src: 'logo.webp' },
        { type: 'text', text: 'Home' },
      ],
    },
    'lettered.css': ':host { font-family: Lobster }',
    'lobster.woff2': fs.readFileSync(font),
    'home.webp': read('examples/lantern/images/home.webp'),
    'logo.webp': read('examples/lantern/images/logo.webp'),
  });
  await page.evaluate(async () => (await create()).start().then(() => manager.preload('b')));
  const requested = page.server.requests.length;
  await page.evaluate(() => manager.switchScene('b'));
  const counts = {
    'Requests in a preloaded switch': [page.server.requests.length - requested, 0],
    'Writes to the page when an object moves': [(await costs.writtenByMove(page)).length, 1],
    'Filters in white light with no fog': [await costs.filters(page), 0],
  };
  for (const [name, motion] of Object.entries(costs.motions))
    counts[`Layouts in 30 frames of a ${name}`] = [
      await costs.layoutsDuring(page, page.cdp, motion),
      0,
    ];
  await throttle(page, FAST);
  return { ...counts, 'Unfinished frames': [await page.evaluate(unfinishedFrames), 0] };
}

async function layoutsOfTyping() {
  const page = await open(
    { 'scenes/a.json': { dialogue: 'Start' }, 'main.yarn': costs.typedStory },
    { story: ['main.yarn'], preferences: { textSpeed: 0 } },
  );
  await page.evaluate(async () => (await create()).start());
  await page.getByText('Ready').first().waitFor();
  const count = await costs.layoutsOfTyping(page, page.cdp);
  await page.close();
  return count;
}

export async function run() {
  const story = { ...(await pictures('flat')), ...projectFiles() };
  const player = ['butai.js', 'butai.wasm', 'shell.js'].map((name) => `dist/${name}`);
  const unbuilt = folder({
    ...story,
    ...Object.fromEntries(player.map((file) => [file, read(file)])),
    'index.html': read('shell.html'),
  });
  const counts = {
    'Round trips to the first frame, in shell.html': [await roundTrips(unbuilt), 5],
    'Round trips to the first frame, built': [await roundTrips(await build(folder(story))), 2],
    'Layouts while 30 letters are revealed': [await layoutsOfTyping(), 0],
    ...(await onStage()),
  };
  return Object.entries(counts).map(([name, [count, most]]) => ({
    name,
    samples: { Butai: count },
    targets: [atMost(most ? `at most ${most}` : 'none', count, most)],
  }));
}
