import fs from 'node:fs';
import { expect, picture, test } from './tab.js';

const yarn = (body) => `title: Start\n---\n${body}\n===\n`;
const built = (name) => fs.readFileSync(new URL(`../../dist/${name}`, import.meta.url));
const words = (text) => ({ objects: [{ type: 'text', id: 'words', text }] });

test.describe('an option of create', () => {
  test('project is a path or a URL', async ({ page, open }) => {
    await open({ 'scenes/a.json': {} }, { title: 'Mine' });
    const titles = await page.evaluate(async () => [
      (await create()).project.title,
      (await create({ project: new URL('story/project.json', location) })).project.title,
    ]);
    expect(titles).toEqual(['Mine', 'Mine']);
  });

  test('project is inline, with its base, scenes and story', async ({ page, open, server }) => {
    await open({ 'art/sky.svg': picture('blue'), 'art/scenes/b.json': words('From a file') });
    const project = {
      start: 'a',
      base: 'story/art',
      scenes: {
        a: { dialogue: 'Start', objects: [{ type: 'image', src: 'sky.svg', alt: 'Sky' }] },
      },
      story: { 'main.yarn': yarn('Hello.') },
    };
    await page.evaluate(async (project) => (await create({ project })).start(), project);
    await expect(page.getByAltText('Sky')).toBeVisible();
    await expect(page.locator('[part=text]')).toHaveText('Hello.');
    await page.evaluate(() => manager.switchScene('b'));
    await expect(page.getByText('From a file')).toBeVisible();
    expect(server.requests.filter((name) => name.startsWith('story/'))).toEqual([
      'story/art/sky.svg',
      'story/art/scenes/b.json',
    ]);
  });

  test('signal destroys the manager before, during and after create', async ({
    page,
    open,
    server,
  }) => {
    await open({ 'scenes/a.json': words('Here') });
    server.hold('story/slow.json');
    await page.exposeFunction('requested', (name) => server.requested(name));
    const seen = await page.evaluate(async () => {
      const outcome = (promise) =>
        promise.then(
          () => 'made',
          (reason) => reason.name ?? reason,
        );
      const before = await outcome(create({ signal: AbortSignal.abort('early') }));
      const [during, after] = [new AbortController(), new AbortController()];
      const slow = outcome(create({ project: 'story/slow.json', signal: during.signal }));
      await window.requested('story/slow.json');
      during.abort();
      await (await create({ signal: after.signal })).start();
      const { signal } = manager.current;
      after.abort();
      const later = await failure(manager.switchScene('a'));
      return [before, await slow, signal.aborted, later.code, host.childNodes.length];
    });
    expect(seen).toEqual(['early', 'AbortError', true, 'state', 0]);
  });

  test('wasm and storyWasm are URLs or compiled modules', async ({ page, open, server }) => {
    server.files({
      'cdn/core.bin': built('butai.wasm'),
      'cdn/story.bin': built('butai-story.wasm'),
    });
    await open({ 'scenes/a.json': {}, 'a.yarn': yarn('Hello.') }, { story: ['a.yarn'] });
    const lines = await page.evaluate(async () => {
      const compiled = async (url) => WebAssembly.compile(await (await fetch(url)).arrayBuffer());
      const lines = [];
      for (const form of [String, (url) => new URL(url, location), compiled]) {
        await create({ wasm: await form('cdn/core.bin'), storyWasm: await form('cdn/story.bin') });
        await manager.start();
        await manager.dialogue.start('Start');
        lines.push(manager.dialogue.line.text);
        manager.destroy();
      }
      return lines;
    });
    expect(lines).toEqual(['Hello.', 'Hello.', 'Hello.']);
    expect(server.requests.filter((name) => name.endsWith('.wasm'))).toEqual([]);
  });

  test('loadTimeout is when a switch shows what it has', async ({ page, open, server }) => {
    await open({ 'scenes/a.json': { objects: [{ type: 'image', src: 'slow.svg' }] } });
    server.hold('story/slow.svg');
    const seen = await page.evaluate(async () => {
      const { frames } = (await import('/tests/support/clock.js')).fakeClock();
      await (await create({ loadTimeout: 500 })).loadScene('a');
      const shown = manager.switchScene('a');
      await frames(1, 499);
      const early = manager.current;
      await frames(2, 2);
      return [early, await shown];
    });
    expect(seen).toEqual([null, { status: 'shown', pending: ['slow.svg'], failed: [] }]);
  });

  test('memoryBudget is how much stays decoded', async ({ page, open, server }) => {
    await open({
      'scenes/a.json': { objects: [{ type: 'image', src: 'a.svg' }] },
      'a.svg': picture('red'),
    });
    const fetches = [];
    for (const options of [{}, { memoryBudget: 0 }]) {
      await page.evaluate(async (options) => {
        await create(options);
        for (const scene of ['a', {}, 'a']) await manager.switchScene(scene);
        manager.destroy();
      }, options);
      fetches.push(server.count('story/a.svg'));
    }
    expect(fetches).toEqual([1, 3]);
  });

  test('variables, functions, seed and saliency reach the story', async ({ page, open }) => {
    const group = '=> Any.\n=> Fitting. <<if $name == "Ada">>';
    const story = yarn(`<<declare $name = "">>\n{$name} {twice(2)} {dice(1000000)}\n${group}`);
    await open({ 'scenes/a.json': {}, 'a.yarn': story }, { story: ['a.yarn'] });
    const [first, best, reseeded] = await page.evaluate(async () => {
      const plays = [];
      for (const [seed, saliency] of [
        [1, 'first'],
        [1, 'best'],
        [2, 'best'],
      ]) {
        const functions = { twice: (n) => n * 2 };
        await create({ variables: { $name: 'Ada' }, functions, seed, saliency, ui: false });
        await manager.start();
        const next = () =>
          new Promise((resolve) => manager.on('line', ({ text }) => resolve(text)));
        manager.dialogue.textSpeed = 0;
        const [one] = await Promise.all([next(), manager.dialogue.start('Start')]);
        const [two] = await Promise.all([next(), manager.dialogue.advance()]);
        plays.push([one, two]);
        manager.destroy();
      }
      return plays;
    });
    expect(first).toEqual([expect.stringMatching(/^Ada 4 \d+$/), 'Any.']);
    expect(best).toEqual([first[0], 'Fitting.']);
    expect(reseeded[0]).not.toBe(first[0]);
  });

  test('ui: false leaves the drawing of dialogue to the host', async ({ page, open }) => {
    const files = {
      'scenes/a.json': { dialogue: 'Start' },
      'a.yarn': yarn('Mira: Well?\n-> Yes\n    Good.'),
    };
    await open(files, { story: ['a.yarn'] });
    const seen = await page.evaluate(async () => {
      await create({ ui: false });
      manager.on('line', ({ speaker, text }) => {
        log.push(speaker, text, deep('[part]').length);
        queueMicrotask(() => manager.dialogue.advance());
      });
      manager.on('options', () => queueMicrotask(() => manager.dialogue.choose(0)));
      manager.dialogue.textSpeed = 0;
      await Promise.all([new Promise((resolve) => manager.on('end', resolve)), manager.start()]);
      return log;
    });
    expect(seen).toEqual(['Mira', 'Well?', 0, null, 'Good.', 0]);
  });

  test('that is wrong is named, and leaves the element empty', async ({ page, open, server }) => {
    server.files({ 'empty.wasm': Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0) });
    await open({ 'scenes/a.json': {} });
    const seen = await page.evaluate(async () => {
      const messages = [await failure(create({}, null))];
      for (const options of [
        { project: undefined },
        { project: { strat: 'a' } },
        { project: 'nowhere.json' },
        { wasm: 'nowhere.wasm' },
        { wasm: 'story/project.json' },
        { wasm: 'empty.wasm' },
        { wasm: '/dist/butai-tools.wasm' },
        { loadTimeout: '5' },
        { signal: new AbortController() },
      ])
        messages.push(await failure(create(options)));
      return [
        ...messages.map(({ code, message }) => `${code}: ${message}`),
        host.childNodes.length,
      ];
    });
    expect(seen).toEqual([
      ...[
        /^invalid: .*pass an element/,
        /^invalid: .*project/,
        /^invalid: .*strat.*'start'/,
        /^not-found: nowhere\.json/,
        /^not-found: nowhere\.wasm/,
        /^invalid: story\/project\.json.*WebAssembly/,
        /^invalid: .*butai_add_wasm/,
        /^invalid: .*butai_add_wasm/,
        /^invalid: .*loadTimeout/,
        /^invalid: .*signal/,
      ].map((pattern) => expect.stringMatching(pattern)),
      0,
    ]);
  });
});

