// The interface, over sizes. BUTAI_LAYOUTS is the number of seeded cases, and BUTAI_SEED the first.
import { expect, node, part, test } from '../support/story.js';
import { picture } from './tab.js';

const COUNT = Number(process.env.BUTAI_LAYOUTS ?? 24);
const FIRST = Number(process.env.BUTAI_SEED ?? 1);
/** So many cases share a page and a story. */
const BATCH = 24;
const WINDOW = { width: 1400, height: 900 };

const LONG_WORD = 'Donaudampfschifffahrtselektrizitaetenhauptbetriebswerkbauamt';
const SCRIPTS = {
  en: 'The lantern is going out, and the road to the lake is longer than it looked by day. ',
  fr: 'La lanterne s’éteint, et le chemin du lac est bien plus long qu’il ne le semblait. ',
  ja: '提灯の火が消えかけている。湖までの道はまだ遠く、「急ごう」とミラは小さな声で言った。',
  ar: 'الفانوس ينطفئ والطريق إلى البحيرة طويل جدا في هذه الليلة الباردة المظلمة ',
};
const SIZES = [
  [320, 260],
  [320, 568],
  [375, 667],
  [390, 844],
  [568, 320],
  [667, 320],
  [740, 280],
  [768, 900],
  [1280, 720],
];
const STAGES = { wide: [1920, 1080], square: [800, 600], tall: [720, 1280] };
const BARS = {
  square: 'back skip auto history quickSave quickLoad hide fullscreen menu'.split(' '),
  tall: [],
};

function caseOf(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit) => {
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 0x6d2b79f5;
    return (state >>> 8) % limit;
  };
  const pick = (...list) => list[below(list.length)];
  const locale = pick(...Object.keys(SCRIPTS));
  const words = (most) =>
    below(8) ? SCRIPTS[locale].repeat(30).slice(0, Math.max(3, most)).trim() : LONG_WORD;
  const [width, height] = below(3) ? pick(...SIZES) : [320 + below(1000), 260 + below(640)];
  const line = words(pick(3, 60, 220, 1200, below(1200)));
  const speaker = pick('', 'Mira: ', 'Me: ', `${LONG_WORD}: `);
  const story = {
    seed,
    node: `Case${seed}`,
    width,
    height,
    turned: !below(3) && { width: Math.max(320, height), height: Math.min(width, WINDOW.height) },
    holder: pick('page with a height', 'tag with a height', 'page without', 'tag without'),
    project: `story/${pick('wide', 'wide', 'wide', 'square', 'tall')}.json`,
    mode: pick('default', 'default', 'nvl', 'chat'),
    textSize: pick(1, 1, 2),
    locale,
  };
  const choices = Array.from({ length: pick(1, 2, 3, 5, 20, 1 + below(20)) }, () =>
    words(pick(4, 20, 20, 90)),
  );
  const yarn = [
    `<<Box ${story.mode}>>`,
    '<<NewPage>>',
    ...Array.from({ length: story.mode === 'default' ? 0 : below(4) }, () => `Mira: ${words(90)}`),
    `${speaker}${line} #${story.node}`,
    `${speaker}${line} #typed`,
    `${speaker}${words(pick(20, 220, 600))}`,
    ...choices.map((choice) => `-> ${choice}`),
    `<<Ask $name "${words(pick(20, 220))}">>`,
  ];
  return { story, yarn: node(story.node, yarn.join('\n')) };
}

const table = (words) =>
  `id,text\n${['Back', 'Skip', 'Auto', 'History', 'Menu'].map((word, at) => `ui:${word},${words[at]}`).join('\n')}`;

