// What a page that draws the story itself hears, and what it adds. The core's side of it is tested in
// tests/player/hosting.c.
import fc from 'fast-check';
import { expect, node, test } from '../../support/story.js';

const noUi = { options: { ui: false } };

const STORY = [
  node('Start', '<<declare $n = 0>>\nMira: One #line:1\n<<jump Hub>>'),
  node(
    'Hub',
    `Two {$n} #line:2
-> Lake #line:lake
    <<SwitchScene b>>
    Three[Next] #line:3
    Four #line:4 #extend
-> Aside #line:aside
    <<detour Aside>>
-> Home #line:home
    <<set $n += 1>>
    <<SwitchScene c>>
<<jump Hub>>`,
  ),
  node(
    'Aside',
    '<<Show mira calm>>\nMira: [plural value={$n} one="% step" other="% steps"/] #line:5',
  ),
].join('');
const TABLE = 'id,text\nline:1,Un\nline:2,Deux {0}\nline:lake,Lac\nline:4,Quatre\n';
const translated = { files: { 'fr.csv': TABLE }, project: { locales: { fr: 'fr.csv' } } };

/** In the page: writes the story's events to `log`. */
function listen() {
  const words = {
    switch: ({ to }) => `@${to}`,
    line: ({ text, cause }) => `${text}:${cause}`,
    options: (options) => `[${options.length}]:${options.cause}`,
    'story:choose': ({ index, option }) => `chose ${index} ${option.text}`,
    'story:node': ({ name }) => `#${name}`,
    'story:mode': ({ auto, skip }) => `auto ${auto} skip ${skip}`,
    'story:save': ({ slot }) => `saved ${slot}`,
    'story:menu': (name) => `menu ${name}`,
    'story:notify': ({ text }) => `notice ${text}`,
    'story:box': ({ box }) => `box ${box}`,
  };
  for (const [name, word] of Object.entries(words)) manager.on(name, (it) => log.push(word(it)));
  window.heard = () => log.splice(0).join(', ');
}

test('events come in the order of play, across Back, a load and a change of language', async ({
  page,
  play,
}) => {
  await play(STORY, { ...noUi, ...translated, start: false });
  await page.evaluate(listen);
  const heard = await page.evaluate(async () => {
    const { dialogue } = manager;
    const after = async (work) => (await work(), await rest(), window.heard());
    return [
      await after(() => manager.start()),
      await after(step),
      await after(step),
      await after(() => manager.saveGame('1')),
      await after(async () => (await step(0), dialogue.line.text === 'Four' || (await step()))),
      await after(() => dialogue.back()),
      await after(() => dialogue.forward()),
      await after(() => manager.loadGame('1')),
      await after(
        () => new Promise((done) => ((dialogue.locale = 'fr'), manager.on('locale', done))),
      ),
      [dialogue.node, dialogue.canBack, dialogue.canForward, dialogue.variables.list()],
    ];
  });
  expect(heard).toEqual([
    '@a, #Start, One:play',
    '#Hub, Two 0:play',
    '[3]:play',
    'saved 1',
    'chose 0 Lake, @b, Three:play, Four:play',
    '@a, [3]:back',
    '@b, Four:forward',
    '@a, #Hub, [3]:load',
    '[3]:locale',
    ['Hub', true, false, [{ name: '$n', value: 0 }]],
  ]);
});

