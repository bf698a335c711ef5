import { expect, test } from '../../support/story.js';

test("the project's script defines functions and actions, and hears the story", async ({
  page,
  play,
}) => {
  await play('{greeting($who)} {$gold}\n<<Slow a "b c">>\nNever', {
    options: { variables: { $who: 'Ada' } },
    project: { script: 'game.js' },
    files: {
      'game.js': (manager) => {
        manager.defineFunction('greeting', (who) => `Hi ${who}`);
        manager.dialogue.variables.set('$gold', 3);
        manager.on('variable', ({ name, value }) => log.push(`${name}=${value}`));
        manager.defineAction('Slow', (args, { signal }) => {
          log.push(args);
          signal.onabort = () => log.push('aborted');
          setTimeout(() => manager.dialogue.start());
          return new Promise(() => undefined);
        });
      },
    },
  });
  expect(await page.evaluate(async () => [await step(), log, errors])).toEqual([
    'Hi Ada 3',
    ['$gold=3', ['a', 'b c'], 'aborted'],
    [],
  ]);
});

test('a function that returns what a story cannot hold is one error, and the story starts again', async ({
  page,
  play,
}) => {
  await play('Ready\nYou have {coins()}.', {
    project: { script: 'game.js' },
    files: {
      'game.js': (manager) => {
        const circle = {};
        circle.self = circle;
        window.answers = [1n, Symbol('coin'), circle, () => 1, 7];
        manager.defineFunction('coins', () => window.answers[0]);
      },
    },
  });
  for (let failures = 1; failures <= 4; failures++) {
    await page.evaluate(() => manager.dialogue.advance());
    await expect.poll(() => page.evaluate(() => errors.length)).toBe(failures);
    await page.evaluate(async () => {
      window.answers.shift();
      await manager.dialogue.reset();
      await manager.dialogue.start();
    });
  }
  expect(await page.evaluate(async () => [await step(), errors])).toEqual([
    'You have 7.',
    Array(4).fill(expect.objectContaining({ message: expect.stringContaining('coins') })),
  ]);
});

test('a host with no interface draws the dialogue and answers questions itself', async ({
  page,
  play,
}) => {
  await play('<<declare $age = 1>>\nHi\n<<Ask $age Age?>>\n{$age + 1}', {
    options: { ui: false },
    project: { preferences: {} },
  });
  expect(
    await page.evaluate(async () => {
      manager.on('ask', ({ answer, prompt }) => answer(String(prompt.length)));
      const next = new Promise((resolve) => manager.on('line', resolve));
      manager.dialogue.advance();
      return [(await next).text, deep('[part]').length];
    }),
  ).toEqual(['5', 0]);
});

test('destroying the manager in mid-line leaves nothing running', async ({ page, play }) => {
  await play(`Ready\n${'Long. '.repeat(50)}`);
  expect(
    await page.evaluate(async () => {
      Object.assign(manager.dialogue, { textSpeed: 100, auto: true }).advance();
      manager.destroy();
      const real = setTimeout;
      window.setTimeout = (...args) => (log.push(args[1]), real(...args));
      await new Promise((resolve) => real(resolve, 100));
      return [host.children.length, log, errors];
    }),
  ).toEqual([0, [], []]);
});

test('a function that throws ends the dialogue with its Yarn line, and the player can go back', async ({
  page,
  play,
}) => {
  await play('One\n{broken()} more', {
    project: { script: 'game.js' },
    files: { 'game.js': (manager) => manager.defineFunction('broken', () => JSON.parse('{')) },
  });
  expect(
    await page.evaluate(async () => {
      manager.on('error', ({ cause }) => log.push(cause.name));
      manager.dialogue.advance();
      return [errors, log, view(), await manager.dialogue.back(), view()];
    }),
  ).toEqual([
    [{ code: 'script', message: expect.stringMatching(/^main.yarn:4.*broken\(\)/) }],
    ['SyntaxError'],
    '',
    true,
    'One',
  ]);
});

test('back() reaches over a thousand lines', async ({ page, play }) => {
  await play('<<declare $n = 0>>\n<<set $n += 1>>\n{$n}\n<<jump Start>>');
  expect(
    await page.evaluate(async () => {
      for (let i = 0; i < 1200; i++) manager.dialogue.advance();
      for (let i = 0; i < 1100; i++) void manager.dialogue.back();
      return [view(), manager.dialogue.variables.get('$n')];
    }),
  ).toEqual(['101', 101]);
});

test('steps back that do not wait for each other end on the right stage', async ({
  page,
  play,
}) => {
  await play('One[SwitchScene(b)]\n[Show(mira, calm)]Two[SwitchScene(c)]\nThree\nFour', {
    project: { fadeDuration: 40 },
  });
  expect(
    await page.evaluate(async () => {
      for (let i = 0; i < 3; i++) await step();
      const { back, forward } = manager.dialogue;
      await Promise.all([back(), back(), back(), forward()]);
      const stage = [view(), manager.current.name, manager.current.find('mira').src];
      await Promise.all([forward(), forward()]);
      return [stage, [view(), manager.current.name, manager.current.find('mira')], errors];
    }),
  ).toEqual([['Two', 'b', 'mira calm.svg'], ['Four', 'c', null], []]);
});
