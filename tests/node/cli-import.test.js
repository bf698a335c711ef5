// butai import renpy. tests/renpy has what each statement becomes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Story } from '../../dist/butai.js';
import { findRenpyGame } from '../../scripts/shell.js';
import { assertRefused, butai, contents, folder } from '../support/cli.js';
import { root } from '../support/server.js';

const manual = fs.readFileSync(path.join(root, 'docs/renpy.md'), 'utf8');
const game = (script, files) => folder({ 'script.rpy': script, ...files });

async function imported(from) {
  const dir = path.join(folder(), 'story');
  const { status, stdout, stderr } = await butai(root, 'import', 'renpy', from, dir, '--json');
  assert.equal(status, 0, stderr);
  const yarn = String(contents(dir)['story/script.yarn']);
  return { dir, yarn, ...JSON.parse(stdout) };
}

async function assertSound(dir) {
  const findings = JSON.parse((await butai(dir, 'check', '--json')).stdout);
  assert.deepEqual(
    findings.filter(({ severity }) => severity === 'error'),
    [],
  );
  return findings;
}

/** What a reader gets, who takes these options in turn. */
async function transcript(script, ...choices) {
  const { yarn, left } = await imported(game(script));
  assert.deepEqual(left, []);
  const story = await Story.compile({ 'script.yarn': yarn });
  const read = [];
  story.start('start');
  for (let step; (step = story.next()).type !== 'end';) {
    if (step.type === 'line') read.push((step.speaker ? `${step.speaker}|` : '') + step.text);
    if (step.type === 'options') story.choose(choices.shift());
  }
  return read;
}

test("each row of the manual's tables is what the importer writes", async () => {
  const rows = [...manual.matchAll(/^\| `(.*?)` \| `(.*?)` \|/gm)].map((row) =>
    row.slice(1).map((cell) => cell.replace(/ ⏎ /g, '\n')),
  );
  assert.ok(rows.length > 25);
  const labels = rows.map(
    ([code], i) => `label row${i}:\n ${code.replaceAll('\n', '\n ')}\n return`,
  );
  const script = [
    ...manual.match(/(?<=The tables assume ).*/)[0].match(/(?<=`)de.*?(?=`)/g),
    'label start:',
    ...rows.map(
      (_, i) =>
        ` menu:\n  "Row":\n   scene\n   ${rows[i][0].includes('move') ? 'show mira sad\n   ' : ''}jump row${i}\n  "On":\n   pass`,
    ),
    'label shop:\n return\nlabel gate:\n return',
    ...labels,
  ];
  const files = [
    'images/bg cave.png',
    'images/mira sad.png',
    'images/mira happy.png',
    'audio/rain.ogg',
    'end.webm',
  ];
  const size = (width) =>
    Buffer.concat([Buffer.from('GIF89a'), Buffer.from(Uint16Array.of(width, 600).buffer)]);
  const media = Object.fromEntries(
    files.map((file) => [file, size(file.includes('bg') ? 800 : 200)]),
  );
  const { yarn, left } = await imported(game(script.join('\n'), media));
  assert.deepEqual(left, []);
  for (const [i, [, wanted]] of rows.entries()) {
    const nodes = yarn.match(new RegExp(`^title: row${i}(_\\w+)?$[^]*?^===`, 'gm')).join('\n');
    assert.ok(nodes.includes(wanted), `${wanted} in\n${nodes}`);
  }
});

test('the story goes the way that it went: through calls, loops and labels within blocks', async () => {
  const script = `
default n = 0
label start:
    while n < 2:
        $ n += 1
        call count(n * 10)
        "Got [_return]"
    menu again:
        "Again":
            "Once more"
            jump again
        "In":
            if n == 2:
                label .inner:
                    "Inside"
            "After the if"
    menu:
        "Last":
            pass
label fallen:
    "Fallen"
    return
    "Never"
label count(by, word="by"):
    jump .say
label .say:
    "[word] [by]"
    return by + 1
`;
  assert.deepEqual(await transcript(script, 0, 1, 0), [
    ...['by 10', 'Got 11', 'by 20', 'Got 21'],
    ...['Once more', 'Inside', 'After the if', 'Fallen'],
  ]);
});

