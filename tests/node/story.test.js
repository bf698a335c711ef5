import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Story } from '../../dist/butai.js';

const node = (body, title = 'Start', headers = '') =>
  `title: ${title}\n${headers}---\n${body}\n===\n`;

async function open(source, options) {
  const story = await Story.compile({ 'main.yarn': source }, options);
  story.start('Start');
  return story;
}

/** The text of every step to the end, always taking the first option. */
async function play(source, options) {
  const story = await open(source, options);
  const said = [];
  for (let step; (step = story.next()).type !== 'end';) {
    said.push(step.text ?? step.options.map(({ text }) => text));
    if (step.options) story.choose(0);
  }
  return said;
}

const line = async (text, options) => (await open(node(text), options)).next();
const refusal = (source, options) =>
  open(source, options).then(
    () => assert.fail(`compiled: ${source}`),
    (error) => error,
  );

test('expressions give what Yarn Spinner gives', async () => {
  const results = {
    '1 + 2 * 3 - -4 % 3': '8',
    '10 - 2 - 3': '5',
    '1 / 3': '0.33333334',
    '0.1 + 0.2': '0.3',
    '0.1 + 0.2 == 0.3': 'True',
    '123456789012 + 0': '123456789012',
    '-0.05': '-0.05',
    '0 * -1': '0',
    '1 / 0': 'Infinity',
    'true or false and false': 'False',
    'not true xor true': 'True',
    '!(true ^ true)': 'True',
    '1 lt 2 is 2 gte 2': 'True',
    '1 neq 1 || 2 lte 1 || 1 gt 1': 'False',
    '"a\\"}" + "b" eq "a\\"}b"': 'True',
    'round(2.6) + floor(-1.5) + ceil(1.2) + int(-1.9)': '2',
    'round_places(3.14159, 2)': '3.14',
    'inc(1) + inc(1.2) + dec(1) + dec(1.8)': '5',
    'decimal(4.51)': '0.51',
    'min(1, 2) + max(3, 4)': '5',
    'number("1.5") + number(true)': '2.5',
    'bool("TRUE") and not bool(0)': 'True',
    'string(1.5) + format_invariant(2)': '1.52',
    'format("{0:F2} {0:D3} {0}", 7)': '7.00 007 7',
    'visited("Nowhere")': 'False',
  };
  for (const [expression, text] of Object.entries(results))
    assert.equal((await line(`{${expression}}`)).text, text, expression);
});

test('dice cover their range, and a seed repeats them', async () => {
  const source = node('{dice(3)}{random_range(4, 5)}\n'.repeat(60));
  const rolls = await play(source, { seed: 1 });
  assert.deepEqual([...new Set(rolls.join(''))].sort(), [...'12345']);
  assert.deepEqual(await play(source, { seed: 1 }), rolls);
  assert.notDeepEqual(await play(source, { seed: 2 }), rolls);
});

test('enums, smart variables and names in any script work across files', async () => {
  const story = await Story.compile({
    'a.yarn': '#tag\n' + node('<<set $食 = .Pear>>\n{$食} {$ripe}\n<<jump Лес>>'),
    'b.yarn': node(
      '<<enum Food>>\n<<case Apple = "a">>\n<<case Pear = "p">>\n<<endenum>>\n<<enum Shape>>\n<<case Pear>>\n<<endenum>>\n' +
        '<<declare $食 = .Apple as Food>>\n<<declare $ripe = $食 == Food.Pear as bool>>\nHere',
      'Лес',
    ),
  });
  story.start('Start');
  assert.equal(story.variables.get('$ripe'), false);
  assert.deepEqual([story.next().text, story.next().text], ['p True', 'Here']);
  assert.throws(() => story.variables.set('$食', 'x'), { code: 'invalid' });
  assert.throws(() => story.variables.set('$ripe', true), /smart variable/);
  assert.throws(() => story.variables.set('$rip', true), /did you mean '\$ripe'/);
  assert.equal(story.variables.get('$rip'), undefined);
});

test('a node group runs its most complex node that may run', async () => {
  const source =
    node('<<detour G>>\n'.repeat(3)) +
    node('plain', 'G', 'when: always\n') +
    node('rare', 'G', 'when: once if yes() and yes()\n') +
    node('less', 'G', 'when: once\nwhen: yes()\n');
  const functions = { yes: () => true };
  assert.deepEqual(await play(source, { functions, saliency: 'best' }), ['rare', 'less', 'plain']);
  assert.deepEqual(await play(source, { functions, saliency: 'first' }), [
    'plain',
    'plain',
    'plain',
  ]);
});

test('a blank line begins another group of options, but a comment does not', async () => {
  assert.deepEqual(await play(node('-> a\n// note\n-> b\n\n-> c\n  x\n\n  y\n-> d')), [
    ['a', 'b'],
    ['c', 'd'],
    'x',
    'y',
  ]);
});