function filesOf(cases) {
  const project = {
    start: 'b',
    fadeDuration: 0,
    story: ['main.yarn'],
    characters: { mira: { name: 'Mira', side: 'side.svg' }, me: { name: 'Me', self: true } },
    locales: { fr: 'fr.csv', ja: 'ja.csv', ar: 'ar.csv' },
    preferences: { textSpeed: 0 },
  };
  return {
    'main.yarn':
      node('Start', '<<declare $name = "Aki">>') + cases.map(({ yarn }) => yarn).join(''),
    'scenes/b.json': {},
    'side.svg': picture('pink', 100, 100),
    'fr.csv': table(['Retour', 'Passer', 'Automatique', 'Historique', 'Menu']),
    'ja.csv': table(['戻る', 'スキップ', 'オート', 'バックログ', 'メニュー']),
    'ar.csv': table(['رجوع', 'تخطي', 'تلقائي', 'السجل', 'القائمة']),
    ...Object.fromEntries(
      Object.entries(STAGES).map(([name, size]) => [
        `${name}.json`,
        { ...project, size, bar: BARS[name] },
      ]),
    ),
  };
}

for (let first = FIRST; first < FIRST + COUNT; first += BATCH) {
  const length = Math.min(BATCH, FIRST + COUNT - first);
  test(`everything can be read and reached, in ${length} cases from seed ${first}`, async ({
    page,
    open,
  }) => {
    const cases = Array.from({ length }, (_, at) => caseOf(first + at));
    const kind = ({ holder, project }) => holder.slice(0, 3) + project;
    const stories = cases.map(({ story }) => story).sort((a, b) => kind(a).localeCompare(kind(b)));
    await page.setViewportSize(WINDOW);
    await open(filesOf(cases));
    const faults = [];
    for (const story of stories) {
      const wrong = await page.evaluate(
        async (story) =>
          (await import('/tests/support/layout.js'))
            .tryCase(story)
            .catch((error) => [String(error)]),
        story,
      );
      await page.keyboard.press('a');
      if (
        !(await page.evaluate(async () =>
          (await import('/tests/support/layout.js')).isAnswerInView(),
        ))
      )
        wrong.push('the answer is typed out of sight');
      if (wrong.length) faults.push(`${JSON.stringify(story)}: ${wrong.join('; ')}`);
    }
    expect(faults).toEqual([]);
  });
}

const LINE = SCRIPTS.en.repeat(14).trim();
const fill = (page, width, height) =>
  Promise.all([
    page.setViewportSize({ width, height }),
    page.evaluate(() => (host.style.cssText = 'position:fixed;inset:0')),
  ]);
const scrolled = (page) => part(page, 'lines').evaluate(({ scrollTop }) => scrollTop);
const lineInView = (page) => page.evaluate(() => manager.dialogue.line?.text);

test('an element with no height grows to show its choices under the picture, and shrinks back', async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await play('Which way?\n-> One\n-> Two\n-> Three\n-> Four\nOn we go.');
  await page.evaluate(() => (host.style.cssText = ''));
  const height = () => page.evaluate(() => host.offsetHeight);
  await expect.poll(height).toBeGreaterThan(350);
  const forLine = await height();
  await page.evaluate(() => step());
  await expect.poll(height).toBeGreaterThan(forLine + 150);
  await expect(page.getByRole('button', { name: 'Four' })).toBeInViewport({ ratio: 0.99 });
  expect((await part(page, 'box').boundingBox()).y).toBeGreaterThan(211);
  await page.evaluate(() => step());
  await expect.poll(height).toBe(forLine);
});

test('a long line is followed as it is typed, and neither the wheel nor a drag moves on', async ({
  page,
  play,
}) => {
  await play(`Ready\n${LINE}\n${LINE} Again.\nDone`);
  await fill(page, 667, 320);
  await page.evaluate(() => {
    manager.dialogue.textSpeed = 400;
    manager.on('reveal', ({ complete }) => complete && (manager.dialogue.textSpeed = 0));
    return step();
  });
  await expect(part(page, 'lines')).toHaveClass(/above/);
  const end = await scrolled(page);
  await part(page, 'lines').hover();
  await page.mouse.wheel(0, -60);
  await expect.poll(() => scrolled(page)).toBeLessThan(end);
  expect(await lineInView(page)).toBe(LINE);

  // A line that came all at once is turned through by clicks, the mark's too.
  await page.evaluate(() => step());
  await expect.poll(() => scrolled(page)).toBe(0);
  await part(page, 'lines').click();
  const first = await scrolled(page);
  await part(page, 'next').click();
  expect([first > 0, (await scrolled(page)) > first]).toEqual([true, true]);
  expect(await lineInView(page)).toMatch(/Again.$/);
});