test('dialogue stays text', async () => {
  const texts = [
    'Note: a #tag and <<stop>> too',
    'See http://a.example // now',
    '-> Left',
    '=> Right',
    '===',
    '--- so',
    '[b] {$a} \\ 100% [Jump(a)]',
    '<<<>>> ///',
  ];
  const quoted = texts.map((text) => JSON.stringify(text.replace(/[[{%]/g, '$&$&')));
  const script = quoted.map((text) => ` ${text}\n "A: b" ${text}\n`).join('');
  assert.deepEqual(
    await transcript(`label start:\n${script}`),
    texts.flatMap((text) => [text, `A: b|${text}`]),
  );
});

test('a script as people save it imports like a clean one', async () => {
  const clean =
    '# Café\nlabel start:\n    scene bg\n    if True:\n        "One two"\n    "Three"\n';
  const forms = [
    clean,
    `\ufeff${clean.replaceAll('\n', '\r\n')}`,
    clean.replaceAll('    ', ' ').trimEnd(),
    clean.replaceAll('    ', '\t').replace('One ', 'One\n   '),
    Buffer.from(`\ufeff${clean}`, 'utf16le'),
    Buffer.from(clean, 'latin1'),
  ];
  const all = await Promise.all(forms.map((form) => imported(game(form, { 'Images/BG.PNG': '' }))));
  assert.match(all[0].yarn, /Café[^]*<<Cut Images\/BG.PNG>>/);
  for (const { yarn } of all) assert.equal(yarn, all[0].yarn);
});

test('what cannot be imported is refused, and nothing is written', async () => {
  const good = game('label start:\n "Hi"');
  const into = (from, dir = 'out') => butai(good, 'import', 'renpy', from, dir);
  const out = path.join(folder(), 'out');
  assertRefused(await into(folder({ 'script.rpyc': '', 'a.rpa': '' }), out), /sources are needed/);
  assertRefused(await into(folder(), out), /has no \.rpy files/);
  assertRefused(await into(game('label start:\n "Hi'), out), /script\.rpy:2:2: this string never/);
  assertRefused(await into('.', folder({ 'mine.txt': '' })), /is not empty/);
  assertRefused(await into('.'), /is inside the game/);
  assert.deepEqual([Object.keys(contents(good)), fs.existsSync(out)], [['script.rpy'], false]);
});

test('no path leads out of the game', async () => {
  const script = 'label start:\n play music "../secret.ogg"\n play music "link.ogg"\n "Hi"';
  const outer = folder({ 'secret.ogg': 'secret', 'game/script.rpy': script });
  fs.symlinkSync('../secret.ogg', path.join(outer, 'game/link.ogg'));
  const { dir, left } = await imported(outer);
  assert.deepEqual(left[0], {
    file: 'script.rpy',
    line: 2,
    text: 'play music "../secret.ogg"',
    why: "there is no file '../secret.ogg'",
  });
  assert.equal(left.length, 2);
  assert.ok(!Object.values(contents(dir)).some((bytes) => String(bytes) === 'secret'));
});

const [question, demo] = ['the_question', 'demo'].map(findRenpyGame);

test('The Question imports whole, the same each time', { skip: !question }, async () => {
  const [first, second] = await Promise.all([imported(question), imported(question)]);
  assert.deepEqual(first.left, []);
  assert.deepEqual(contents(first.dir), contents(second.dir));
  const untranslated = (await assertSound(first.dir)).filter(({ file }) => file.endsWith('.yarn'));
  assert.deepEqual(
    untranslated.filter(({ message }) => !message.includes("'ja'")),
    [],
  );
  const report = JSON.parse((await butai(first.dir, 'test', '--json')).stdout);
  assert.deepEqual(
    [report.exhaustive, report.lines.reached, report.endings.length],
    [true, report.lines.total, 2],
  );
});

test(
  'the tutorial imports to a sound project, by the share that the manual gives',
  { skip: !demo },
  async () => {
    const { dir, converted, statements } = await imported(demo);
    await assertSound(dir);
    assert.ok(manual.includes(`, ${Math.floor((100 * converted) / statements)}% is`));
  },
);