/** In the page: plays the moves, and gives the first on which a transcript is not the history. */
async function transcribe(moves) {
  const { dialogue } = manager;
  const kept = { byChanges: [], byLines: [] };
  const put = (name, from, entries) =>
    (kept[name] = [...kept[name].filter(({ sequence }) => sequence < from), ...entries]);
  /** The second adds what is new from `line` and `story:choose`, and takes only other changes whole. */
  let change;
  const undos = [
    manager.on('story:history', (told) => {
      put('byChanges', told.from, told.entries);
      if (change || !told.from) put('byLines', told.from, told.entries);
      else if (told.entries[0]?.choice) kept.byLines.at(-1).sequence = told.entries[0].sequence;
      change = false;
    }),
    manager.on('line', ({ cause, ...line }) => {
      if (cause === 'play') kept.byLines.push(line);
      else change = true;
    }),
    manager.on('options', ({ cause }) => (change = cause !== 'play')),
    manager.on('story:choose', ({ option }) => kept.byLines.push({ ...option, choice: true })),
  ];
  dialogue.reset();
  await dialogue.start();
  await rest();
  await manager.saveGame('1');
  const works = {
    step,
    back: () => dialogue.back(),
    forward: () => dialogue.forward(),
    save: () => manager.saveGame('1'),
    load: () => manager.loadGame('1'),
    translate: () =>
      new Promise((resolve) => {
        undos.push(manager.on('locale', resolve));
        dialogue.locale = dialogue.locale === 'fr' ? 'en' : 'fr';
      }),
  };
  const brief = (entries) => JSON.stringify(entries.map(({ text, choice }) => [text, choice]));
  try {
    for (const [move, index] of moves) {
      await works[move](index);
      await rest();
      const { history } = dialogue;
      if (JSON.stringify(kept.byChanges) !== JSON.stringify(history))
        return { move, kept, history };
      if (brief(kept.byLines) !== brief(history)) return { move, kept, history };
    }
    return null;
  } finally {
    for (const undo of undos) undo();
  }
}

test('a transcript that is built from events alone equals the history', async ({ page, play }) => {
  await play(STORY, { ...noUi, ...translated });
  const kinds = ['step', 'step', 'step', 'step', 'back', 'back', 'forward', 'save', 'load'];
  const move = fc.tuple(fc.constantFrom(...kinds, 'translate'), fc.nat(2));
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 25, maxLength: 40 }), async (moves) =>
      expect(await page.evaluate(transcribe, moves)).toBeNull(),
    ),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test('modes, the menu, notices and boxes are told, and nothing moves under the menu', async ({
  page,
  play,
}) => {
  await play('One\nTwo\nThree', noUi);
  await page.evaluate(listen);
  const seen = await page.evaluate(async () => {
    const { dialogue } = manager;
    await step();
    dialogue.auto = dialogue.auto = true;
    dialogue.auto = false;
    await manager.perform('[Notify(Hello)][Box(nvl)]');
    await manager.openMenu('history');
    await manager.openMenu('preferences');
    dialogue.advance();
    manager.paused = false;
    const under = [await dialogue.back(), view(), manager.paused];
    manager.closeMenu();
    manager.closeMenu();
    return [...under, manager.paused, await step(), window.heard()];
  });
  expect(seen).toEqual([
    ...[false, 'Two', true, false, 'Three'],
    'Two:play, auto true skip false, auto false skip false, notice Hello, box nvl, ' +
      'menu history, menu preferences, menu null, Three:play',
  ]);
});

test("the page's state follows saves and steps, and outlasts the want of a definition", async ({
  page,
  play,
}) => {
  const purse = () =>
    manager.defineState('purse', {
      save: () => ({ coins: window.coins }),
      load: ({ coins }) => (window.coins = coins),
      reset: () => (window.coins = 0),
    });
  await play('One\nTwo\nThree', noUi);
  await page.evaluate(purse);
  const played = await page.evaluate(async () => {
    manager.on('line', () => log.push(window.coins));
    window.coins = 1;
    await step();
    window.coins = 2;
    await manager.saveGame('1');
    await manager.dialogue.back();
    await manager.loadGame('1');
    await manager.perform('NewGame b');
    return [log, window.coins];
  });
  expect(played).toEqual([[1, 1, 2], 0]);

  await play('One\nTwo\nThree', noUi);
  await page.evaluate(async () => {
    await manager.loadGame('1');
    await step();
    await manager.saveGame('2');
    manager.dialogue.reset();
    await manager.loadGame('2');
  });
  await page.evaluate(purse);
  expect(await page.evaluate(() => window.coins)).toBe(2);
  await page.evaluate(async () => (await manager.dialogue.back(), manager.dialogue.back()));
  expect(await page.evaluate(() => [view(), window.coins, errors])).toEqual(['One', 1, []]);
});

