import { installEar, tone } from '../support/ear.js';
import { expect, expectView, node, part, test } from '../support/story.js';

test('a story is played by mouse, and goes to its end scene', async ({ page, play }) => {
  await play(
    'mira: Hello.\nWhich way?\n-> Left\n    Cold.\n-> Right\n    Warm.\n-> Up <<if false>>',
    {
      project: { end: 'c' },
    },
  );
  await expect(part(page, 'speaker')).toHaveText('Mira');
  await expect(part(page, 'speaker')).toHaveCSS('color', 'rgb(255, 204, 153)');
  await page.mouse.click(400, 60);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(part(page, 'text')).toHaveText('Which way?');
  await expect(page.getByRole('button', { name: 'Up' })).toBeDisabled();
  await page.getByRole('button', { name: 'Right' }).click();
  await expect(part(page, 'text')).toHaveText('Warm.');
  await part(page, 'text').click();
  await expect(page.locator('[data-scene=c]')).toBeAttached();
  await expect(part(page, 'box')).toBeHidden();
});

test('the keyboard reads on, chooses, goes back and skips', async ({ page, play }) => {
  await play('One\nTwo\n-> Left\n-> Right\n    Three\nFour');
  await page.evaluate(() => rest());
  await page.keyboard.press('Space');
  await expectView(page, 'Two');
  await page.keyboard.down('Enter');
  await expect(page.getByRole('button', { name: 'Left' })).toBeFocused();
  await page.keyboard.down('Enter'); // a held key repeats, and must not choose
  await page.keyboard.up('Enter');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectView(page, 'Three');
  for (let i = 0; i < 3; i++) await page.keyboard.press('PageUp');
  await page.keyboard.press('PageDown');
  await expectView(page, 'Two');
  await page.keyboard.down('Control');
  await expectView(page, 'Two[Left,Right]');
  await page.keyboard.up('Control');
});

test.describe('on a touch screen', () => {
  test.skip(({ browserName }) => browserName === 'firefox', 'its driver has no touch screen');
  test.use({ hasTouch: true });
  for (const [width, height] of [
    [360, 740],
    [740, 360],
  ])
    test(`of ${width} by ${height} everything is in view, large enough, and can be tapped`, async ({
      page,
      play,
    }) => {
      await page.setViewportSize({ width, height });
      await play(
        `Mira: ${'A long line of words. '.repeat(7)}\n-> One\n-> Two\n-> Three\n    Done`,
        {
          project: { size: [1920, 1080] },
        },
      );
      await page.evaluate(() => (host.style.cssText = 'position:fixed;inset:0'));
      await part(page, 'text').tap();
      for (const button of await page.getByRole('button').all()) {
        await expect(button).toBeInViewport({ ratio: 0.99 });
        expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(43.9);
      }
      await expect(part(page, 'text')).toBeInViewport({ ratio: 0.99 });
      const size = await part(page, 'text').evaluate((text) => getComputedStyle(text).fontSize);
      expect(parseFloat(size)).toBeGreaterThanOrEqual(16);
      await page.getByRole('button', { name: 'Three' }).tap();
      await expectView(page, 'Done');
    });
});

test("no line is shown before the project's font has come", async ({ page, play, server }) => {
  const font = '../node_modules/@fontsource/lobster/files/lobster-latin-400-normal.woff2';
  const release = server.hold(font.slice(3));
  await play('Hello', {
    files: { 'theme.css': ':host { --butai-font: Story } [part=box] { border-radius: 3px }' },
    project: { style: 'theme.css', fonts: [{ family: 'Story', src: font }] },
    start: false,
  });
  await page.evaluate(() => {
    manager.on('line', () => log.push([...document.fonts].map(({ status }) => status).join()));
    void manager.start();
  });
  await Promise.all([
    server.requested('story/main.yarn'),
    server.requested('dist/butai-story.wasm'),
  ]);
  await page.evaluate(() => manager.dialogue.load());
  release();
  await expect(part(page, 'text')).toHaveCSS('font-family', /^"?Story/);
  await expect.poll(() => page.evaluate(() => log)).toEqual(['loaded']);
  await expect(part(page, 'box')).toHaveCSS('border-top-left-radius', '3px');
});

test('markup styles the text, and the page can style a part', async ({ page, play }) => {
  await play('[b]Bold [i]both[/i][/b] [color=#f00]red[/color]');
  await expect(part(page, 'tag-i')).toHaveCSS('font-weight', '700');
  await expect(part(page, 'tag-i')).toHaveCSS('font-style', 'italic');
  await expect(part(page, 'tag-color')).toHaveCSS('color', 'rgb(255, 0, 0)');
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('#host ::part(box) { background: rgb(1, 2, 3) }');
    document.adoptedStyleSheets = [sheet];
  });
  await expect(part(page, 'box')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
});

