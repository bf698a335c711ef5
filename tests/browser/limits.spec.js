// Input at each stated limit works, in WebAssembly, whose stack is small, and on the page.
import { chain, holds, keyed, MiB, nests, placing, tower } from '../support/extremes.js';
import { expect, test } from './tab.js';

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