test('an action that hangs is named once and still awaited, unless it is given up', async ({
  page,
  play,
}) => {
  await page.clock.install();
  await play('One\n<<Slow>>\nTwo\n<<Slow>>\nThree\n<<Slow>>', noUi);
  const begin = () =>
    page.evaluate(
      () =>
        new Promise((begun) => {
          manager.defineAction('Slow', () => new Promise((end) => begun(void (window.end = end))));
          manager.dialogue.advance();
        }),
    );
  const finish = () => page.evaluate(() => (window.end(), rest().then(view)));
  const warned = async () => {
    await page.clock.fastForward(20_000);
    return page.evaluate(() => warnings.splice(0));
  };
  await begin();
  expect([await finish(), await warned()]).toEqual(['Two', []]);
  await begin();
  expect(await warned()).toEqual([{ code: 'timeout', message: expect.stringContaining("'Slow'") }]);
  expect([await warned(), await finish()]).toEqual([[], 'Three']);
  await begin();
  await page.evaluate(() => manager.dialogue.back());
  expect(await warned()).toEqual([]);
});

test('a state that throws, hangs or is not plain is told by its name, and spoils nothing', async ({
  page,
  play,
}) => {
  await play('One\nTwo', noUi);
  const seen = await page.evaluate(async () => {
    const state = { save: () => 1, load() {} };
    manager.defineState('purse', state);
    await rest();
    await manager.saveGame('1');
    const before = await manager.exportSave('1');
    const circle = {};
    circle.self = circle;
    const refusals = [];
    for (const value of [new Map(), { when: new Date() }, NaN, circle, undefined, 1n]) {
      state.save = () => value;
      refusals.push(await failure(manager.saveGame('1')));
    }
    state.save = () => JSON.parse('{');
    const thrown = await failure(manager.saveGame('1'));
    const read = await step();
    state.save = () => 1;
    state.load = () => JSON.parse('{');
    await manager.loadGame('1');
    const { setTimeout } = window;
    state.load = () => {
      window.setTimeout = (run) => ((window.setTimeout = setTimeout), setTimeout(run));
      return new Promise(() => undefined);
    };
    await Promise.all([manager.loadGame('1'), new Promise((told) => manager.on('error', told))]);
    const whole = before === (await manager.exportSave('1'));
    return { refusals, thrown, read, whole, now: view(), errors };
  });
  const told = (code, words) => ({ code, message: expect.stringContaining(`'purse': ${words}`) });
  expect(seen).toEqual({
    refusals: Array(6).fill(told('invalid', 'save gave what is not plain data')),
    thrown: told('script', 'save threw SyntaxError'),
    read: 'Two',
    whole: true,
    now: 'One',
    errors: [
      told('script', 'save threw'),
      told('script', 'load threw'),
      told('timeout', 'load has been pending'),
    ],
  });
});

test("the page's markup gets one element for each tag, and outranks a built-in one", async ({
  page,
  play,
}) => {
  await play(
    'A [term id=7]long [b]bold[/b] term[/term][die/] [color=red]red[/color] [bad]x[/bad]',
    {
      start: false,
    },
  );
  await page.evaluate(() => {
    manager.defineMarkup('term', (span, { id }) => (span.title = `term ${id}`));
    manager.defineMarkup('die', (span) => span.append('⚄'));
    manager.defineMarkup('color', (span, { color }) => (span.title = color));
    manager.defineMarkup('bad', () => JSON.parse('{'));
    return manager.start();
  });
  await expect(page.locator('[part=text]')).toHaveText('A long bold term⚄ red x');
  await expect(page.getByTitle('term 7')).toHaveText('long bold term');
  await expect(page.getByTitle('red')).not.toHaveCSS('color', 'rgb(255, 0, 0)');
  expect(await page.evaluate(() => errors)).toEqual([
    { code: 'script', message: expect.stringContaining("the markup 'bad' threw SyntaxError") },
  ]);
});