test("a variable set only by the host's function takes whatever comes", async () => {
  assert.deepEqual(
    await play(node('<<set $b = ask()>>\n{$b} {ask() + ask()}'), { functions: { ask: () => 'x' } }),
    ['x xx'],
  );
});

test('a function may read and set variables, but not move the story', async () => {
  const functions = {
    poke() {
      story.variables.set('$n', story.variables.get('$double') + 1);
      assert.throws(() => story.next(), { code: 'state' });
    },
    two: () => 2,
  };
  const story = await open(node('<<declare $double = $n * two()>>\n<<call poke()>>\n{$n}'), {
    functions,
    variables: { $n: 3 },
  });
  assert.equal(story.next().text, '7');
});

test('a function that throws or gives the wrong type is reported with its line', async () => {
  const cause = new Error('no luck');
  const fail = () => {
    throw cause;
  };
  await assert.rejects(line('A {f()}', { functions: { f: fail } }), {
    code: 'script',
    message: 'main.yarn:3:4: f() failed: no luck',
    cause,
  });
  await assert.rejects(
    line('{f() + 1}', { functions: { f: () => 'x' } }),
    /gave a String; make it return a Number/,
  );
});

test('markup and actions have their places in the plain text', async () => {
  assert.deepEqual(
    await line(
      'Mira: 😀 [color=#fc9]a[wave size=2 on=true]b[/color]c[/][Wait(400ms)] [pause/] d [Shake] #sad #line:x\n-> Go',
    ),
    {
      type: 'line',
      id: 'line:x',
      speaker: 'Mira',
      text: '😀 abc d',
      tags: ['sad', 'lastline'],
      markup: [
        { name: 'color', position: 3, length: 2, properties: { color: '#fc9' } },
        { name: 'wave', position: 4, length: 2, properties: { size: 2, on: true } },
        { name: 'pause', position: 7, length: 0, properties: {} },
      ],
      actions: [
        { name: 'Wait', position: 6, args: ['400ms'] },
        { name: 'Shake', position: 8, args: [] },
      ],
    },
  );
});

test('each kind of bracket and colon leaves the right words', async () => {
  const results = {
    '[nomarkup][b]x: [A(1)][/nomarkup]': [null, '[b]x: [A(1)]', 0],
    'a [p trimwhitespace=false/] b': [null, 'a  b', 0],
    '[shake]x[/shake]': [null, 'x', 0],
    '[Shake][b]x[/]': [null, 'x', 1],
    '[character name="Bo"]Al: [/character]Hi': ['Bo', 'Hi', 0],
    '[b]Al[/b]: Hi': ['Al', 'Hi', 0],
    'At 10:30 [1] [/x] [': [null, 'At 10:30 [1] [/x] [', 0],
    'Al\\: Hi': [null, 'Al: Hi', 0],
  };
  for (const [source, expected] of Object.entries(results)) {
    const { speaker, text, actions } = await line(source);
    assert.deepEqual([speaker, text, actions.length], expected, source);
  }
});

test('a value fills an argument or a property, and does nothing more', async () => {
  const $v = 'a: [Jump(x)] "b", {0} \\ % [b]';
  const options = { variables: { $v } };
  const { speaker, text, markup, actions } = await line(
    '{$v}[t p={$v}/][Say({$v}, "{$v}")]',
    options,
  );
  assert.deepEqual(
    [speaker, text, markup[0].properties, actions[0].args],
    [null, $v, { p: $v }, [$v, $v]],
  );
  assert.equal((await line('{$v}: hi', options)).speaker, $v);
  assert.deepEqual((await line('[{"Shake"}] [{"A"}(1)]')).actions, []);
});

test("plurals follow the locale's rules", async () => {
  const source = node(
    [1, 3, 5].map((n) => `[plural value={${n}} one="% a" few="% b" many="% c"/]`).join('\n'),
  );
  assert.deepEqual(await play(source, { locale: 'pl' }), ['1 a', '3 b', '5 c']);
});

test('a file reads alike however it was saved', async () => {
  const source = node('-> é\n    In\nOut');
  const wide = Buffer.from(`\ufeff${source}`, 'utf16le');
  for (const saved of [
    `\ufeff${source}`,
    source.replaceAll('\n', '\r\n'),
    source.replace('    ', '\t'),
    wide,
    Buffer.from(wide).swap16(),
    Buffer.from(source, 'latin1'),
  ])
    assert.deepEqual(await play(saved), [['é'], 'In', 'Out']);
});

