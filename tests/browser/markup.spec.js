import { expect, expectView, part, test } from '../support/story.js';
import { picture } from './tab.js';

const next = (page) => page.evaluate(() => rest().then(() => step()));
const files = { 'key.svg': picture('gold', 40, 20) };

test('size, breaks, ruby and icons show in lines, options and the history', async ({
  page,
  play,
  server,
}) => {
  const release = server.hold('story/key.svg');
  const marked = '[size=2]Big[/size][br/][ruby=とう]東[b]京[/b][/ruby][icon=key.svg alt="a key"/]';
  await play(`${marked}\nPlain\n-> Lie: ${marked}\n-> Why not :)\n    End`, { files });
  await server.requested('story/key.svg');
  expect(await page.evaluate(() => view())).toBe('');
  await page.evaluate(() => manager.on('line', () => log.push(deep('[part=tag-icon]')[0]?.width)));
  release();

  async function expectMarked(within) {
    const size = (name) =>
      within
        .locator(name)
        .first()
        .evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    expect(await size('[part~=tag-size]')).toBeCloseTo(2 * (await size('ruby')), 1);
    await expect(within.locator('ruby')).toHaveText('東京とう');
    const [big, icon] = await within
      .locator('[part~=tag-size], [alt="a key"]')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(icon.y).toBeGreaterThan(big.y + big.height / 2);
    expect(icon.width).toBeCloseTo(2 * icon.height, 0);
    return icon;
  }
  const { width } = await expectMarked(part(page, 'text'));
  await expect(part(page, 'spoken')).toHaveText('Big 東京 a key');
  expect(await page.evaluate(() => log[0])).toBeCloseTo(width, -0.3);
  await next(page);
  await next(page);
  await expectMarked(part(page, 'option').first());
  await expect(part(page, 'option')).toHaveText([/^Lie: Big/, 'Why not :)']);
  await page.evaluate(() => step(1).then(() => manager.openMenu('history')));
  await expectMarked(part(page, 'entry').first());
  await expect(part(page, 'history').locator('[part~=chosen]')).toHaveText('Why not :)');
});

test('a link opens a tab and does not advance, and a wrong value is plain text', async ({
  page,
  play,
}) => {
  const wrong =
    '[link="javascript:go()"]a[/link][size=big]b[/size][size=0]c[/size][icon=key/][ruby]d[/ruby]';
  await play(
    `<<declare $url = "">>\n<<Ask $url>>\nSee [link={$url}]the [b]guide[/b][/link].\n${wrong}`,
  );
  const url = new URL('/tests/support/page.html', page.url()).href;
  await page.getByRole('textbox').fill(url);
  await page.keyboard.press('Enter');
  const link = page.getByRole('link', { name: 'the guide' });
  await expect(link).toBeVisible();
  for (const follow of [() => link.click(), () => link.press('Enter')]) {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), follow()]);
    await tab.waitForURL(url);
    expect(await tab.evaluate(() => opener)).toBe(null);
    await tab.close();
    await expectView(page, 'See the guide.');
  }
  await page.keyboard.press('Space');
  await expect(part(page, 'text')).toHaveText('abcd');
  await expect(part(page, 'text').locator('a, img, ruby')).toHaveCount(0);
  const size = await part(page, 'text').evaluate((text) => getComputedStyle(text).fontSize);
  for (const run of await part(page, 'tag-size').all())
    await expect(run).toHaveCSS('font-size', size);
});

test('moving text breaks into rows as still text does, and yields to a theme and to reduced motion', async ({
  page,
  play,
  browserName,
}) => {
  const texts = [
    'An uncommonly long row of moving words. '.repeat(4),
    'الفانوس ينطفئ والطريق إلى البحيرة طويل '.repeat(4),
  ];
  const story = texts.map((text) => `${text}\n[wave]${text.trim()}[/wave]`).join('\n');
  await play(`${story}\n[shake]Still[/shake]\n[wave]Last[/wave]`, {
    project: { style: 'theme.css' },
    files: { 'theme.css': "[part~='tag-shake'] { animation: none }" },
  });
  await page.evaluate(() => (host.style.width = '400px'));
  /** For each word, its row and where it begins in that. */
  const places = () =>
    part(page, 'text').evaluate((text) => {
      const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
      const { lineHeight } = getComputedStyle(text);
      const found = [];
      for (let before = ' '; walker.nextNode();)
        [...walker.currentNode.data].forEach((letter, at) => {
          const range = new Range();
          range.setStart(walker.currentNode, at);
          range.setEnd(walker.currentNode, at + 1);
          const { x, y } = range.getBoundingClientRect();
          const row = Math.round((y - text.getBoundingClientRect().y) / parseFloat(lineHeight));
          if (before === ' ') found.push([Math.abs(row), x]);
          before = letter;
        });
      return found;
    });
  const moving = () =>
    page.evaluate(() => deep('[part=text] *').flatMap((it) => it.getAnimations()).length);
  for (const text of texts) {
    await expectView(page, text.trim());
    const still = await places();
    await next(page);
    expect(await moving()).toBeGreaterThan(20);
    expect(await places()).toEqual(still.map(([row, x]) => [row, expect.closeTo(x, -0.7)]));
    await next(page);
  }
  expect(await moving()).toBe(0);
  await next(page);
  expect(await moving()).toBeGreaterThan(0);
  if (browserName === 'firefox') return; // its driver cannot emulate reduced motion
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toBe(0);
});

test('markup that only a translation has is there with its first line', async ({
  page,
  play,
  server,
}) => {
  await play('Tokyo #line:a', {
    project: { locales: { ja: 'ja.csv' } },
    files: { 'ja.csv': 'id,text\nline:a,[ruby=とうきょう]東京[/ruby]' },
  });
  await expectView(page, 'Tokyo');
  expect(server.requests.join()).not.toContain('cinema');
  const reading = await page.evaluate(
    () =>
      new Promise((resolve) => {
        manager.on('line', () => resolve(deep('rt')[0]?.textContent));
        manager.dialogue.locale = 'ja';
      }),
  );
  expect(reading).toBe('とうきょう');
});

test('an option is marked once it has been taken, and is still matched by its old name', async ({
  page,
  play,
}) => {
  const story = '-> Left\n-> Up <<if false>>\n-> Right\nEnd';
  const project = { hideDisabled: true };
  await play(story, { project });
  await page.getByRole('button', { name: 'Right' }).click();
  await expectView(page, 'End');
  await page.evaluate(() => manager.saveGame('stored-after-it'));
  await play(story, { project });
  await expect(page.locator("[part='option']")).toHaveText(['Left', 'Right']);
  await expect(page.locator("[part='option'] [part='taken']")).toHaveText(['Right']);
});
