// A stage as one figure among a page's own: lazy, suspended, and seen through.
import { PNG } from 'pngjs';
import { watchWakes } from '../support/costs.js';
import { installEar, tone } from '../support/ear.js';
import { expect, picture, test } from './tab.js';

const ticking = {
  'scenes/a.json': { script: 'tick.js', objects: [{ type: 'text', text: 'First' }] },
  'scenes/b.json': { objects: [{ type: 'text', text: 'Second' }] },
  'tick.js': () => ({ onUpdate: () => (window.ticks = (window.ticks ?? 0) + 1) }),
};

test('a lazy stage starts near the view, rests out of it, and follows its scene', async ({
  page,
  open,
  server,
}) => {
  await page.addInitScript(watchWakes);
  await open(ticking, { start: 'b', splash: ['b'] });
  await page.evaluate(async () => {
    host.innerHTML = '<p></p><butai-stage loading=lazy scene=a src=story/project.json>';
    host.firstChild.style.height = '5000px';
    const stage = host.lastChild;
    stage.options = { variables: { $name: 'Ada' } };
    stage.addEventListener('story:mode', ({ detail }) => log.push(detail));
    await import('/dist/butai-element.js');
    for (let frames = 3; frames--;) await new Promise(requestAnimationFrame);
  });
  expect(server.requests.filter((name) => /story\/|wasm/.test(name))).toEqual([]);

  const stage = page.locator('butai-stage');
  await stage.evaluate((stage) => stage.scrollIntoView());
  await page.waitForFunction(() => window.ticks > 2);
  expect(server.count('story/scenes/b.json')).toBe(0);
  await stage.evaluate(({ manager }) => (manager.dialogue.auto = true));
  expect(await stage.evaluate(({ manager }) => manager.dialogue.variables.get('$name'))).toBe(
    'Ada',
  );
  expect(await page.evaluate(() => log)).toEqual([{ auto: true, skip: false }]);

  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => page.evaluate(() => window.wakes.pending.frames)).toBe(0);
  await stage.evaluate((stage) => {
    window.ticks = 0;
    stage.loading = 'eager';
  });
  await page.waitForFunction(() => window.ticks > 2);
  await stage.evaluate((stage) => (stage.scene = 'b'));
  await expect(page.getByText('Second')).toBeAttached();
});

test('suspend() holds the sound until each undo is called, and muted silences it', async ({
  page,
  open,
}) => {
  await page.addInitScript(installEar);
  await open({ 'scenes/a.json': {}, 'tone.wav': tone(440, 2) });
  await page.evaluate(async () => (await create()).start());
  await page.mouse.click(9, 9);
  const state = () => page.evaluate(() => window.context.state);
  const isLoud = () => page.evaluate(() => window.hear(440)[0] > 0);
  await page.evaluate(() => manager.audio.play('music', 'tone.wav'));
  await expect.poll(isLoud).toBe(true);
  await page.evaluate(() => {
    window.undos = [manager.suspend(), manager.suspend()];
    window.undos[0]();
    window.undos[0]();
  });
  await expect.poll(state).toBe('suspended');
  await page.evaluate(() => window.undos[1]());
  await expect.poll(state).toBe('running');
  await page.evaluate(() => (manager.audio.muted = true));
  await expect.poll(isLoud).toBe(false);
  await page.evaluate(() => (manager.audio.muted = false));
  await expect.poll(isLoud).toBe(true);
});

for (const [stageColor, behind] of [
  ['transparent', [0, 0, 255]],
  ['white', [255, 255, 255]],
])
  test(`a stage that is ${stageColor} is so behind its scene and in mid-fade`, async ({
    page,
    open,
    server,
  }) => {
    const red = { type: 'image', src: 'red.svg' };
    const files = { 'red.svg': picture('red', 100, 100), 'slow.svg': picture('red') };
    const scenes = {
      'scenes/a.json': { objects: [red] },
      'scenes/b.json': { objects: [{ ...red, src: 'slow.svg' }] },
    };
    await open({ ...files, ...scenes }, { stageColor });
    await page.evaluate(async () => {
      host.style.background = 'blue';
      await (await create()).start();
    });
    async function pixels() {
      const { data, width } = PNG.sync.read(await page.screenshot());
      return [50, 300].map((at) => [...data.subarray((at * width + at) * 4).subarray(0, 3)]);
    }
    expect(await pixels()).toEqual([[255, 0, 0], behind]);
    const reachesPage = await page.evaluate(() => document.elementFromPoint(300, 300) === host);
    expect(reachesPage).toBe(stageColor === 'transparent');

    server.hold('story/slow.svg');
    await page.evaluate(() => {
      manager.defineScene('hud', { objects: [{ type: 'image', src: 'red.svg' }] });
      return manager.attachScene('hud');
    });
    await page.evaluate(() => void manager.switchScene('b', { fadeDuration: 30 }).catch(() => {}));
    await expect.poll(pixels).toEqual([behind, behind]);
  });

test('a click goes through a transparent tag to the page', async ({ page, open }) => {
  await open({ 'scenes/a.json': {} }, { stageColor: 'transparent' });
  const reached = await page.evaluate(async () => {
    host.innerHTML = '<butai-stage src=story/project.json>';
    const shown = new Promise((done) => host.firstChild.addEventListener('switch', done));
    await Promise.all([shown, import('/dist/butai-element.js')]);
    return document.elementFromPoint(300, 200) === host;
  });
  expect(reached).toBe(true);
});