test.describe('<butai-stage>', () => {
  const files = {
    'scenes/a.json': { ...words('First'), script: 'a.js' },
    'a.js': () => ({ onStart: () => void log.push('start'), onExit: () => log.push('exit') }),
    'other.json': { start: 'b', fadeDuration: 0 },
    'scenes/b.json': words('Second'),
  };

  /** Puts the markup in the page, and then defines the element. */
  async function embed({ page, open }, html, more = {}, project = {}) {
    await open({ ...files, ...more }, project);
    await page.evaluate(async (html) => {
      host.innerHTML = html;
      const names = 'ready progress switch line options variable end error'.split(' ');
      window.heard = {};
      for (const name of names)
        host.firstChild.addEventListener(
          name,
          ({ detail }) => (window.heard[name] ??= detail ?? true),
        );
      await import('/dist/butai-element.js');
    }, html);
    return page.locator('butai-stage');
  }
  const tag = '<butai-stage src="story/project.json"><p>Soon</p></butai-stage>';

  test("plays its src at the story's proportions, and relays events", async ({ page, open }) => {
    const more = { 'a.yarn': yarn('<<declare $n = 0>>\nHello.\n-> Go\n    <<set $n = 1>>') };
    const stage = await embed({ page, open }, tag, more, { story: ['a.yarn'], size: [800, 200] });
    await expect(page.getByText('First')).toBeVisible();
    await expect(page.getByText('Soon')).toBeHidden();
    // The picture is too low for a box, so the element grows for one under it.
    const { y, height } = await stage.boundingBox();
    expect(await page.locator('.box').boundingBox()).toMatchObject({ y, width: 800, height: 200 });
    expect(height).toBeGreaterThan(300);
    await stage.evaluate(async ({ manager: { dialogue } }) => {
      dialogue.textSpeed = 0;
      await dialogue.start('Start');
      if (!dialogue.options?.length) dialogue.advance();
    });
    await page.getByRole('button', { name: 'Go', exact: true }).click();
    await page.waitForFunction(() => window.heard.end);
    const heard = await stage.evaluate(({ manager }) => ({
      ...window.heard,
      ready: window.heard.ready === manager,
    }));
    expect(heard).toMatchObject({
      ready: true,
      progress: { scene: 'a' },
      switch: { from: null, to: 'a' },
      line: { text: 'Hello.' },
      variable: { name: '$n', value: 1 },
    });
    expect(JSON.stringify(heard.options)).toContain('Go');
  });

  test('keeps its game when it is moved, and destroys it when removed', async ({ page, open }) => {
    const stage = await embed({ page, open }, tag);
    await page.waitForFunction(() => log.length);
    const handle = await stage.elementHandle();
    const kept = await handle.evaluate(async (stage) => {
      const { manager } = stage;
      stage.remove();
      document.body.append(stage);
      await manager.wait(1);
      return [stage.manager === manager, ...log];
    });
    expect(kept).toEqual([true, 'start']);
    await expect(page.getByText('First')).toBeVisible();
    await handle.evaluate((stage) => stage.remove());
    expect(await handle.evaluate((stage) => [stage.manager, stage.innerHTML, ...log])).toEqual([
      null,
      '<p>Soon</p>',
      'start',
      'exit',
    ]);
    await handle.evaluate((stage) => host.append(stage));
    await expect(page.getByText('First')).toBeVisible();
  });

  test('begins another game for a new src, even while it loads', async ({ page, open, server }) => {
    server.hold('story/slow.json');
    const stage = await embed({ page, open }, '<butai-stage src="story/slow.json"></butai-stage>');
    await server.requested('story/slow.json');
    for (const [src, text] of [
      ['story/project.json', 'First'],
      ['story/other.json', 'Second'],
    ]) {
      await stage.evaluate((stage, src) => (stage.src = src), src);
      await expect(page.locator('[data-object=words]')).toHaveText([text]);
    }
    expect(await page.evaluate(() => window.heard.error)).toBeUndefined();
  });

  test('takes a src that was set before it was defined', async ({ page, open }) => {
    await open(files);
    await page.evaluate(() => {
      host.append(
        Object.assign(document.createElement('butai-stage'), { src: 'story/other.json' }),
      );
      return import('/dist/butai-element.js').then(() => {});
    });
    await expect(page.getByText('Second')).toBeVisible();
  });

  test('that cannot start says why, shows its children, and can try again', async ({
    page,
    open,
    server,
  }) => {
    server.fail('story/scenes/a.json', 404, 1);
    const logged = page.waitForEvent('console', (message) =>
      /ButaiError|JSHandle|^Error/.test(message.text()),
    );
    const stage = await embed({ page, open }, tag);
    await logged;
    expect(await stage.evaluate(({ manager }) => [manager, window.heard.error.code])).toEqual([
      null,
      'not-found',
    ]);
    await expect(page.getByText('Soon')).toBeVisible();
    await stage.evaluate((stage) => (stage.src = 'story/project.json'));
    await expect(page.getByText('First')).toBeVisible();
  });

  test('tells the player of a failing project, and starts once it is back', async ({
    page,
    open,
    server,
  }) => {
    server.fail('story/project.json', 503);
    await embed({ page, open }, tag);
    await expect(page.getByRole('alert')).toContainText('The story cannot reach its server');
    server.fail('story/project.json', 503, 0);
    await expect(page.getByText('First')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('offers to try again a story that does not compile', async ({ page, open, server }) => {
    const more = { 'scenes/a.json': { dialogue: 'Start' }, 'a.yarn': yarn('<<if>>') };
    await embed({ page, open }, tag, more, { story: ['a.yarn'] });
    await expect(page.getByText('Soon')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('a.yarn:3');
    server.files({ 'story/a.yarn': yarn('Hello.') });
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('[part=text]')).toHaveText('Hello.');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
