import fs from 'node:fs';
import path from 'node:path';
import { installExample } from '../../scripts/packages.js';
import { butai, folder, node, serve, story, write } from '../support/cli.js';
import { blocksOf } from '../support/markdown.js';
import { siteFiles } from '../support/site.js';
import { attempt, expect, root, sh, test } from './fixtures.js';

const consumer = (...lines) =>
  ['cmake_minimum_required(VERSION 3.20)', 'project(Consumer LANGUAGES C)']
    .concat('find_package(Butai 0.1 REQUIRED)', lines)
    .join('\n');

test('the C example builds against the package, and its components run', async ({ page, host }) => {
  const example = path.join(root, 'examples/c-component');
  installExample('examples/c-component');
  await sh(example, 'npm run build');
  const site = folder();
  expect((await butai(example, 'check')).stderr).toBe('No problems found.\n');
  await butai(example, 'build', '--out', site);
  expect(
    Object.keys(siteFiles(site))
      .filter((file) => !file.endsWith('.js'))
      .sort(),
  ).toEqual([
    '.butai-site.json',
    '.nojekyll',
    'build/fireflies.wasm',
    'index.html',
    'scenes/night.json',
    'styles/night.css',
  ]);
  await page.goto(host(site));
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

  test.describe('named by the key wasm', () => {
    const built = (name) => fs.readFileSync(path.join(project, 'build', name));
    const scene = (component) => ({
      dialogue: 'Start',
      objects: [{ type: 'text', id: 'log', text: '' }, { components: [component] }],
    });
    /** A story with a component, whose module is in CMake's build folder. */
    const game = (files) =>
      story(
        node('Start', 'Hello from Yarn.'),
        {
          'scenes/a.json': scene('Probe'),
          'build/CMakeCache.txt': '',
          'build/game.wasm': built('probe.wasm'),
          ...files,
        },
        { wasm: 'build/game.wasm' },
      );

    /** Opens a page, sees the story and the component run, and gives the modules that it fetched. */
    async function playAt(page, url) {
      const modules = [];
      page.on('request', (request) =>
        modules.push(...(/[^/]+\.wasm(?=$|\?)/.exec(request.url()) ?? [])),
      );
      await page.goto(url);
      await expect(page.getByText('Hello from Yarn.').first()).toBeVisible();
      await expect(page.getByText(/awake added start/)).toBeAttached();
      return modules;
    }

    test('is asked by check for its components', async () => {
      expect((await butai(game(), 'check')).stderr).toBe('No problems found.\n');
      const findings = async (files) => (await butai(game(files), 'check')).stdout;
      expect(await findings({ 'scenes/a.json': scene('Prob') })).toMatch(
        /^scenes.a.json:\d+:\d+: error: unknown component 'Prob'; did you mean 'Probe'\?\n$/,
      );
      expect(await findings({ 'build/game.wasm': built('noisy.wasm') })).toMatch(
        /^project.json:\d+:\d+: error: 'build.game.wasm' cannot start; .*printf.*\n$/,
      );
    });

    test('is the one module of a built site', async ({ page, host }) => {
      const site = folder();
      await butai(game(), 'build', '--out', site);
      expect(await playAt(page, host(site))).toEqual(['game.wasm']);
    });

    test('is the one module of the tag', async ({ page, host }) => {
      const dir = game({
        'index.html': `<!doctype html><link rel=icon href=data:,>
          <script type=module src=/dist/butai-element.js></script>
          <butai-stage src=project.json></butai-stage>`,
      });
      expect(await playAt(page, host(dir))).toEqual(['game.wasm']);
    });

    test('is played by dev, which loads it again once it is rebuilt', async ({ page }) => {
      const dir = game();
      const { url, stop } = await serve(dir);
      try {
        const modules = await playAt(page, url);
        const reloaded = page.waitForEvent('load');
        write(dir, { 'build/game.wasm': built('probe.wasm') });
        await reloaded;
        await expect(page.getByText('Hello from Yarn.').first()).toBeVisible();
        expect(modules).toEqual(['game.wasm', 'game.wasm']);
        await page.close();
      } finally {
        await stop();
      }
    });
  });
});

