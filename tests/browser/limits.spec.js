// Each stated limit, in WebAssembly, whose stack is small: input at the limit works, input past it
// is refused with `limit`, and the manager goes on.
import { expect, test } from './fixtures.js';

const MiB = 2 ** 20;
const nested = (open, close, levels) => open.repeat(levels) + close.repeat(levels);
const tower = (levels) => `{"objects":[${nested('{"children":[', ']}', levels)}]}`;

/** Files 0 to `length` of a folder, each of which holds the next as `link` says. */
const chain = (folder, prefix, length, link) =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, i) => [
      `${folder}/${prefix}${i}.json`,
      i < length ? link(`${prefix}${i + 1}`) : {},
    ]),
  );
const nests = (count) => (scene) => ({ objects: Array(count).fill({ type: 'scene', scene }) });
const holds = (count) => (prefab) => ({ children: Array(count).fill({ prefab }) });
const placing = (prefab) => ({ objects: [{ prefab }] });
const keyed = (count) => ({
  'scenes/b.json': {
    script: 'b.js',
    objects: [{ type: 'own', ...Array(count - 1).fill(0) }],
  },
  'b.js': `export default (scene, { GameObject }) => {
    scene.register('own', class extends GameObject {});
  }`,
});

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

const at = {
  'a file of 16 MiB': { 'scenes/b.json': `{}${' '.repeat(16 * MiB - 2)}` },
  'an object with 1,000 keys': keyed(1000),
  '64 levels of objects': { 'scenes/b.json': tower(64) },
  '64 levels of scenes': { 'scenes/b.json': nests(1)('s0'), ...chain('scenes', 's', 62, nests(1)) },
  '64 levels of prefabs': {
    'scenes/b.json': placing('p0'),
    ...chain('prefabs', 'p', 63, holds(1)),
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

for (const [name, files] of Object.entries(at))
  test(`${name}: shown, drawn, stored and restored`, async ({ page, open }) => {
    await open({ 'scenes/a.json': {}, ...files });
    await start(page);
    const result = await page.evaluate(async () => {
      await manager.switchScene('b');
      const text = JSON.stringify(manager.current.serialize());
      const drawn = manager.draw(document.createElement('canvas'));
      manager.storeScene();
      await manager.restoreScene();
      return { drawn, same: JSON.stringify(manager.current.serialize()) === text, errors };
    });
    expect(result).toEqual({ drawn: true, same: true, errors: [] });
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
