// `butai dev` replays the game through each edit, and opens it at a path.
import fs from 'node:fs';
import path from 'node:path';
import { node, project, story } from '../../support/cli.js';
import { advanceTo, edit, QUICK, reads, test } from '../dev.js';
import { expect, picture } from '../fixtures.js';

const PICTURES = { 'red.svg': picture('red'), 'blue.svg': picture('blue') };
const button = (text, action, more) => ({ type: 'button', text, action, ...more });
const TITLE = {
  objects: [button('Begin', '[NewGame(b)]'), button('Continue', '[Continue]', { y: 200 })],
};

/** A project with a title screen, whose Begin leads to the node Start in the scene `b`. */
const game = (yarn, files = {}, keys = {}) =>
  story(
    yarn,
    { 'scenes/a.json': TITLE, 'scenes/b.json': { dialogue: 'Start' }, ...PICTURES, ...files },
    { ...QUICK, ...keys },
  );

/** With no pointer, as the guard against stray clicks takes time. */
async function press(page, name) {
  const found = page.getByRole('button', { name }).and(page.locator(':enabled:not([inert])'));
  await found.waitFor();
  await expect(page.locator('.letterbox.locked')).toHaveCount(0);
  await found.evaluate((element) => element.click());
}

const next = (page) => page.evaluate(() => manager.dialogue.advance());
const shown = (page) =>
  page.evaluate(() =>
    manager.current.activeObjects.flatMap(({ id, src }) => (src ? `${id} ${src}` : [])),
  );
const banner = (page) => page.locator('.banner:visible');
const settled = (page) =>
  page.waitForFunction(
    () =>
      window.manager?.current &&
      !sessionStorage['butai-dev:place'] &&
      !document.documentElement.classList.contains('replaying'),
  );
const offers = async (page, ...texts) => {
  await settled(page);
  await expect(page.locator('[part~=option]')).toHaveText(texts);
};

test('the stage is what the edited story makes of the same choices, at the same line', async ({
  page,
  dev,
}) => {
  const yarn = ({ above = '', gift = 1, right = 'Right', line = 'Here {$n}', title = 'Start' }) =>
    node(
      title,
      '<<declare $n = 0>>',
      '<<Show one red.svg>>',
      above,
      '-> Left',
      `-> ${right}`,
      `    <<set $n = ${gift}>>`,
      'Before',
      line,
      'After',
    );
  const dir = await dev(game(yarn({})));
  await press(page, 'Begin');
  await press(page, 'Left');
  await reads(page, 'Before');
  await page.evaluate(() => manager.dialogue.back());
  await press(page, 'Right');
  await reads(page, 'Before');
  await advanceTo(page, 'Here 1');

  // None of this is sat through.
  const above =
    '<<Wait 3600s>>\n<<Pause>>\nNew[Pause] words[Wait(3600s)].\n<<Show one blue.svg 3600s>>';
  const line = 'Here[Show(two, red.svg)] now {$n}';
  await edit(page, dir, { 'main.yarn': yarn({ above, gift: 5, right: 'Rightwards', line }) });
  await reads(page, 'Here now 5');
  expect(await shown(page)).toEqual(['one blue.svg', 'two red.svg']);
  expect(
    await page.evaluate(() => [manager.dialogue.skip, manager.preferences.skipUnseen]),
  ).toEqual([false, false]);

  fs.rmSync(path.join(dir, 'scenes/b.json'));
  await expect(page.getByRole('alert')).toContainText("no scene 'b'");
  await edit(page, dir, {
    'scenes/c.json': { dialogue: 'Renamed' },
    'scenes/a.json': { objects: [button('Begin', '[NewGame(c)]')] },
    'main.yarn': yarn({ gift: 6, right: 'Rightwards', line, title: 'Renamed' }),
  });
  await reads(page, 'Here now 6');
  expect(await page.evaluate(() => [manager.current.name, manager.dialogue.node])).toEqual([
    'c',
    'Renamed',
  ]);

  await edit(page, dir, { 'main.yarn': yarn({ right: 'Rightwards', line: '', title: 'Renamed' }) });
  await reads(page, 'After');
  await expect(banner(page)).toHaveCount(0);
});