test.describe('a native install', () => {
  const lantern = path.join(root, 'examples/lantern');
  const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
  /** The whole programs of the manual, and the one at the top of butai/player.h. */
  const programs = {
    header: /^ \* {5}#include[^]*?(?=^ \* \S)/m
      .exec(read('include/butai/player.h'))[0]
      .replace(/^ \*/gm, ''),
    manual: blocksOf(read('docs/c.md')).find(({ code }) => code.includes('int main')).code,
  };
  let project;

  test.beforeAll(async () => {
    project = folder({
      'CMakeLists.txt': consumer(
        'foreach(name main header manual)',
        'add_executable(${name} ${name}.c)',
        'target_link_libraries(${name} PRIVATE Butai::butai)',
        'endforeach()',
        'if(WASM)\n butai_add_wasm(game main.c)\n endif()',
      ),
      'main.c': `#include <butai/component.h>
        int main(void) { return butai_object_exists((butai_object){0}) ? 1 : 0; }`,
      'header.c': programs.header,
      'manual.c': programs.manual,
    });
    await sh(project, `cmake -S "${root}" -B core -G Ninja && cmake --build core --target butai`);
    await sh(project, 'cmake --install core --prefix prefix');
    const options = `-G Ninja -DCMAKE_PREFIX_PATH="${project}/prefix"`;
    for (const [source, build] of [
      ['.', 'build'],
      [`${root}/examples/terminal`, 'terminal'],
    ])
      await sh(project, `cmake -S "${source}" -B ${build} ${options} && cmake --build ${build}`);
  });

  test('gives the headers and a library, and no butai_add_wasm', async () => {
    expect(fs.readdirSync(`${project}/prefix/include/butai`)).toEqual(
      fs.readdirSync(`${root}/include/butai`),
    );
    await sh(project, 'build/main');
    expect((await attempt(project, 'cmake -B build -DWASM=ON')).output).toContain(
      'needs Emscripten',
    );
  });

  test('has headers that each compile alone, as C11 and as C++', async () => {
    const flags = '-Wall -Wextra -Wpedantic -Werror -fsyntax-only -Iprefix/include';
    const headers = 'prefix/include/butai/*.h';
    await sh(project, `cc -std=c11 ${flags} -xc ${headers}`);
    await sh(project, `c++ -std=c++11 ${flags} -xc++ ${headers}`);
  });

  test('runs the programs of the manual and of butai/player.h', async () => {
    expect(await sh(project, 'build/manual')).toBe('You rolled 4.\n');
    const dir = story(node('Start', 'Tea?', '-> Yes', '    Poured.', '-> No', '    Pity.'));
    expect(await sh(dir, `"${project}/build/header"`)).toBe('Tea?\nPoured.\n');
  });

  /** Types these lines to the terminal example, and gives what it printed after each. */
  async function type(...lines) {
    write(project, { 'typed.txt': `${lines.join('\n')}\n` });
    const printed = await sh(project, `terminal/terminal "${lantern}" auto.json < typed.txt`);
    return printed
      .split(/^(?:\(\w+\) )?> .*\n/m)
      .slice(1, -1)
      .map((reply) => reply.trim());
  }
  const enter = (times) => Array(times).fill('');

  test('plays Lantern in a terminal to an ending, goes back, and continues in a later run', async () => {
    const forest = ['1', ...enter(3), 'Zoë', ...enter(2), '2', ...enter(2)];
    const replies = await type(...forest, ...enter(5), '2', ...enter(6), 'back', ...enter(2));
    expect(replies[4]).toBe('Mira: Zoë. May I walk with you? Two lights are better than one.');
    expect(replies.slice(-4)).toEqual([
      'The second ending: a light in the woods.',
      expect.stringMatching(/^Mira: We never reached the lake/),
      'The second ending: a light in the woods.',
      expect.stringMatching(/^The end\.[^]*1\. Begin/),
    ]);
    expect((await type('language fr', '2'))[1]).toContain('une lumière dans les bois.');
  });

  test('loads a save of version 1 in a terminal, even one that has been laid out', async () => {
    const save = read('tests/release/saves/choice.json');
    write(project, {
      'old.json': save,
      'spaced.json': JSON.parse(save),
      'cut.json': save.slice(0, 99),
    });
    const replies = await type('load old.json', 'load spaced.json', 'load cut.json', '3');
    for (const reply of replies.slice(0, 2)) expect(reply).toMatch(/Well, Noor\?[^]*3\. Keep it/);
    expect(replies[2]).toContain('cut short');
    expect(replies[3]).toMatch(/^Kon: Yes\. It was lit for someone else/);
  });

  test('passes saves both ways between a terminal and a browser', async ({ page, open }) => {
    await open();
    const exported = await page.evaluate(async () => {
      await create({ project: '/examples/lantern/project.json', ui: false });
      const { dialogue } = manager;
      const lineIsRead = () =>
        new Promise((resolve) => manager.on('reveal', ({ complete }) => complete && resolve()));
      for (const move of [() => manager.switchScene('forest'), dialogue.advance, dialogue.advance])
        await Promise.all([lineIsRead(), move()]);
      await manager.saveGame('1');
      return manager.exportSave('1');
    });
    expect(JSON.parse(exported).version).toBe(2);
    write(project, { 'browser.json': exported });
    const replies = await type('load browser.json', 'back', 'forward', '', 'Ines', 'save own.json');
    expect(replies[0]).toContain("I'm Mira.");
    expect(replies[1]).toBe('Mira: Oh! I thought I was the last one out tonight.');

    const seen = await page.evaluate(
      async (json) => {
        await manager.importSave('2', json);
        await manager.loadGame('2');
        const loaded = manager.dialogue.line.text;
        await manager.dialogue.back();
        return [loaded, manager.dialogue.line.id, !!manager.current.find('mira'), errors, warnings];
      },
      fs.readFileSync(`${project}/own.json`, 'utf8'),
    );
    expect(seen).toEqual([expect.stringMatching(/^Ines\. May I walk/), 'line:mira', true, [], []]);
  });
});
