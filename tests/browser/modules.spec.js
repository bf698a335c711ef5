// Which WebAssembly module a project runs on. tests/package/c.spec.js has those with components.
import fs from 'node:fs';
import path from 'node:path';
import { node, story } from '../support/cli.js';
import { root } from '../support/server.js';
import { expect, expectView, test } from '../support/story.js';
import { built, host } from '../support/site.js';

const stock = (name) => fs.readFileSync(path.join(root, 'dist', name));
const modules = (server) => server.requests.filter((name) => name.endsWith('.wasm'));

test('a project with a story requests one module', async ({ page, server, play }) => {
  await play('Hello.');
  await expectView(page, 'Hello.');
  await page.evaluate(() => manager.saveGame('1'));
  expect(modules(server)).toEqual(['dist/butai-story.wasm']);
});

test('a story whose files are there starts with no timer having to run out', async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay, ...rest) =>
      setTimeout(work, delay >= 1000 ? 2 ** 30 : delay, ...rest);
  });
  await play('Hello.');
  await expectView(page, 'Hello.');
});

test('a built site with a story requests one module', async ({ page, server }) => {
  const named = host(server, await built(story(node('Start', 'Hello.'))));
  await page.goto(`${server.url}site/index.html`);
  await expect(page.getByText('Hello.').first()).toBeVisible();
  expect(modules(server)).toEqual([named('butai/butai-story.wasm')]);
});

test.describe('the late part of butai.wasm', () => {
  const LATE = 'dist/butai-late.js';
  const save = (page) =>
    page.evaluate(() => manager.saveGame('1').catch(({ code, message }) => `${code}: ${message}`));

  test.beforeEach(async ({ page, open }) => {
    await open({ 'scenes/a.json': {}, 'scenes/b.json': {} });
    await page.evaluate(async () => void (await (await create()).start()));
  });

  test('comes with the storage, so that a save is of the moment of its call', async ({
    page,
    server,
  }) => {
    expect(server.requests).not.toContain(LATE);
    const scene = await page.evaluate(async () => {
      await manager.preload('b');
      await manager.listSaves();
      await Promise.all([manager.saveGame('1'), manager.switchScene('b')]);
      await manager.loadGame('1');
      return manager.current.name;
    });
    expect(scene).toBe('a');
    expect(server.requests.filter((name) => name === LATE)).toHaveLength(1);
  });

  test('fails a save while it is missing, and the next save tries again', async ({
    page,
    server,
  }) => {
    server.fail(LATE, 404);
    expect(await save(page)).toMatch(/^network: butai-late.js: could not .* beside butai.js$/);
    server.fail(LATE, 404, 0);
    expect(await save(page)).toBeUndefined();
    expect(await page.evaluate(() => errors)).toEqual([]);
  });

  test('is refused if it is of another build, and the game goes on', async ({ page }) => {
    const body = String(stock('butai-late.js')).replace(/(?<=")AGFzbQ[^"]+/, (base64) =>
      btoa(atob(base64).replace(/(?<=first.)[\da-f]{8}/, 'mismatch')),
    );
    await page.route(`**/${LATE}`, (route) =>
      route.fulfill({ body, contentType: 'text/javascript' }),
    );
    expect(await save(page)).toMatch(/^invalid: butai-late.js: it does not fit the .wasm file/);
    await page.evaluate(() => manager.switchScene('b'));
    expect(await page.evaluate(() => manager.current.name)).toBe('b');
  });
});

const parts = (server) =>
  server.requests.filter((name) => /^dist\/butai-(actions|story-)/.test(name)).sort();

test('a scene is shown without the code of its button, and a press waits for that', async ({
  page,
  server,
  open,
}) => {
  const release = server.hold('dist/butai-actions.js');
  await open({
    'scenes/a.json': { objects: [{ type: 'button', text: 'On', action: '[SwitchScene(b)]' }] },
    'scenes/b.json': {},
  });
  await page.evaluate(async () => void (await (await create()).start()));
  await server.requested('dist/butai-actions.js');
  await page.getByRole('button', { name: 'On' }).click();
  release();
  await expect.poll(() => page.evaluate(() => manager.current?.name)).toBe('b');
  expect(server.requests).not.toContain('dist/butai-late.js');
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test('a story is read and saved without the code that loads, which comes at its first line', async ({
  page,
  server,
  play,
}) => {
  const release = server.hold('dist/butai-story-load.js');
  await play('One.\nTwo.');
  await expectView(page, 'One.');
  await server.requested('dist/butai-story-load.js');
  await page.evaluate(() => manager.saveGame('1').then(() => manager.dialogue.advance()));
  await expectView(page, 'Two.');
  const loading = page.evaluate(() => manager.loadGame('1'));
  release();
  await loading;
  await expectView(page, 'One.');
  expect(parts(server)).toEqual(['dist/butai-story-load.js']);
});

test('a story that calls format() waits for it', async ({ page, server, play }) => {
  server.fail('dist/butai-story-numerals.js', 503, 1);
  await play('{format("{0:N1}", number("1,200"))}');
  await expectView(page, '1,200.0');
});

for (const [how, given] of [
  ['key', { project: { wasm: 'scenes.wasm' } }],
  ['option', { options: { wasm: 'story/scenes.wasm' } }],
])
  test(`with the stock butai.wasm as the ${how} wasm, a story runs on storyWasm`, async ({
    page,
    server,
    play,
  }) => {
    await play('Hello.', {
      files: { 'scenes.wasm': stock('butai.wasm'), 'tale.wasm': stock('butai-story.wasm') },
      project: given.project,
      options: { ...given.options, storyWasm: 'story/tale.wasm' },
    });
    await expectView(page, 'Hello.');
    expect(modules(server)).toEqual(['story/scenes.wasm', 'story/tale.wasm']);
  });

for (const [wanted, project] of [
  ['dist/butai-story.wasm', {}],
  ['story/own.wasm', { wasm: 'own.wasm' }],
])
  for (const times of [1, 2])
    test(`a project.json that gives 503 ${times} times still ends on ${wanted}`, async ({
      page,
      server,
      play,
    }) => {
      server.fail('story/project.json', 503, times);
      await play('Hello.', { files: { 'own.wasm': stock('butai-story.wasm') }, project });
      await expectView(page, 'Hello.');
      expect(modules(server).filter((name) => name !== 'dist/butai.wasm')).toEqual([wanted]);
      expect(await page.evaluate(() => [errors, host.children.length])).toEqual([[], 1]);
    });