test('presses, answers, dice and persistent counts come out as they did', async ({ page, dev }) => {
  const yarn = (word) =>
    node(
      'Start',
      '<<declare $name = "">>',
      '<<declare $oil = 0>>',
      '<<declare $runs = 0>>',
      '<<declare $die = 0>>',
      '<<set $runs += 1>>',
      '<<set $die = dice(1000000)>>',
      '<<Ask $name>>',
      '<<Explore>>',
    ) + node('Desk', `${word} {$name} oil {$oil} run {$runs} die {$die}`);
  const objects = [
    button('Oil', '[Set($oil, $oil + 1)]'),
    button('Desk', '[Detour(Desk)]', { y: 99 }),
    button('Out', '[Resume]', { y: 300 }),
  ];
  const dir = await dev(
    game(
      yarn('Old'),
      { 'scenes/b.json': { dialogue: 'Start', objects } },
      { persistent: ['$runs'] },
    ),
  );
  await press(page, 'Begin');
  await page.getByRole('textbox').fill('Aki');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => manager.dialogue.exploring);
  for (const oil of [1, 2, 3]) {
    await press(page, 'Oil');
    await page.waitForFunction((oil) => manager.dialogue.variables.get('$oil') === oil, oil);
  }
  await page.evaluate(() => manager.dialogue.back());
  await press(page, 'Desk');
  await reads(page, 'Old Aki oil 2 run 1 die');
  const { text } = await page.evaluate(() => manager.dialogue.line);
  await edit(page, dir, { 'main.yarn': yarn('New') });
  await reads(page, text.replace('Old', 'New'));

  await next(page);
  await page.waitForFunction(() => manager.dialogue.exploring);
  await edit(page, dir, { 'main.yarn': yarn('Last') });
  await settled(page);
  await press(page, 'Desk');
  await reads(page, text.replace('Old', 'Last'));
  await expect(banner(page)).toHaveCount(0);
});

test('a game that was continued from a save is replayed too', async ({ page, dev }) => {
  const yarn = (file) =>
    node('Start', `<<Show one ${file}>>`, '-> Left', '-> Right', '    One', 'Two');
  const dir = await dev(game(yarn('red.svg')));
  await press(page, 'Begin');
  await press(page, 'Right');
  await reads(page, 'One');
  await page.evaluate(() => manager.saveGame('1'));
  await page.reload();
  await press(page, 'Continue');
  await reads(page, 'One');
  await edit(page, dir, { 'main.yarn': yarn('blue.svg') });
  await reads(page, 'One');
  expect(await shown(page)).toEqual(['one blue.svg']);
});

test('an edit that the choices no longer fit keeps the line, and says why', async ({
  page,
  dev,
}) => {
  const yarn = (...above) => node('Start', '<<declare $n = 0>>', ...above, 'Before', 'Here {$n}');
  const choice = (n, condition = '') => [
    '-> Left',
    `-> Right ${condition}`,
    `    <<set $n = ${n}>>`,
  ];
  const dir = await dev(story(yarn(...choice(1)), {}, QUICK));
  await press(page, 'Right');
  await reads(page, 'Before');
  await advanceTo(page, 'Here 1');

  await edit(page, dir, { 'main.yarn': yarn(...choice(2, '<<if $n > 9>>')) });
  await reads(page, 'Here 1');
  await expect(banner(page)).toContainText('the choice “Right” is not offered');

  // An error in play, which no check finds.
  await edit(page, dir, { 'main.yarn': yarn('<<jump {"No" + string($n)}>>', ...choice(2)) });
  await expect(page.getByRole('alert')).toContainText("no node 'No0'");
  await reads(page, 'Here 1');

  await edit(page, dir, { 'main.yarn': yarn('-> Up', '-> Down', '-> Out', 'So', ...choice(3)) });
  await reads(page, 'Here 3');
  await expect(banner(page)).toContainText('took “Up”');

  await edit(page, dir, { 'main.yarn': yarn('<<set $n = 4>>') });
  await reads(page, 'Here 4');
  await expect(banner(page)).toHaveCount(0);
});

