import fs from 'node:fs';
import path from 'node:path';
import { installExample } from '../../scripts/packages.js';
import { folder } from '../support/cli.js';
import { attempt, expect, root, sh, test } from './fixtures.js';

const consumer = (...lines) =>
  ['cmake_minimum_required(VERSION 3.20)', 'project(Consumer LANGUAGES C)']
    .concat('find_package(Butai 0.1 REQUIRED)', lines)
    .join('\n');

test('the C example builds against the package, and its components run', async ({ page, host }) => {
  const example = path.join(root, 'examples/c-component');
  installExample('examples/c-component');
  await sh(example, 'npm run build');
  await page.goto(host(example));
  await expect(page.getByText('120 fireflies, moved by C')).toBeVisible();
  await expect(page.locator('.firefly')).toHaveCount(120);
  const place = () => page.locator('.firefly').first().boundingBox();
  await expect.poll(place).not.toEqual(await place());
});

test.describe('an installed Emscripten build', () => {
  let project;

  test.beforeAll(async () => {
    const source = fs.readFileSync(new URL('probe.c', import.meta.url));
    project = folder({
      'CMakeLists.txt': consumer('butai_add_wasm(probe probe.c)', 'butai_add_wasm(noisy noisy.c)'),
      'probe.c': source,
      'noisy.c': `#include <butai/component.h>\n#include <stdio.h>
        const butai_component_type *butai_components(void) { puts("hello"); return NULL; }`,
    });
    await sh(root, `cmake --install build/wasm --prefix "${project}/first"`);
    fs.renameSync(`${project}/first`, `${project}/moved`);
    await sh(project, `emcmake cmake -B build -G Ninja -DCMAKE_FIND_ROOT_PATH="${project}/moved"`);
    await sh(project, 'cmake --build build');
  });

  /** Opens a page whose `begin()` starts a scene with these objects, on the probe's module. */
  async function openWith({ open, server, page }, objects) {
    for (const name of ['probe.wasm', 'noisy.wasm'])
      server.files({ [name]: fs.readFileSync(path.join(project, 'build', name)) });
    await open({
      'scenes/a.json': { objects: [{ type: 'text', id: 'log', text: '' }, ...objects] },
    });
    return page.evaluateHandle(async () => {
      const { frames } = (await import('/tests/support/clock.js')).fakeClock();
      await (await create({ wasm: 'probe.wasm' })).start();
      return { frames, scene: manager.current };
    });
  }

  test('links a component that has every hook of a JavaScript one', async ({
    open,
    server,
    page,
  }) => {
    const objects = [{ id: 'g', components: [{ type: 'Probe', speed: 60 }] }];
    const kit = await openWith({ open, server, page }, objects);
    const seen = await kit.evaluate(async ({ scene, frames }) => {
      const g = scene.find('g');
      await frames();
      g.getComponent('Probe').enabled = false;
      await frames();
      const saved = scene.serialize().objects[1];
      g.remove();
      return { saved, trace: scene.find('log').text, errors };
    });
    const [one, type] = [expect.closeTo(1, 5), 'Probe'];
    expect(seen).toEqual({
      saved: { id: 'g', x: one, components: [{ type, speed: 60, turns: 1, enabled: false }] },
      trace: 'awake added start level fixed update late removed ',
      errors: [],
    });
  });

  test("lets JavaScript read and set a C component's fields", async ({ open, server, page }) => {
    const kit = await openWith({ open, server, page }, [{ id: 'g' }]);
    const seen = await kit.evaluate(async ({ scene, frames }) => {
      const probe = scene.find('g').addComponent('Probe', { turns: 5 });
      const before = [probe.speed, probe.turns];
      probe.speed = 120;
      await frames(2);
      const refused = await failure((async () => (probe.speed = 'fast'))());
      return [before, probe.speed, probe.turns, Math.round(probe.object.x), refused.code];
    });
    expect(seen).toEqual([[10, 5], 120, 7, 4, 'invalid']);
  });

  test('reports the mistakes of C and of its JSON, and goes on', async ({ open, server, page }) => {
    const objects = [{ components: [{ type: 'Probe', sped: 1 }] }, { components: ['Clumsy'] }];
    const kit = await openWith({ open, server, page }, objects);
    const seen = await kit.evaluate(({ scene }) => [
      scene.find('log').text,
      scene.count,
      ...errors.map(({ message }) => message),
    ]);
    expect(seen).toEqual([
      'refused refused refused gone refused ',
      2,
      ...[/no field 'sped'.*'speed'/, /x: .*number/, /'colour'/, /butai_object_add/, /removed/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    ]);
  });

  test('stops the manager cleanly when a component traps', async ({ open, server, page }) => {
    const kit = await openWith({ open, server, page }, [{ components: ['Trap'] }]);
    const seen = await kit.evaluate(async ({ frames }) => {
      await frames(2);
      return [errors, host.childNodes.length];
    });
    expect(seen).toEqual([[{ code: 'state', message: expect.stringContaining('has stopped') }], 0]);
  });

  test('says why a module that prints cannot run', async ({ open, server, page }) => {
    await openWith({ open, server, page }, []);
    expect(await page.evaluate(() => failure(create({ wasm: 'noisy.wasm' })))).toEqual({
      code: 'invalid',
      message: expect.stringContaining('printf'),
    });
  });
});

test('a native install gives the headers and a library, and no butai_add_wasm', async () => {
  const project = folder({
    'CMakeLists.txt': consumer(
      'add_executable(main main.c)',
      'target_link_libraries(main PRIVATE Butai::butai)',
      'if(WASM)\n butai_add_wasm(game main.c)\n endif()',
    ),
    'main.c': `#include <butai/component.h>
      int main(void) { return butai_object_exists((butai_object){0}) ? 1 : 0; }`,
  });
  await sh(project, `cmake -S "${root}" -B core -G Ninja && cmake --build core --target butai`);
  await sh(project, 'cmake --install core --prefix prefix');
  expect(fs.readdirSync(`${project}/prefix/include/butai`)).toEqual(
    fs.readdirSync(`${root}/include/butai`),
  );
  await sh(project, `cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="${project}/prefix"`);
  await sh(project, 'cmake --build build && build/main');
  expect((await attempt(project, 'cmake -B build -DWASM=ON')).output).toContain('needs Emscripten');
});
