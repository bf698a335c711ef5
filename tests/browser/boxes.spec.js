// The NVL page, the chat, portraits and extended lines, and what a screen reader makes of them.
import fs from 'node:fs';
import { expect, expectView, part, test } from '../support/story.js';
import { picture } from './tab.js';

const AXE = fs.readFileSync(new URL('../../node_modules/axe-core/axe.min.js', import.meta.url));
const characters = {
  mira: { name: 'Mira', color: '#fc9' },
  me: { name: 'Aki', self: true },
};
const project = { characters };
const step = (page) => page.evaluate(() => step());
const texts = (page) => part(page, 'text');

test('an NVL page fills, stays through a wait, is turned, and goes with the story', async ({
  page,
  play,
}) => {
  await play(
    '<<Box nvl>>\nOne\nMira: Two\nand more. #extend\n<<wait 60>>\n<<NewPage>>\n雨だ。\n急ごう。 #extend',
    { project },
  );
  await expect(texts(page)).toHaveText(['One']);
  await step(page);
  await step(page);
  await expect(texts(page)).toHaveText(['One', 'Two and more.']);
  await expect(part(page, 'speaker')).toHaveText(['', 'Mira']);
  await page.evaluate(() => manager.dialogue.back());
  await expect(texts(page)).toHaveText(['One', 'Two']);
  await step(page);
  await page.evaluate(() => manager.dialogue.advance());
  await expectView(page, '');
  await expect(part(page, 'interface')).toHaveClass(/open/);
  await expect(texts(page)).toHaveText(['One', 'Two and more.']);
  await step(page);
  await step(page);
  await expect(texts(page)).toHaveText(['雨だ。急ごう。']);
  await step(page);
  await expect(part(page, 'box')).toBeHidden();
});

