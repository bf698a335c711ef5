// What `butai check` and `butai strings` make of the expressions in scenes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { butai, contents, node, project, story } from '../support/cli.js';

const YARN = node(
  'Start',
  '<<declare $gold = 3>>',
  '<<declare $oil = false>>',
  '<<declare $item = "rope">>',
);

/** Each object is a line of the file, from line 2, written as it is given. */
const scene = (objects) => `{ "dialogue": "Start", "objects": [\n${objects.join(',\n')}\n] }`;
const game = (objects, files, keys) =>
  story(YARN, { 'scenes/a.json': scene(objects), ...files }, keys);
const findings = async (dir) => JSON.parse((await butai(dir, 'check', '--json')).stdout);

/** Each case is an object, the text in it that a finding must point at, and that finding. */
async function assertFound(cases, files) {
  const objects = cases.map(([object]) => object);
  const found = await findings(game(objects, files));
  assert.equal(found.length, cases.length, JSON.stringify(found, null, 1));
  cases.forEach(([object, culprit, pattern], index) => {
    const { file, line, column, severity, message } = found[index];
    const expected = [...object.slice(0, object.indexOf(culprit))].length + 1;
    assert.deepEqual([file, line, column], ['scenes/a.json', index + 2, expected], object);
    assert.match(`${severity}: ${message}`, pattern);
  });
}

test('sound expressions pass, and so do braces that are only text', async () => {
  const objects = [
    { type: 'text', text: 'Gold: {$gold}, {a smile}, {"a": 1}, {}' },
    { type: 'text', text: '{$glod}', verbatim: true },
    { color: '#c33', if: 'not $oil and visited("Start")', bind: { width: '$gold * 4' } },
    {
      type: 'button',
      text: 'Buy',
      bind: { disabled: '$gold < 2' },
      action: '[Set($gold, max(0, $gold - 2))][Set($item, "oil (a [little])")]',
    },
  ];
  assert.deepEqual(await findings(game(objects.map((each) => JSON.stringify(each)))), []);
});

test('a fault is placed at its character in the string, past any escapes', () =>
  assertFound([
    ['{ "if": "$oil and $glod > 1" }', '$glod', /^error: .*'\$glod'.*did you mean '\$gold'/],
    [
      String.raw`{ "if" : "$item == \"\u68ee\ud83c\udfee森\\\"\" or $oill" }`,
      '$oill',
      /^error: .*did you mean '\$oil'/,
    ],
    ['{ "if": "$gold" }', '$gold', /^error: .*Bool/],
    ['{ "bind": { "x": "1", "width": "$item" } }', '$item', /^error: .*width.*Number/],
    ['{ "bind": { "widht": "$gold" } }', '"widht', /^error: .*did you mean 'width'/],
    ['{ "type": "text", "text": "Gold: {$glod}" }', '$glod', /^warning: the player will see/],
    [
      '{ "type": "button", "text": "A", "action": "[Set($oil, true)] [Set($gold, $glod - 2)]" }',
      '$glod',
      /^error: .*did you mean '\$gold'/,
    ],
    [
      '{ "type": "button", "text": "A", "action": "[Set($oli, true)]" }',
      '$oli',
      /^error: .*did you mean '\$oil'/,
    ],
  ]));

test("an override's bindings are judged by the type of its prefab", async () => {
  const files = { 'prefabs/p.json': { type: 'button', text: 'Buy' } };
  assert.deepEqual(
    await findings(game(['{ "prefab": "p", "bind": { "disabled": "$oil" } }'], files)),
    [],
  );
  await assertFound(
    [['{ "prefab": "p", "bind": { "disabled": "$gold" } }', '$gold', /^error: .*Bool/]],
    files,
  );
});

test('an expression needs a story, and with none braces are text', async () => {
  const objects = [{ type: 'text', text: '{$gold}' }, { if: '$oil' }];
  const found = await findings(project({ 'scenes/a.json': { objects } }));
  assert.equal(found.length, 1);
  assert.match(found[0].message, /story/);
});

