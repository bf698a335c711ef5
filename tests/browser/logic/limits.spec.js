// Input past each stated limit is refused with `limit`, and the manager goes on. These run in
// WebAssembly, whose stack and memory are small.
import { chain, holds, keyed, MiB, nested, nests, placing, tower } from '../../support/extremes.js';
import { expect, test } from '../tab.js';

const past = {
  'a file of over 16 MiB': { 'scenes/b.json': `{}${' '.repeat(16 * MiB - 1)}` },
  '65 levels of objects': { 'scenes/b.json': tower(65) },
  'a million levels of JSON': { 'scenes/b.json': nested('[', ']', 1e6) },
  'over 64 levels of scenes': {
    'scenes/b.json': nests(1)('s0'),
    ...chain('scenes', 's', 70, nests(1)),
  },
  'over 64 levels of prefabs': {
    'scenes/b.json': placing('p0'),
    ...chain('prefabs', 'p', 70, holds(1)),
  },
  'over 200,000 objects': { 'scenes/b.json': { objects: Array(200_001).fill({}) } },
  'an object with 1,001 keys': keyed(1001),
  'an object with a million keys': keyed(1e6),
  'scenes that multiply': {
    'scenes/b.json': nests(9)('s0'),
    ...chain('scenes', 's', 20, nests(9)),
  },
  'prefabs that multiply': {
    'scenes/b.json': placing('p0'),
    ...chain('prefabs', 'p', 20, holds(9)),
  },
};

const start = (page) => page.evaluate(async () => (await create({ loadTimeout: 1e6 })).start());

/** The code that `act` fails with. The scene on the stage must be the same, and a switch work. */
async function refusal(page, act) {
  await start(page);
  const before = await page.evaluateHandle(() => manager.current);
  const { code } = await page.evaluate(act);
  expect(await page.evaluate((scene) => manager.current === scene, before)).toBe(true);
  expect(await page.evaluate(() => manager.switchScene('a'))).toMatchObject({ status: 'shown' });
  expect(await page.evaluate(() => errors)).toEqual([]);
  return code;
}

for (const [name, files] of Object.entries(past))
  test(`${name}: refused with limit`, async ({ page, open }) => {
    await open({ 'scenes/a.json': {}, ...files });
    expect(await refusal(page, () => failure(manager.switchScene('b')))).toBe('limit');
  });

const fromCode = {
  'a definition of 1,000 levels': () => {
    let object = {};
    for (let i = 0; i < 1000; i++) object = { children: [object] };
    return failure(manager.switchScene({ objects: [object] }));
  },
  'a child that is added at the 65th level': async () => {
    let parent = null;
    for (let i = 0; i < 64; i++) parent = manager.current.addObject({}, parent);
    return failure(Promise.resolve().then(() => manager.current.addObject({}, parent)));
  },
  'an object that would make over 200,000 with those that are live': () => {
    const crowd = (count) => ({ children: Array(count).fill({}) });
    manager.current.addObject(crowd(100));
    return failure(Promise.resolve().then(() => manager.current.addObject(crowd(199_900))));
  },
  'a hook that adds an object of its own type, without end': () => {
    const scene = manager.current;
    let thrown;
    class Rabbit extends butai.GameObject {
      onAdded() {
        try {
          scene.addObject({ type: 'Rabbit' });
        } catch (error) {
          thrown ??= error;
        }
      }
    }
    scene.register('Rabbit', Rabbit);
    scene.addObject({ type: 'Rabbit' });
    return failure(Promise.reject(thrown));
  },
};

for (const [name, act] of Object.entries(fromCode))
  test(`${name}: refused with limit`, async ({ page, open }) => {
    await open({ 'scenes/a.json': {} });
    expect(await refusal(page, act)).toBe('limit');
  });

test('levels that load each other stop after 100 redirects', async ({ page, open }) => {
  await open({
    'scenes/a.json': { script: 'a.js', objects: [{ components: ['Door'] }] },
    'a.js': (scene) =>
      scene.register(
        'Door',
        class {
          onStart() {
            void failure(scene.loadLevel('a')).then((outcome) => log.push(outcome.code));
          }
        },
      ),
  });
  await start(page);
  await expect.poll(() => page.evaluate(() => log.filter(Boolean))).toEqual(['limit']);
  expect(await page.evaluate(() => log.length)).toBe(102);
});