test('options that are reworded and swapped are told apart by their words', async ({
  page,
  dev,
}) => {
  const option = (text, n) => [`-> ${text}`, `    <<set $n = ${n}>>`];
  const yarn = (...options) => node('Start', '<<declare $n = 0>>', ...options, 'Here {$n}');
  const dir = await dev(
    story(yarn(...option('Take the boat', 1), ...option('Walk home', 2)), {}, QUICK),
  );
  await press(page, 'Walk home');
  await reads(page, 'Here 2');
  await edit(page, dir, {
    'main.yarn': yarn(...option('Walk back home', 4), ...option('Take the old boat', 3)),
  });
  await reads(page, 'Here 4');
  await expect(banner(page)).toContainText('Walk back home');
});

test('an option that is cut with the line in view leaves the page at its choice', async ({
  page,
  dev,
}) => {
  const yarn = (...last) => node('Start', '-> Left', '-> Up', ...last, 'After');
  const dir = await dev(story(yarn('-> Right', '    Inside'), {}, QUICK));
  await press(page, 'Right');
  await reads(page, 'Inside');
  await edit(page, dir, { 'main.yarn': yarn() });
  await offers(page, 'Left', 'Up');
  await expect(banner(page)).toContainText('the choice “Right” is not offered');
});

test('with no story, a renamed scene is reached by the buttons that led to it', async ({
  page,
  dev,
}) => {
  const scenes = (name) => ({
    'scenes/a.json': { objects: [button('Go', `[SwitchScene(${name})]`)] },
    [`scenes/${name}.json`]: { objects: [{ type: 'text', text: `In ${name}` }] },
  });
  const dir = await dev(project(scenes('b'), QUICK));
  await press(page, 'Go');
  await expect(page.getByText('In b')).toBeVisible();
  fs.rmSync(path.join(dir, 'scenes/b.json'));
  await edit(page, dir, scenes('c'));
  await expect(page.getByText('In c')).toBeVisible();
});

test('an edit fetches what it changed, and none of the others', async ({ page, dev }) => {
  const others = Object.fromEntries(
    Array.from({ length: 400 }, (_, i) => [`part${i}.yarn`, node(`N${i}`, `Unchanged ${i}`)]),
  );
  const yarn = (word) => node('Start', '<<Show one red.svg>>', word);
  const keys = { ...QUICK, story: ['main.yarn', ...Object.keys(others)] };
  const dir = await dev(story(yarn('Old words'), { ...others, ...PICTURES }, keys));
  await reads(page, 'Old words');
  const changes = page.waitForResponse(/butai\/changes/).then((response) => response.json());
  await edit(page, dir, {
    'main.yarn': yarn('New words'),
    'scenes/a.json': { dialogue: 'Start', objects: [] },
  });
  await reads(page, 'New words');
  expect((await changes).files.map(([file]) => file)).toEqual(['scenes/a.json']);
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ transferSize }) => transferSize)
      .map(({ name }) => new URL(name).pathname),
  );
  expect(fetched.filter((file) => !file.startsWith('/butai/'))).toEqual(['/project.json']);
  expect(fetched.filter((file) => file.startsWith('/butai/story/'))).toEqual([
    expect.stringMatching(/\d-story\.built\.json$/), // the first chapter, and no other
  ]);
});

