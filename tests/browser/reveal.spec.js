// The typewriter, by what is on the screen. A line waits at a point, before which it is green and
// after which it is red.
import { PNG } from 'pngjs';
import { layoutsOfTyping, typedStory } from '../support/costs.js';
import { expect, expectView, part, test } from '../support/story.js';

const held = (read, unread) =>
  `[color=#0f0]${read}[/color][Wait(60s)][color=#f00]${unread}[/color]`;

/** How many pixels of each of those colours are on the screen. */
async function ink(page) {
  const { data } = PNG.sync.read(await page.screenshot({ caret: 'initial' }));
  const count = { read: 0, unread: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    if (blue < 70 && red < 70 && green > 140) count.read++;
    if (blue < 70 && green < 70 && red > 140) count.unread++;
  }
  return count;
}

const project = { style: 'theme.css' };
const files = {
  'theme.css': '[part=interface] { transition: none } [part=text] { font-size: 20px }',
};
const advance = (page) => page.evaluate(() => manager.dialogue.advance());

/** Finishes the line, which must add the unread text and change nothing else. */
async function expectOnlyReadText(page, name) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const before = await ink(page);
  await page.evaluate(() => (manager.dialogue.advance(), rest()));
  const after = await ink(page);
  expect(after.read, name).toBeGreaterThan(200);
  expect(after.unread, name).toBeGreaterThan(100);
  // A stroke may lean over the edge of its letter.
  expect(before.unread, name).toBeLessThan(5);
  expect(Math.abs(before.read - after.read), name).toBeLessThan(5);
}

const LINES = {
  English: [
    'The typewriter approaches the [b]distant[/b] end of an uncom',
    'monly long row of words.',
  ],
  Arabic: [
    'الفانوس ينطفئ والطريق إلى البحيرة طويل جدا في هذه الليلة الباردة المظ',
    'لمة من ليالي الشتاء',
  ],
  'Hebrew in English': ['She said שלום לכ', 'ולם חברים and left.'],
  'English in Arabic': ['قالت لي good mor', 'ning friend ثم ذهبت'],
  Japanese: ['提灯の火が消えかけている。湖までの道はまだ遠く、', '「急ごう」とミラは言った。'],
};

test('just the read part of a line shows, in any script and direction', async ({ page, play }) => {
  const story = Object.values(LINES).map((halves) => held(...halves));
  await play(story.join('\n'), { project, files });
  await page.evaluate(() => (host.style.width = '420px'));
  for (const [name, halves] of Object.entries(LINES)) {
    await expectView(page, halves.join('').replace(/\[.*?\]/g, ''));
    await expectOnlyReadText(page, name);
    await advance(page);
  }
});

test('a line keeps its place when the stage is resized or scaled', async ({ page, play }) => {
  await play(held(...LINES.English), { project, files });
  await expect(part(page, 'text')).toBeVisible();
  await page.evaluate(() => (host.style.cssText = 'width:340px;height:400px;scale:1.1'));
  await expectOnlyReadText(page);
});

test('a line that extends a message leaves that, and its bubble, whole', async ({ page, play }) => {
  const story = `<<Box chat>>\nMira: [color=#0f0]First of all.[/color]\n${held(...LINES.English)} #extend`;
  await play(story, { project, files });
  await page.evaluate(() => rest().then(() => manager.dialogue.advance()));
  await expect(part(page, 'text')).toContainText('all. The typewriter');
  await expect(part(page, 'text')).toHaveCSS('clip-path', 'none');
  await expectOnlyReadText(page);
});

test('the typewriter stops only between graphemes', async ({ page, play }) => {
  await play(`Ready\n${'A family 👨‍👩‍👧‍👦 and a flag 🇯🇵 and e\u0301 and 👍🏽 '.repeat(3)}`);
  const { lengths, ends } = await page.evaluate(async () => {
    const lengths = [];
    await rest();
    manager.dialogue.textSpeed = 300;
    manager.on('reveal', ({ length }) => lengths.push(length));
    await step();
    const segments = [...new Intl.Segmenter().segment(manager.dialogue.line.text)];
    return { lengths, ends: segments.map(({ index, segment }) => index + segment.length) };
  });
  expect(lengths.length).toBeGreaterThan(1);
  expect([0, ...ends]).toEqual(expect.arrayContaining(lengths));
});

/** What browsers do to a page that they translate. Here each word is doubled, in capitals. */
const TRANSLATORS = {
  Chrome: (text) => {
    for (const run of text.children) {
      const [outer, inner] = [0, 1].map(() => document.createElement('font'));
      inner.append(run.textContent.toUpperCase().repeat(2));
      outer.append(inner);
      run.firstChild.replaceWith(outer);
    }
  },
  Firefox: (text) => {
    const runs = [...text.children].map((run) => {
      const copy = run.cloneNode();
      copy.append(run.textContent.toUpperCase().repeat(2));
      return copy;
    });
    text.replaceChildren('', ...runs);
  },
};

test("a browser's translation is revealed in turn, and leaves with its line", async ({
  page,
  play,
}) => {
  await play(`${held('Read so far, ', 'and not yet.')}\nPlain\n`.repeat(2), { project, files });
  for (const [name, translate] of Object.entries(TRANSLATORS)) {
    await expect(part(page, 'text')).toHaveText('Read so far, and not yet.');
    await part(page, 'text').evaluate(translate);
    await expectOnlyReadText(page, name);
    await expect(part(page, 'text')).toHaveText(/^READ SO FAR, READ/);
    await advance(page);
    await expect(part(page, 'text')).toHaveText('Plain');
    await advance(page);
  }
});

test('a letter costs no layout', async ({ page, play, browserName }) => {
  test.skip(browserName !== 'chromium', 'only Chromium has the counter');
  await play(typedStory);
  await page.evaluate(() => rest());
  expect(await layoutsOfTyping(page, await page.context().newCDPSession(page))).toBe(0);
});