test('Auto turns through a long line before it moves on', async ({ page, play }) => {
  await play(`${LINE}\nDone`);
  await fill(page, 667, 320);
  await expect(part(page, 'lines')).toHaveClass(/below/);
  await page.evaluate(() => {
    manager.preferences.autoDelay = 150;
    manager.dialogue.auto = true;
  });
  await page.waitForFunction(() => deep('.above:not(.below)').length);
});

test('a theme can tie the box to the coordinates of the stage', async ({ page, play }) => {
  const theme = `[part=box] {
    position: absolute;
    left: calc(var(--butai-picture-left) + 100 * var(--butai-pixel));
    top: calc(var(--butai-picture-top) + 300 * var(--butai-pixel));
    width: calc(var(--butai-picture-width) - 200 * var(--butai-pixel));
    height: calc(var(--butai-picture-height) * 120 / 450);
    min-height: 0;
  }`;
  const frame = {
    type: 'group',
    id: 'frame',
    x: 100,
    y: 300,
    width: 600,
    height: 120,
    color: 'red',
  };
  await play('Hello', {
    files: { 'theme.css': theme, 'scenes/a.json': { dialogue: 'Start', objects: [frame] } },
    project: { style: 'theme.css' },
  });
  for (const [width, height] of [
    [1200, 450],
    [800, 600],
    [375, 667],
  ]) {
    await fill(page, width, height);
    await expect
      .poll(async () => {
        const art = await page.locator('[data-object=frame]').boundingBox();
        const box = await part(page, 'box').boundingBox();
        const scale = Math.min(width / 800, height / 450);
        const errors = Object.keys(art).map((key) => Math.abs(art[key] - box[key]));
        return Math.max(Math.abs(art.width - 600 * scale), ...errors);
      })
      .toBeLessThan(1);
  }
});

test("on an upright phone a scene's buttons are repeated at a size for fingers", async ({
  page,
  open,
  server,
}) => {
  const button = (text, y, rest) => ({ type: 'button', id: text, text, x: 100, y, ...rest });
  await open(
    {
      'scenes/a.json': {
        objects: [
          button('Begin', 300, { action: '[SwitchScene(b)]' }),
          button('Continue', 400),
          button('Secret', 500, { enabled: false }),
          button('Covered', 600),
          { type: 'group', x: 0, y: 590, children: [{ type: 'canvas', width: 900, height: 99 }] },
        ],
      },
      'scenes/b.json': {},
    },
    { size: [1920, 1080] },
  );
  await page.evaluate(async () => (await create()).start());
  expect(server.count('dist/butai-buttons.js')).toBe(0);
  await page.setViewportSize({ width: 375, height: 667 });
  await page.evaluate(() => (host.style.cssText = ''));
  const copies = part(page, 'scene-button');
  await expect(copies).toHaveText(['Begin', 'Continue']);
  await page.evaluate(() => (manager.current.find('Secret').enabled = true));
  await expect(copies).toHaveText(['Begin', 'Continue', 'Secret']);
  await expect(page.getByRole('button', { name: 'Begin' })).toHaveCount(1);

  await expect(copies.last()).toBeInViewport({ ratio: 0.99 });
  const boxes = await Promise.all((await copies.all()).map((copy) => copy.boundingBox()));
  for (const { y, width, height } of boxes)
    expect([y > 211, width >= 44, height >= 44]).toEqual([true, true, true]);
  expect(boxes[1].x - boxes[0].x - boxes[0].width).toBeGreaterThan(7);
  expect(boxes[2].y - boxes[0].y - boxes[0].height).toBeGreaterThan(7);
  await copies.first().click();
  await expect(page.locator('[data-scene=b]')).toBeAttached();
  await expect(copies).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => host.offsetHeight)).toBe(211);
});
