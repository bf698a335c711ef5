// Which WebAssembly module a project runs on. tests/package/c.spec.js has those with components.
import fs from 'node:fs';
import path from 'node:path';
import { butai, contents, folder, node, story } from '../support/cli.js';
import { root } from '../support/server.js';
import { expect, expectView, test } from '../support/story.js';

const stock = (name) => fs.readFileSync(path.join(root, 'dist', name));
const modules = (server) => server.requests.filter((name) => name.endsWith('.wasm'));

test('a project with a story requests one module', async ({ page, server, play }) => {
  await play('Hello.');
  await expectView(page, 'Hello.');
  await page.evaluate(() => manager.saveGame('1'));
  expect(modules(server)).toEqual(['dist/butai-story.wasm']);
});

test('a built site with a story requests one module', async ({ page, server }) => {
  const site = folder();
  await butai(story(node('Start', 'Hello.')), 'build', '--out', site);
  for (const [name, bytes] of Object.entries(contents(site)))
    server.files({ [`site/${name}`]: bytes });
  await page.goto(`${server.url}site/index.html`);
  await expect(page.getByText('Hello.').first()).toBeVisible();
  expect(modules(server)).toEqual(['site/butai/butai-story.wasm']);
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