for (const name of ['<img src=x>', '[SwitchScene(b)]', 'Kon: {$x} [b]'])
  test(`a player named ${name} is shown as typed`, async ({ page, play }) => {
    await play('<<declare $name = "">>\nHi\n<<Ask $name "Who are you?">>\n{$name} it is.\nBye');
    await page.evaluate(() => rest());
    await page.keyboard.press('Space');
    await expect(page.getByLabel('Who are you?')).toBeFocused();
    await page.keyboard.press('Enter'); // an empty answer is none
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await expect(part(page, 'text')).toHaveText(`${name} it is.`);
    await page.keyboard.press('Space');
    await expectView(page, 'Bye');
    expect(await page.evaluate(() => manager.current.name)).toBe('a');
  });

test('skipping through switches and waits leaves the same state as playing', async ({
  page,
  play,
}) => {
  const yarn = `<<declare $n = 0>>
One[Show(mira, calm)][Wait(30ms)] more[Move(mira, 100, 400, 40ms)]
<<wait 0.03>>
<<Earn>>
Two[SwitchScene(b, 30ms)]
<<Play music tune.wav>>
<<set $n += dice(1000)>>
[Show(mira, smile)][Camera(50, 0, 2, 30ms)][Background(maroon.svg)]Three
-> Stop`;
  const files = {
    'tune.wav': tone(440, 1),
    'game.js': (manager) =>
      manager.defineAction('Earn', async (_, { skipping }) => {
        log.push(skipping);
        manager.dialogue.variables.set('$n', 5);
      }),
  };
  const states = [];
  for (const mode of ['auto', 'skip']) {
    await play(yarn, {
      files,
      options: { seed: 3 },
      project: { script: 'game.js', preferences: { textSpeed: 200, autoDelay: 0 } },
    });
    await page.evaluate((mode) => (manager.dialogue[mode] = true), mode);
    await expectView(page, 'Three[Stop]');
    expect(await page.evaluate(() => log)).toEqual([mode === 'skip']);
    states.push(
      await page.evaluate(async () => {
        await manager.saveGame('x');
        const { stage, story, dialogue } = JSON.parse(await manager.exportSave('x'));
        return { stage, story, dialogue };
      }),
    );
  }
  expect(states[1]).toEqual(states[0]);
  expect(states[0].stage).toMatchObject({ scene: 'b', camera: { zoom: 2 } });
});

test("a scene's node takes over from the running one, and a button can jump", async ({
  page,
  play,
}) => {
  await play(
    node('Start', 'Go[SwitchScene(d)]\nNever') + node('There', 'Arrived') + node('Aside', 'Psst'),
    {
      files: {
        'scenes/d.json': {
          dialogue: 'There',
          objects: [{ type: 'button', text: 'Listen', action: '[Jump(Aside)]' }],
        },
      },
    },
  );
  expect(await page.evaluate(() => step())).toBe('Arrived');
  await page.getByRole('button', { name: 'Listen' }).click();
  await expectView(page, 'Psst');
  expect(await page.evaluate(() => manager.dialogue.history.map(({ text }) => text))).toEqual([
    'Go',
    'Arrived',
    'Psst',
  ]);
});