test("scenes, scripts and classes come from the page's own code", async ({
  page,
  open,
  server,
}) => {
  await open();
  const seen = await page.evaluate(async () => {
    const script = (scene) => ({ onStart: () => void log.push(scene.name) });
    const project = { start: 'a', fadeDuration: 0, script: () => void log.push('project') };
    await create({ project: { ...project, scenes: { a: { script } } }, loadTimeout: 200 });
    manager.register(
      'Spin',
      class {
        onAwake = () => log.push('spin');
      },
    );
    const objects = [{ components: ['Spin'] }];
    manager.defineScene('b', { script, objects });
    manager.defineScene('c', async () => (log.push('import'), { default: { script, objects } }));
    manager.defineScene('d', async () => ({ default: script }));
    manager.defineScene('throws', async () => JSON.parse('{'));
    manager.defineScene('hangs', () => new Promise(() => undefined));
    await manager.start({ scene: 'b' });
    for (const scene of ['a', 'c', 'd', 'c', { script }]) await manager.switchScene(scene);
    manager.defineScene('b', async () => ({ objects }));
    await manager.switchScene('b');
    const refusals = [];
    for (const name of ['throws', 'hangs']) refusals.push(await failure(manager.switchScene(name)));
    return [log.join(' '), ...refusals, manager.current.name, errors];
  });
  expect(seen).toEqual([
    'project spin b a import spin c d spin c untitled spin',
    { code: 'script', message: expect.stringMatching(/throws.*defineScene.*SyntaxError/) },
    { code: 'timeout', message: expect.stringContaining('hangs') },
    'b',
    [],
  ]);
  expect(server.requests.filter((name) => !/^(dist|tests|index|favicon)/.test(name))).toEqual([]);
});

test('a step within a scene clears the line, and a listener cannot change what was chosen', async ({
  page,
  play,
}) => {
  await play('One\n-> Left\n-> Right\nTwo', noUi);
  await page.evaluate(listen);
  const heard = await page.evaluate(async () => {
    manager.on('options', (options) => options.reverse());
    await rest();
    window.heard();
    while (!manager.dialogue.options.length) await step();
    await step(0);
    manager.on('clear', () => log.push('clear'));
    await manager.dialogue.back();
    return window.heard();
  });
  expect(heard).toMatch(/chose 0 Left, Two:play, clear, .*\[2\]:back$/);
});

test('the event locale comes once the line is in the new language', async ({ page, play }) => {
  await play(STORY, { ...noUi, ...translated });
  const text = await page.evaluate(async () => {
    await rest();
    manager.dialogue.locale = 'fr';
    return new Promise((done) => manager.on('locale', () => done(manager.dialogue.line.text)));
  });
  expect(text).toBe('Un');
});

test('what is no scene is refused, and so is a save that could not be loaded', async ({
  page,
  play,
}) => {
  await play('One', noUi);
  const refusals = await page.evaluate(async () => {
    manager.defineScene('hooks', async () => ({ default: { onStart() {} } }));
    manager.defineScene('empty', () => import('/tests/support/clock.js'));
    const told = [];
    for (const name of ['hooks', 'empty']) told.push(await failure(manager.switchScene(name)));
    await manager.switchScene({ script() {} });
    return [...told, await failure(manager.saveGame('1')), await manager.listSaves()];
  });
  const noScene = { code: 'script', message: expect.stringContaining('neither a scene nor') };
  expect(refusals).toEqual([
    noScene,
    noScene,
    { code: 'state', message: expect.stringContaining('defineScene') },
    [],
  ]);
});

test('a wrong argument blames its call', async ({ page, play }) => {
  await play('-> Go', noUi);
  const messages = await page.evaluate(async () => {
    const { dialogue } = manager;
    await rest();
    const calls = {
      switchScene: () => manager.switchScene('b', { transition: 'nope' }),
      start: () => manager.start({ scene: 7 }),
      preload: () => manager.preload(''),
      attachScene: () => manager.attachScene('../b'),
      defineScene: () => manager.defineScene(undefined, {}),
      defineState: () => manager.defineState('purse', { save() {} }),
      defineMarkup: () => manager.defineMarkup('', () => undefined),
      register: () => manager.register('Spin', {}),
      choose: () => dialogue.choose(3),
      create: () => create({ historyLimit: 'all' }),
    };
    const more = [
      ['start', () => new Promise((_, warn) => (manager.on('warning', warn), manager.start('b')))],
      ['defineScene', () => manager.defineScene('b', Promise.resolve({}))],
      ['defineState', () => manager.defineState('', { save() {}, load() {} })],
      ['defineState', () => manager.defineState('purse', { save() {}, load() {}, reset: 0 })],
    ];
    const told = [];
    for (const [name, call] of [...Object.entries(calls), ...more])
      told.push([name, await failure(Promise.resolve().then(call))]);
    return told;
  });
  for (const [name, error] of messages)
    expect(error).toEqual({ code: 'invalid', message: expect.stringMatching(`^${name}: `) });
});