test('an edit deep in a translated story resumes, and what it breaks elsewhere is told after', async ({
  page,
  dev,
}) => {
  const filler = Array.from({ length: 400 }, (_, i) => `<<set $n = ${i}>>`);
  const part = (title, ...lines) => node(title, ...filler, ...lines);
  const files = {
    'two.yarn': part('Two', 'Second. #line:two', '<<jump Three>>'),
    'three.yarn': part('Three', 'Third. #line:three', 'Again. #shadow:again'),
    'fr.csv': 'id,text\nline:one,Un.\nline:two,Deux.\nline:three,Trois.\nline:again,Encore.\n',
  };
  const main = (again) => part('Start', 'First. #line:one', again, '<<jump Two>>');
  const keys = {
    ...QUICK,
    story: ['main.yarn', 'two.yarn', 'three.yarn'],
    locales: { fr: 'fr.csv' },
  };
  const dir = await dev(story(main('Again. #line:again'), files, keys));
  await reads(page, 'First.');
  await page.evaluate(() => (manager.preferences.locale = 'fr'));
  await reads(page, 'Un.');
  await advanceTo(page, 'Encore.', 'Deux.');

  const shown = '<<Show one red.svg>>';
  await edit(page, dir, PICTURES);
  await reads(page, 'Deux.');
  await edit(page, dir, { 'two.yarn': part('Two', shown, 'Second. #line:two', '<<jump Three>>') });
  await reads(page, 'Deux.');
  expect(await page.evaluate(() => manager.current.find('one').src)).toBe('red.svg');
  await advanceTo(page, 'Trois.');

  await edit(page, dir, { 'main.yarn': main('Once more. #line:again') });
  await expect(page.getByRole('alert')).toContainText(/three\.yarn.*must match its original/);
  await edit(page, dir, { 'main.yarn': main('Again. #line:again') });
  await reads(page, 'Trois.');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('--at and ?at= open the game at the end of a path, or say where it no longer fits', async ({
  page,
  dev,
}) => {
  const yarn =
    node(
      'Start',
      '<<declare $name = "Nobody">>',
      '<<declare $oil = 0>>',
      '<<Ask $name>>',
      'First',
      'Second',
      '-> Mira: Go #line:first',
      '    <<jump End>>',
      '-> Mira: Go #line:second',
      '<<Explore>>',
    ) +
    node('Desk', '{$name} has {$oil}', '-> Yes', '-> No', '    <<Resume>>') +
    node('End', 'Nearly', 'The last line, {$name}');
  const objects = [
    button('Oil', '[Set($oil, $oil + 1)]'),
    { type: 'button', alt: 'A desk', action: '[Detour(Desk)]', y: 99, width: 50, height: 50 },
  ];
  const at = [
    { seed: 7 },
    'Begin',
    { answer: 'Aki' },
    { text: 'Oil', action: '[Set($oil, $oil + 1)]', after: 2 },
    { text: 'Mira: Go', id: 'line:second' },
    { text: 'Fill', action: '[Set($oil, $oil * 10)]' },
    'A desk',
  ];
  const files = {
    'scenes/b.json': { dialogue: 'Start', objects },
    'scenes/bag.json': { objects: [button('Fill', '[Set($oil, $oil * 10)]')] },
    'fr.csv': 'id,text\nline:first,Mira: Va\nline:second,Mira: Va\n',
  };
  const keys = {
    end: 'a',
    fadeDuration: 60_000,
    menu: [{ title: 'Bag', scene: 'bag' }],
    locales: { fr: 'fr.csv' },
    preferences: { textSpeed: 0, locale: 'fr' },
  };
  const dir = await dev(game(yarn, files, keys), '--at', JSON.stringify(at));
  await offers(page, 'Yes', 'No');
  await expect(page.getByRole('button', { name: 'Yes' })).toBeFocused();
  await reads(page, 'Aki has 10');
  await edit(page, dir, { 'main.yarn': yarn.replace(' has ', ' keeps ') });
  await reads(page, 'Aki keeps 10');

  const open = (json) => page.goto(`${new URL(page.url()).origin}/?at=${encodeURIComponent(json)}`);
  await open('["Begin", "Mira: Go"]');
  await reads(page, 'The last line, Nobody');
  await open('["Begin", "Stay"]');
  await expect(banner(page)).toContainText(
    'This path no longer fits the story: step 2 is “Stay”, but here the game offers only “Mira: Go”',
  );
  await offers(page, /Va/, /Va/);
  await open('Begin');
  await expect(banner(page)).toContainText('?at= takes a JSON list');
});