test('a compile gives every error, in order, with its place and mend', async () => {
  const { code, diagnostics } = await refusal(
    node('<<jump Forrest>>\né {1 +}\n<<set $gold = 1>>\n{$golf}\n<<if dize(6)>>') +
      node('x', 'Forest'),
  );
  assert.equal(code, 'invalid');
  assert.deepEqual(
    diagnostics.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`),
    [
      "main.yarn:3:8 no node 'Forrest'; did you mean 'Forest'?",
      "main.yarn:4:7 '}' cannot stand here; write a value",
      "main.yarn:6:2 nothing tells the type of '$golf'; did you mean '$gold'?",
      "main.yarn:7:6 no function 'dize'; did you mean 'dice'?",
      'main.yarn:7:1 this block never closes; add <<endif>>',
    ],
  );
});

test('what the language forbids is one error', async () => {
  const enumOf = (...cases) =>
    `<<enum E>>\n${cases.map((c) => `<<case ${c}>>\n`).join('')}<<endenum>>\n`;
  const bodies = [
    '<<declare $a>>',
    '<<declare $a = 1 as string>>',
    '<<declare $a = 1>>\n<<declare $a = 1>>',
    '<<declare $a = 1 as thing>>',
    '<<set $a = 1>>\n<<set $a = "x">>',
    '<<declare $a = 1 + 1>>\n<<set $a = 1>>',
    '<<set $a = null>>',
    '<<set a = 1>>',
    '<<if 1>>\n<<endif>>',
    '<<if $a = 1>>\n<<endif>>',
    '<<endif>>',
    '<<once>>',
    '<<if true>>\n<<else>>\n<<else>>\n<<endif>>',
    '<<jump {1}>>',
    '<<jump>>',
    '-> a <<if>>',
    '-> a <<if "x">>',
    'a <<b>>',
    '{dice()}',
    '{dice("x")}',
    '{"a" - 1}',
    '{-true}',
    '{not 1}',
    '{1',
    '{"a}',
    'a #line:x\nb #line:x',
    'a #line:x\nb #shadow:x',
    '{1} #line:x\n{1} #shadow:x',
    'a #line:x\na #shadow:x #line:y',
    'We are #1 here',
    '<<call 1>>',
    enumOf('A = 1', 'B'),
    enumOf('A = 1', 'B = 1'),
    enumOf('A = true'),
    enumOf('A') + enumOf('B'),
    enumOf('A') + '{E.B}',
    enumOf('A') + '{E.A == 0}',
  ];
  const files = [
    '---\n===',
    'title: A\ntitle: B\n---\n===',
    node('', 'Two words'),
    node('', '1st'),
    node('', 'A', 'when:\n'),
    node('', 'A', 'when: 1\n'),
    'title: A\n---\nx',
    'title: A\n---\nx\n' + node('y'),
  ];
  for (const source of [...bodies.map((body) => node(body)), ...files]) {
    const { diagnostics, message } = await refusal(source);
    assert.equal(diagnostics?.length, 1, `${source}\n${message}`);
  }
});

test('input past a limit is refused, and a long chain is not', async () => {
  const deep = [
    `{${'('.repeat(1e5)}1}`,
    `{${'not '.repeat(1e5)}true}`,
    '<<if true>>\n'.repeat(1e4),
    'x'.repeat(17 << 20),
    Array.from({ length: 100 }, (_, i) => `${' '.repeat(i)}-> a`).join('\n'),
  ];
  for (const body of deep) assert.equal((await refusal(node(body))).code, 'limit');
  assert.equal((await line(`{0${'+1'.repeat(1e5)}}`)).text, '100000');
  const chain = Array.from({ length: 2e4 }, (_, i) => `<<declare $v${i} = $v${i + 1} + 1>>\n`).join(
    '',
  );
  assert.equal((await line(`${chain}{$v0}`)).text, '20000');
});

test('an endless loop ends in limit, and the story can start again', async () => {
  for (const body of [
    '<<jump Start>>',
    '<<detour Start>>',
    '<<set $s += $s + "x">>\n<<jump Start>>',
    '<<detour G>>',
  ]) {
    const story = await open(
      node(body) + node('fine', 'B') + node('', 'G', 'when: has_any_content("G")\n'),
    );
    assert.throws(() => story.next(), { code: 'limit', file: 'main.yarn' }, body);
    story.start('B');
    assert.equal(story.next().text, 'fine');
  }
});

test('options wait for a choice that is enabled', async () => {
  const story = await open(node('-> a <<if false>>\n-> b'));
  assert.throws(() => story.choose(0), { code: 'state' });
  assert.deepEqual(story.next(), story.next());
  for (const index of [0, 2, -1, 1.5, undefined])
    assert.throws(() => story.choose(index), { code: 'invalid' });
  story.choose(1);
  assert.deepEqual(story.next(), { type: 'end' });
});
