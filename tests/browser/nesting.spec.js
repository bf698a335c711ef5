import { screen } from '../support/pixels.js';
import { expect, picture, test } from './tab.js';

const traced = (scene) => {
  const say = (hook) => log.push(`${scene.name}.${hook}`);
  const slowly = (hook) => async () => {
    await new Promise((resolve) => setTimeout(resolve));
    say(hook);
  };
  return {
    onEnter: slowly('onEnter'),
    onStart: slowly('onStart'),
    onExit: () => say(scene.element.isConnected ? 'onExit' : 'onExit, too late'),
  };
};
const holding = (...names) => ({
  script: 'traced.js',
  objects: names.map((scene) => ({ type: 'scene', scene })),
});
const story = {
  'traced.js': traced,
  'scenes/a.json': {},
  'scenes/P.json': holding('A', 'B'),
  'scenes/A.json': holding(),
  'scenes/B.json': holding(),
};

test.beforeEach(async ({ page, open }) => {
  await open({
    ...story,
    'scenes/square.json': { size: [10, 10], objects: [{ type: 'image', src: 'green.svg' }] },
    'green.svg': picture('#0f0', 10, 10),
  });
  await page.evaluate(async () => (await create()).start());
});

test('onEnter runs parent first, onStart and onExit child first', async ({ page }) => {
  const trace = await page.evaluate(async () => {
    await manager.switchScene('P');
    await manager.switchScene('a');
    return log.join(' ');
  });
  expect(trace).toBe(
    'P.onEnter A.onEnter A.onStart B.onEnter B.onStart P.onStart A.onExit B.onExit P.onExit',
  );
});

test('onStart waits for a scene that onEnter attached', async ({ page, server }) => {
  server.files({
    'story/scenes/b.json': { script: 'b.js', objects: [{ type: 'group', id: 'slot' }] },
    'story/b.js': (scene) => ({
      onEnter: () => void scene.manager.attachScene('A', scene.find('slot')),
      onStart: () => log.push('b.onStart'),
    }),
  });
  const trace = await page.evaluate(async () => {
    await manager.switchScene('b');
    await manager.switchScene('a');
    return log.join(' ');
  });
  expect(trace).toBe('A.onEnter A.onStart b.onStart A.onExit');
});

test('an attached scene runs on across switches unless it is not persistent', async ({ page }) => {
  const traces = await page.evaluate(async () => {
    const hud = await manager.attachScene('A');
    await manager.attachScene('B', null, { persistent: false });
    log.length = 0;
    await manager.switchScene('a');
    const afterSwitch = [log.splice(0), hud.element.isConnected];
    manager.detachScene('A');
    return [afterSwitch, [log, hud.element.isConnected]];
  });
  expect(traces).toEqual([
    [['B.onExit'], true],
    [['A.onExit'], false],
  ]);
});

test('a scene is fitted to any element, and detached from one or all', async ({ page }) => {
  await page.evaluate(async () => {
    window.boxes = [0, 300, 600].map((left) => {
      const box = document.body.appendChild(document.createElement('div'));
      box.style.cssText = `position:absolute;top:0;left:${left}px;width:200px;height:100px`;
      return box;
    });
    for (const box of window.boxes) await manager.attachScene('square', box);
    manager.detachScene('square', window.boxes[1]);
  });
  const at = await screen(page);
  const green = (x) => at(x, 50)[1] === 255;
  expect([45, 55, 145, 155, 400, 700].map(green)).toEqual([false, true, true, false, false, true]);
  expect(
    await page.evaluate(() => {
      manager.detachScene('square');
      return window.boxes.map((box) => box.childElementCount);
    }),
  ).toEqual([0, 0, 0]);
});