test('a text is translated with its values, and a translation must keep them', async () => {
  const objects = [
    '{ "type": "text", "text": "{$gold} coins and {$item}" }',
    '{ "type": "text", "text": "{$gold} / 10" }',
    '{ "type": "button", "text": "{$gold}", "action": "[Set($item, \\"lamp\\")]" }',
  ];
  const dir = game(objects);
  await butai(dir, 'strings', 'fr');
  const rows = contents(dir)['story/fr.csv'].toString().split('\n');
  assert.deepEqual(
    rows.filter((row) => row.startsWith('text:')).map((row) => row.split(',', 2).join()),
    ['text:{$gold} coins and {$item},{0} coins and {1}', 'text:rope,rope', 'text:lamp,lamp'],
  );

  const table = 'id,text\ntext:{$gold} coins and {$item},{0} pièces\n';
  const [lack, ...rest] = await findings(
    game(objects, { 'fr.csv': table }, { locales: { fr: 'fr.csv' } }),
  );
  assert.match(lack.message, /lacks the source's \{1\}/);
  assert.deepEqual(rest, []);
});

test('braces that are meant as a value, and will be shown, are warned of', async () => {
  const button = (action) => JSON.stringify({ type: 'button', text: 'A', action });
  await assertFound([
    ['{ "type": "text", "text": "{$item}: {gold}" }', 'gold', /^warning: .*write \$gold$/],
    ['{ "type": "text", "text": "{smile} { gold * 2 }" }', 'gold', /^warning: .*write \$gold$/],
    [button('[Notify("You have {$gold}.")]'), '"action', /^warning: Notify: .*see these braces/],
    [button('[Notify("You have {$glod}.")]'), '"action', /^warning: Notify: .*<<Notify>>/],
  ]);
  const objects = [
    '{ "type": "text", "text": "{gold leaf} {golden} {gold" }',
    '{ "type": "text", "text": "{gold}", "verbatim": true }',
    button('[Notify("A {smile} for $5")]'),
  ];
  const yarn = YARN.replace('===', '<<Notify "You have {$gold}.">>\n===');
  assert.deepEqual(await findings(story(yarn, { 'scenes/a.json': scene(objects) })), []);
});

test('each constant that a bound picture may take must be a file', async () => {
  const yarn = node(
    'Start',
    '<<declare $picture = "declared.png">>',
    '<<declare $next = "copied.png">>',
    '<<declare $mood = "calm">>',
    '<<set $picture = "set.png">>',
    '<<set $picture = $next>>',
    '<<set $picture = "">>',
    '<<set $picture = "here.svg">>',
    '<<set $picture = "https://example.com/far.png">>',
  );
  const objects = [
    { type: 'image', alt: '', bind: { src: '$picture' } },
    { type: 'image', alt: '', bind: { src: '$mood + ".png"' } },
    { type: 'button', text: 'A', bind: { hover: '"constant.png"' } },
    { type: 'button', text: 'A', action: '[Set($picture, "pressed.png")]' },
  ].map((each) => JSON.stringify(each));
  const found = await findings(
    story(yarn, { 'scenes/a.json': scene(objects), 'here.svg': 'media' }),
  );
  assert.deepEqual(
    found.map(({ file, line, message }) => `${file}:${line} ${/'(\w+)\.png'/.exec(message)?.[1]}`),
    [
      'main.yarn:3 declared',
      'main.yarn:4 copied',
      'main.yarn:6 set',
      'scenes/a.json:4 constant',
      'scenes/a.json:5 pressed',
    ],
  );
});

test('an expression outside bind, and a condition that is no Bool, get their mends', () =>
  assertFound([
    ['{ "width": "$gold * 40" }', '"width', /write "bind": \{ "width": "\$gold \* 40" \}$/],
    ['{ "children": [{ "x": "{$gold}" }] }', '"x', /write "bind": \{ "x": "\$gold" \}$/],
    ['{ "type": "button", "text": "A", "disabled": "$oil" }', '"disabled', /"bind"/],
    ['{ "width": "wide" }', '"width', /must be a number/],
    ['{ "if": "$gold" }', '$gold', /not a Number; compare it, such as by writing > 0 after it$/],
    ['{ "if": "$item" }', '$item', /not a String; .* != \\"\\" after it$/],
  ]));

test('an object with the keys of another type gets one error, which names that type', () =>
  assertFound(
    [
      [
        '{ "alt": "A", "shape": [[0, 0], [9, 0], [0, 9]], "hover": "a.svg", "action": "[Back]" }',
        '"alt',
        /^error: .* no 'type'; add "type": "button"$/,
      ],
      ['{ "text": "A" }', '"text', /add "type": "text"$/],
      ['{ "src": "a.ogg" }', '"src', /add "type": "audio"$/],
      ['{ "type": "text", "text": "A", "action": "[Back]" }', '"action', /write "type": "button"$/],
      ['{ "layout": "row", "text": "A" }', '"text', /unknown key 'text'/],
    ],
    { 'a.svg': 'media', 'a.ogg': 'media' },
  ));
