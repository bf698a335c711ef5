// What the `butai` command makes of Explore, Detour, Resume and Set.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { butai, contents, node, story } from '../support/cli.js';

const buttons = (...actions) => actions.map((action) => ({ type: 'button', text: 'It', action }));
const check = async (dir) => (await butai(dir, 'check')).stdout.split('\n').slice(0, -1);

/** The start scene begins the story, and has these buttons. */
const room = (yarn, actions, more) =>
  story(yarn, { 'scenes/a.json': { dialogue: 'Start', objects: buttons(...actions) }, ...more });

const start = node('Start', 'In', '<<Explore>>', 'Out');
const ENDLESS = /^main.yarn:\d+:\d+: error: no button can end this <<Explore>>/;

test("a Detour's node must exist, counts as reached, and is drawn as a detour", async () => {
  const dir = room(start + node('Desk', 'Wood'), ['[Detour(Desk)]', '[Resume]']);
  assert.deepEqual(await check(dir), []);
  await butai(dir, 'check', '--graph');
  assert.match(String(contents(dir)['story-graph.svg']), /class="edge returns"/);
  const found = await check(room(start + node('Desk', 'Wood'), ['[Detour(Dsk)]', '[Resume]']));
  assert.match(
    found.join('\n'),
    /scenes\/a.json:\d+:\d+: error: no node 'Dsk'; did you mean 'Desk'/,
  );
});

for (const [name, lines, actions, more] of [
  ['a Jump', ['Wood'], ['[Jump(Desk)]']],
  ['a detour that jumps', ['<<jump Start>>'], ['[Detour(Desk)]']],
  ['a detour that resumes', ['<<Resume>>'], ['[Detour(Desk)]']],
  ['a detour that stops', ['<<stop>>'], ['[Detour(Desk)]']],
  ['a scene with dialogue', ['Wood'], ['[SwitchScene(b)]'], { dialogue: 'Desk' }],
  ['the next room', ['<<SwitchScene b>>'], ['[Detour(Desk)]'], { objects: buttons('[Resume]') }],
  [
    'an attached scene',
    ['<<AttachScene b>>'],
    ['[Detour(Desk)]'],
    { objects: buttons('[Resume]') },
  ],
])
  test(`an Explore may be ended by ${name}`, async () => {
    const dir = room(start + node('Desk', ...lines), actions, more && { 'scenes/b.json': more });
    assert.deepEqual(await check(dir), []);
  });

test('an Explore that no button can end is named with its place', async () => {
  const [found] = await check(room(start + node('Desk', 'Wood'), ['[Detour(Desk)]']));
  assert.match(found, /^main.yarn:4:1: error: no button can end this <<Explore>>; give its scene/);
});

test('a button in a scene that has been left is no way out', async () => {
  const yarn = node('Start', '<<SwitchScene b>>', '<<jump Cell>>') + node('Cell', '<<Explore>>');
  assert.match((await check(room(yarn, ['[Resume]'], { 'scenes/b.json': {} })))[0], ENDLESS);
});

test('a jump in a detour that seems meant to return is warned of', async () => {
  const actions = ['[Detour(Ask)]', '[Resume]'];
  const ask = (target) => start + node('Ask', '-> Who?', `  <<jump ${target}>>`, '-> Bye');
  for (const yarn of [ask('Ask'), ask('Who') + node('Who', 'Me', '<<return>>')])
    assert.match(
      (await check(room(yarn, actions)))[0],
      /^main.yarn:\d+:3: warning: a jump forgets/,
    );
  assert.deepEqual(await check(room(ask('Who') + node('Who', 'The end'), actions)), []);
});

test('an action that is out of its place is an error with the mend', async () => {
  const yarn = node(
    'Start',
    '<<Set $a = 1>>',
    '<<Detour Start>>',
    'Look [Explore]',
    '[Set($a, 1)]',
    '[Detour(Start)]',
  );
  const found = (await check(room(yarn, ['[Set(a, 1)]', '[Detour(Start)][Resume]']))).join('\n');
  assert.match(found, /main.yarn:3:3: error: .*'Set' with a capital; write <<set>>/);
  assert.match(found, /main.yarn:4:3: error: .*'Detour' with a capital; write <<detour>>/);
  assert.match(found, /main.yarn:5:6: error: Explore: write it as <<Explore>>/);
  assert.match(found, /main.yarn:6:1: error: Set: .* write <<set \$variable = expression>>/);
  assert.match(found, /main.yarn:7:1: error: Detour: .* write <<detour Node>>/);
  assert.match(found, /a.json:\d+:\d+: error: Set: write it as \[Set\(\$variable, expression\)\]/);
  assert.match(found, /a.json:\d+:\d+: error: only a button's first Detour or Resume/);
});

test("an author's actions of those names are left alone", async () => {
  const yarn = node('Start', '<<Set a 1>>', '<<Detour x>>', '<<Explore>>', 'Hi');
  const script = ['Set', 'Detour', 'Explore'].map((name) => `m.defineAction('${name}', f);`);
  assert.deepEqual(await check(room(yarn, ['[Set(a, 1)]'], { 'own.js': script.join('') })), []);
});

const STUCK =
  /^scenes\/b.json:1:1: warning: a player who comes to 'b' during an <<Explore>> has no/;
const shop = (...actions) => ({ 'scenes/b.json': { objects: buttons(...actions) } });

test('a room with no way on is warned of, though another has one', async () => {
  const yarn = (...lines) => start + node('Door', ...lines);
  for (const [lines, door] of [
    [['Locked'], '[SwitchScene(b)]'],
    [['<<SwitchScene b>>'], '[Detour(Door)]'],
  ]) {
    const found = await check(room(yarn(...lines), [door, '[Resume]'], shop('[Detour(Door)]')));
    assert.equal(found.length, 1);
    assert.match(found[0], STUCK);
  }
});

for (const [name, lines, door, actions] of [
  ['leads back', ['Hi'], '[SwitchScene(b)]', ['[SwitchScene(a)]']],
  ['is entered as the wait ends', ['Hi'], '[SwitchScene(b)][Resume]', []],
  ['a detour only passes through', ['<<SwitchScene b>>', 'Hi', '<<SwitchScene c>>'], '[Back]', []],
  ['a detour resumes in', ['<<SwitchScene b>>', '<<Resume>>'], '[Back]', []],
])
  test(`a room that ${name} is no dead end`, async () => {
    const files = { ...shop(...actions), 'scenes/c.json': { objects: buttons('[Resume]') } };
    const dir = room(start + node('Door', ...lines), [door, '[Detour(Door)]', '[Resume]'], files);
    assert.deepEqual(await check(dir), []);
  });

test('an Explore may be ended from a page of the menu', async () => {
  const files = { 'scenes/a.json': { dialogue: 'Start' }, ...shop('[Jump(Away)]') };
  const yarn = start + node('Away', 'Gone');
  assert.match((await check(story(yarn, files)))[0], ENDLESS);
  assert.deepEqual(await check(story(yarn, files, { menu: [{ title: 'Map', scene: 'b' }] })), []);
});

test('hotspots in a story with no Explore are warned of, once', async () => {
  const yarn = node('Start', 'In') + node('Desk', 'Wood');
  for (const actions of [['[Resume]'], ['[Detour(Desk)]', '[Resume]']]) {
    const found = await check(room(yarn, ['[Jump(Desk)]', ...actions]));
    assert.equal(found.length, 1);
    assert.match(found[0], /^scenes\/a.json:\d+:\d+: warning: .* the story has no <<Explore>>/);
  }
});
