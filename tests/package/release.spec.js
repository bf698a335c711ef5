// A C project written for release 19c98bb still builds and runs: see tests/release/README.md.
import fs from 'node:fs';
import path from 'node:path';
import { openPage } from '../release/visits.js';
import { folder } from '../support/cli.js';
import { expect, root, sh, test } from './fixtures.js';

const configure = `cmake -G Ninja -S "${path.join(root, 'tests/release/c')}"`;

test('it builds natively, with add_subdirectory and with find_package', async () => {
  const dir = folder();
  await sh(dir, `${configure} -B inside -DBUTAI_SOURCE="${root}"`);
  // Butai's own folder of this build is then installed, so that the core is compiled once.
  await sh(dir, 'cmake --build inside --target game butai/all');
  await sh(dir, 'cmake --install inside/butai --prefix prefix');
  await sh(dir, `${configure} -B found -DCMAKE_PREFIX_PATH="${dir}/prefix"`);
  await sh(dir, 'cmake --build found');
  for (const build of ['inside', 'found'])
    expect(await sh(dir, `${build}/game`)).toBe('Tally step 2\n');
});

/** Runs in the page: plays the component with `wasm`, in a project with a story or without. */
async function playTally([hasStory, compile]) {
  const { create, reported } = await import('/tests/release/program/kit.js');
  const { until } = await import('/tests/release/reader.js');
  const wasm = compile ? await WebAssembly.compileStreaming(fetch('/game.wasm')) : '/game.wasm';
  const objects = [
    { type: 'text', id: 'log' },
    { id: 'mover', components: [{ type: 'Tally', step: 5 }] },
  ];
  const story = hasStory && { story: { 'main.yarn': 'title: Start\n---\nHello.\n===' } };
  const manager = await create({ scenes: { a: { objects } }, ...story }, { wasm });
  await manager.start();
  if (hasStory) await manager.dialogue.start();
  const scene = manager.current;
  const mover = scene.find('mover');
  const tally = mover.getComponent('Tally');
  await until(() => tally.moves === 3);
  tally.step = 7;
  const serialised = scene.serialize().objects[1];
  mover.remove();
  await manager.saveGame('1');
  const seen = {
    serialised,
    log: scene.find('log').text,
    spark: scene.find('spark').text,
    reported: reported.splice(0).map(({ code }) => code),
    line: manager.dialogue.line?.text,
  };
  manager.destroy();
  return seen;
}

test('it builds with Emscripten, and its component runs', async ({ page, server }) => {
  const dir = folder();
  // Compiling the core this way takes long, and c.spec.js does it for the example.
  await sh(dir, `emcmake ${configure} -B build -DBUTAI_SOURCE="${root}"`);
  expect(await sh(dir, 'ninja -C build -t commands game')).toContain('game.wasm');

  await sh(root, `cmake --install build/wasm --prefix "${dir}/prefix"`);
  await sh(
    dir,
    `emcmake ${configure} -B build -DBUTAI_SOURCE= -DCMAKE_FIND_ROOT_PATH="${dir}/prefix"`,
  );
  await sh(dir, 'cmake --build build');
  server.files({ 'game.wasm': fs.readFileSync(path.join(dir, 'build/game.wasm')) });
  await openPage(page, server);
  for (const hasStory of [false, true])
    expect(await page.evaluate(playTally, [hasStory, hasStory])).toEqual({
      serialised: { id: 'mover', x: 15, components: [{ type: 'Tally', step: 7, moves: 3 }] },
      log: 'awake added start made gone nobody refused level fixed update late removed ',
      spark: '灯り',
      reported: ['invalid'],
      line: hasStory ? 'Hello.' : undefined,
    });
});