test("a chat has the player's words on the right, and leaves its older bubbles alone", async ({
  page,
  play,
}) => {
  await play('<<Box chat>>\nMira: Hello\nMe: Hi\n-> Tea?\nMira: Yes', { project });
  await step(page);
  const first = await part(page, 'line').first().elementHandle();
  await step(page);
  await step(page);
  await expect(texts(page)).toHaveText(['Hello', 'Hi', 'Tea?', 'Yes']);
  const boxes = await Promise.all((await texts(page).all()).map((text) => text.boundingBox()));
  expect(boxes.map(({ x }) => x > 400)).toEqual([false, true, true, false]);
  expect(await first.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test('the default box extends a line, marks a pause, and needs no more files', async ({
  page,
  play,
  server,
}) => {
  await play('Mira: Well,[Pause] yes.\nAnd no. #extend\nBye', { project });
  await expect(part(page, 'next')).toHaveClass('ready');
  await step(page);
  await step(page);
  await expect(texts(page)).toHaveText('Well, yes. And no.');
  await expect(part(page, 'speaker')).toHaveText('Mira');
  await step(page);
  await expect(texts(page)).toHaveText('Bye');
  expect(server.count('dist/butai-pages.js')).toBe(0);
});

test('a page that comes late shows no default box, and one that fails hides no words', async ({
  page,
  play,
  server,
}) => {
  const release = server.hold('dist/butai-pages.js');
  await play('<<Box nvl>>\nOne\nTwo', { start: false });
  const early = await page.evaluate(async () => {
    await manager.start();
    await rest();
    deep('.letterbox')[0].click();
    return [view(), deep('[part=interface].open').length];
  });
  expect(early).toEqual(['One', 0]);
  release();
  await expect(part(page, 'interface')).toHaveAttribute('data-box', 'nvl');

  server.fail('dist/butai-pages.js', 503);
  await play('<<Box nvl>>\nOne\nTwo\nThree');
  await expect(texts(page)).toBeVisible();
  await texts(page).click();
  await expect(texts(page)).toHaveText(['Two']);
  server.fail('dist/butai-pages.js', 503, 0);
  await step(page);
  await expect(texts(page)).toHaveText(['One', 'Two', 'Three']);
});

test('a portrait follows its looks, and a theme outranks a colour', async ({
  page,
  play,
  server,
}) => {
  const side = ['body.svg', 'mira {face}.svg'];
  await play('Mira: Oh.[Pause][Show(mira, smile)] You!\nNobody', {
    files: { 'body.svg': picture('red', 100, 100) },
    project: {
      characters: { mira: { ...characters.mira, side, looks: { face: ['calm', 'smile'] } } },
    },
  });
  const layers = part(page, 'portrait').locator('img');
  await expect(layers).toHaveCount(2);
  const calm = await layers.last().getAttribute('src');
  await step(page);
  await expect(layers.last()).not.toHaveAttribute('src', calm);
  expect(['calm', 'smile'].map((face) => server.count(`story/mira ${face}.svg`))).toEqual([1, 1]);
  const [portrait, name] = [part(page, 'portrait'), part(page, 'speaker')];
  const { x, width } = await portrait.boundingBox();
  expect((await name.boundingBox()).x).toBeGreaterThan(x + width);

  await page.evaluate(() => manager.openMenu('history'));
  await expect(name).toHaveCount(2);
  for (const each of await name.all()) await expect(each).toHaveCSS('color', 'rgb(255, 204, 153)');
  await page.evaluate(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync('#host ::part(speaker) { color: red }');
  });
  for (const each of await name.all()) await expect(each).toHaveCSS('color', 'rgb(255, 0, 0)');
  await page.keyboard.press('Escape');
  await step(page);
  await expect(portrait).toHaveCount(0);
});

test('the box obeys the preferences for reading, and can be hidden', async ({ page, play }) => {
  const theme = ':host { --butai-panel: #0008 } [part=text] { font-family: serif }';
  await play('Hello', { files: { 'theme.css': theme }, project: { style: 'theme.css' } });
  await page.evaluate(() =>
    Object.assign(manager.preferences, { textSize: 2, boxOpacity: 0.5, plainFont: true }),
  );
  await expect(texts(page)).toHaveCSS('font-size', '32px');
  await expect(texts(page)).toHaveCSS('font-family', /^system-ui/);
  await expect(part(page, 'box')).toHaveCSS('background-color', /0\.26\d*\)$/);
  await page.evaluate(() => manager.perform('[HideBox]') && undefined);
  await expect(part(page, 'box')).toBeHidden();
});

test('a link is reached by a screen reader and by Tab, in its line and further up the page', async ({
  page,
  play,
}) => {
  await play('<<Box nvl>>\nSee [link="https://example.org/map"]the map[/link] first.\nThen go.');
  const link = page.getByRole('link', { name: 'the map' });
  await expect(link).toBeVisible();
  expect(await part(page, 'line').ariaSnapshot()).not.toContain('first');
  await step(page);
  await page.locator('.letterbox').focus();
  await page.keyboard.press('Tab');
  await expect(link).toBeFocused();
});

for (const mode of ['default', 'nvl', 'chat'])
  test(`the ${mode} box plays by keys, says each line once, and passes axe`, async ({
    page,
    play,
    server,
    browserName,
  }) => {
    test.skip(browserName !== 'chromium', 'only Chromium gives its accessibility tree');
    server.files({ 'axe.js': AXE });
    const long = `Epsilon ${'and so on, '.repeat(200)}`;
    await play(
      `<<declare $n = "x">>\n<<Box ${mode}>>\nAlpha\nMira: Beta\nGamma #extend\nMe: ${long}\n-> No\n-> Delta\n<<Ask $n "Who?">>\nOmega`,
      { project },
    );
    await page.addScriptTag({ url: '/axe.js' });
    const cdp = await page.context().newCDPSession(page);
    /** How often the tree has each of the words. */
    async function heard(...words) {
      const { nodes } = await cdp.send('Accessibility.getFullAXTree');
      const said = nodes.filter(({ role, ignored }) => role?.value === 'StaticText' && !ignored);
      return words.map((word) => said.filter(({ name }) => name.value.includes(word)).length);
    }
    async function expectNoViolations() {
      await expect(part(page, 'interface')).toHaveCSS('opacity', '1');
      const { violations } = await page.evaluate(() => window.axe.run(host));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
    const earlier = mode === 'default' ? 0 : 1;
    await expect(texts(page)).toBeVisible();
    await part(page, 'spoken').evaluate((region) =>
      new MutationObserver(
        () => region.textContent && log.push(region.textContent.slice(0, 12)),
      ).observe(region, { childList: true }),
    );

    await page.keyboard.press('Space');
    await expectView(page, 'Beta');
    expect(await heard('Alpha', 'Mira', 'Beta')).toEqual([earlier, 1, 1]);
    await page.keyboard.press('Space');
    await expectView(page, 'Gamma');
    expect(await heard('Alpha', 'Mira', 'Beta', 'Gamma')).toEqual([earlier, 1, 1, 1]);
    await expectNoViolations();

    await page.keyboard.press('Space');
    await expect(part(page, 'lines')).toHaveClass(/below/);
    while (!(await page.evaluate(() => manager.dialogue.options.length)))
      await page.keyboard.press('Space');
    await page.keyboard.press('ArrowDown');
    expect(await heard('Gamma', 'Epsilon')).toEqual([earlier, 1]);
    await expectNoViolations();
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Who?')).toBeFocused();
    await page.keyboard.press('y');
    expect(await heard('Epsilon', 'Delta')).toEqual([earlier, earlier]);
    await expectNoViolations();
    await page.keyboard.press('Enter');
    await expectView(page, 'Omega');
    expect(await page.evaluate(() => log)).toEqual([
      'Mira: Beta',
      'Gamma',
      'Aki: Epsilon',
      'Omega',
    ]);
  });