test('a story that is missing or does not compile says so, and the scene still shows', async ({
  page,
  play,
}) => {
  await play('<<jump Strat>>\n<<set $a = 1 +>>', { start: false });
  const rejection = await page.evaluate(() => manager.start().catch(({ message }) => message));
  const [{ code, message }] = await page.evaluate(() => errors);
  expect(rejection).toBe(message);
  expect([code, ...message.split('\n')]).toEqual([
    'invalid',
    expect.stringMatching(/main.yarn:3.*'Start'/),
    expect.stringMatching(/main.yarn:4/),
  ]);
  await play('Hi', { project: { story: ['gone.yarn'] } });
  await expect
    .poll(() => page.evaluate(() => [manager.current.name, errors]))
    .toEqual([
      'a',
      [
        {
          code: 'not-found',
          message: expect.stringMatching(/^gone.yarn: no such file \(HTTP 404/),
        },
      ],
    ]);
});

test('a story file in UTF-16 with CRLF plays, after a dropped request', async ({
  page,
  play,
  server,
}) => {
  server.fail('story/main.yarn', 503, 1);
  await play(Buffer.from(`\ufeff${node('Start', 'Café')}`.replaceAll('\n', '\r\n'), 'utf16le'));
  await expectView(page, 'Café');
});

test('the story is fetched on first use, and what lies ahead only if the project predicts', async ({
  page,
  play,
  server,
}) => {
  const yarn = 'One\n<<Show mira smile>>\nTwo[SwitchScene(c)]';
  await play(yarn, { project: { start: 'b' } });
  expect(server.requests.filter((name) => /yarn|menu/.test(name))).toEqual([]);
  await page.evaluate(() => manager.switchScene('a'));
  await server.requested('story/mira smile.svg');
  expect(await page.evaluate(() => step())).toBe('Two');
  expect(server.count('story/scenes/c.json')).toBe(0);
  await play(yarn, { project: { predict: true } });
  await server.requested('story/maroon.svg');
  await expectView(page, 'One');
});

test('a project with no story never fetches the dialogue', async ({ page, open, server }) => {
  await open({ 'scenes/a.json': {} });
  expect(
    await page.evaluate(async () => {
      await (await create()).start();
      return [manager.dialogue.line, manager.preferences.skipUnseen];
    }),
  ).toEqual([null, false]);
  expect(server.requests.filter((name) => /butai-/.test(name))).toEqual([]);
  expect(await page.evaluate(() => failure(manager.dialogue.start()))).toMatchObject({
    code: 'state',
  });
});

test('a voice stops with its line, and the music plays on', async ({ page, play }) => {
  await page.addInitScript(installEar);
  await play('<<Play music low.wav>>\n[Play(voice, high.wav)]One\nTwo', {
    files: { 'low.wav': tone(440, 30), 'high.wav': tone(1200, 30) },
  });
  await page.keyboard.press('a');
  await expect.poll(() => page.evaluate(() => window.hear(440, 1200))).toEqual([1, 1]);
  await page.evaluate(() => step().then(() => (manager.preferences.volume.music = 0.5)));
  await expect.poll(() => page.evaluate(() => window.hear(440, 1200))).toEqual([0.5, 0]);
});

test('keys reach only the focused one of two stages, and the page still scrolls', async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 900, height: 1000 });
  await play('One\nTwo\nThree');
  await page.evaluate(async () => {
    const second = host.parentNode.appendChild(host.cloneNode());
    second.style.cssText = 'width:800px;height:450px;margin-bottom:3000px';
    window.first = manager;
    await (await create({}, second)).start();
  });
  const lines = () =>
    page.evaluate(() => [window.first, manager].map(({ dialogue }) => dialogue.line.text));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  expect([await lines(), await page.evaluate(() => scrollY)]).toEqual([['Two', 'One'], 0]);
  await page.mouse.click(400, 500);
  await page.keyboard.press('Space');
  expect(await lines()).toEqual(['Two', 'Three']);
  await page.mouse.click(850, 950);
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await lines()).toEqual(['Two', 'Three']);
});

test('a screen reader is given each line once and whole, and then the choices', async ({
  page,
  play,
}) => {
  await play('Ready\nMira: The [b]same[/b] words.\nMira: The same words.\n-> Yes\n-> No');
  await page.evaluate(async () => {
    const [region, ...others] = deep('[aria-live]');
    log.push(others.length);
    new MutationObserver(() => log.push(region.textContent)).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    manager.dialogue.textSpeed = 200;
    for (let i = 0; i < 3; i++) await step();
  });
  expect(await page.evaluate(() => log)).toEqual([
    0,
    'Mira: The same words.',
    'Mira: The same words.',
  ]);
  expect(await part(page, 'line').ariaSnapshot()).toBe('');
  await expect(
    page.getByRole('group', { name: 'Choices' }).getByRole('button', { name: 'Yes' }),
  ).toBeFocused();
});

test('a site that lacks the dialogue bundle or the menu is told which file to upload', async ({
  page,
  play,
  server,
}) => {
  server.fail('dist/butai-menu.js', 404);
  await play('One');
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect
    .poll(() => page.evaluate(() => errors))
    .toEqual([{ code: 'network', message: expect.stringMatching(/^butai-menu.js/) }]);
  server.fail('dist/butai-dialogue.js', 404);
  await expect(play('One')).rejects.toThrow(/butai-dialogue.js: could not be loaded/);
});

test('a screen reader hears only the line that skipping stops at', async ({ page, play }) => {
  await play('One\nTwo\nThree\nFour');
  await page.evaluate(async () => {
    await step();
    await step();
    await manager.dialogue.start();
    const [region] = deep('[aria-live]');
    new MutationObserver(() => log.push(region.textContent)).observe(region, { childList: true });
    manager.dialogue.skip = true;
  });
  await expect.poll(() => page.evaluate(() => log)).toEqual(['Four']);
});
