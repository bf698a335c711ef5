import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertRefused, butai, contents, node, story, write } from '../support/cli.js';

const FRENCH = { locales: { fr: 'fr.csv' } };
const HEADER = 'id,source,text,state,file,node';

async function strings(dir, locale = 'fr') {
  const { status, stderr } = await butai(dir, 'strings', locale);
  assert.deepEqual([status, stderr], [0, '']);
  return contents(dir);
}

/** A table's lines, but for the words of the interface. */
const rows = (bytes) =>
  String(bytes)
    .replace('\ufeff', '')
    .split(/\r?\n/)
    .filter((row) => row && !/^"?ui:/.test(row));

const withoutIds = (text) => String(text).replace(/line:[0-9a-f]{7}/g, 'ID');

test('each line gets an id before its comment, and a second run changes nothing', async () => {
  const source = (id) =>
    node(
      'Start',
      `Mira: 森 🏮, "hello"${id}  `,
      `Same${id} // a note`,
      `Same${id}`,
      `-> Go <<if true>> #mood:glad${id}`,
      `\t=> See [link=https://a.example]this[/link]${id}`,
      'Mine #line:mine',
      'Mine #shadow:mine',
      '[Shake]',
      '<<Ask $name "Your name?">>',
    );
  const dir = story(source(''), {
    'scenes/b.json': {
      objects: [
        { type: 'button', text: 'Begin' },
        { type: 'text', text: '12' },
      ],
    },
  });
  const first = await strings(dir);
  assert.equal(withoutIds(first['main.yarn']), source(' #ID'));
  assert.deepEqual(rows(withoutIds(first['story/fr.csv'])), [
    HEADER,
    'ID,"Mira: 森 🏮, ""hello""",,,main.yarn,Start',
    'ID,Same,,,main.yarn,Start',
    'ID,Same,,,main.yarn,Start',
    'ID,Go,,,main.yarn,Start',
    'ID,See [link=https://a.example]this[/link],,,main.yarn,Start',
    'line:mine,Mine,,,main.yarn,Start',
    'text:Begin,Begin,,,scenes/b.json,',
    'text:Your name?,Your name?,,,main.yarn,',
  ]);
  assert.match(String(first['story/fr.csv']), /^\ufeff[^]*\nui:Save,Save,/);
  assert.deepEqual(await strings(dir), first);
});

const encodings = {
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('…', '\x85'), 'latin1'),
};

for (const [name, encode] of Object.entries(encodings))
  test(`files in ${name} keep their encoding, their line ends and their permissions`, async () => {
    const yarn = 'title: Start\r\n---\nCafé…\rThé #line:tea\r\n===';
    const csv = 'id,text\r\nline:tea,Du thé…\r\n';
    const plain = await strings(story(yarn, { 'fr.csv': csv }, FRENCH));
    assert.equal(withoutIds(plain['main.yarn']), yarn.replace('…', '… #ID'));
    assert.match(String(plain['fr.csv']), /^(.*\r\n)+$/);

    const dir = story(encode(yarn), { 'fr.csv': encode(csv) }, FRENCH);
    fs.chmodSync(path.join(dir, 'main.yarn'), 0o640);
    const files = await strings(dir);
    for (const file of ['main.yarn', 'fr.csv'])
      assert.deepEqual(files[file], encode(String(plain[file])));
    assert.equal(fs.statSync(path.join(dir, 'main.yarn')).mode & 0o777, 0o640);
  });

test('bytes that only look like UTF-8 are Windows-1252, and are kept', async () => {
  const yarn = node('Start', '\xed\xa0\x80 half a pair');
  const files = await strings(story(Buffer.from(yarn, 'latin1')));
  assert.equal(withoutIds(files['main.yarn'].toString('latin1')), yarn.replace('pair', 'pair #ID'));
  assert.match(String(files['story/fr.csv']), /í\xa0€ half a pair/);
});

test('a new locale is added to project.json in its own layout', async () => {
  const text = (locales) => `{\r\n\t"start": "a",\r\n\t"story": ["main.yarn"]${locales}\r\n}\r\n`;
  const dir = story(node('Start', 'Hi'), { 'project.json': text('') });
  await strings(dir);
  assert.equal(
    String((await strings(dir, 'pt_br'))['project.json']),
    text(',\r\n\t"locales": { "fr": "story/fr.csv", "pt-BR": "story/pt-BR.csv" }'),
  );
});

test('an edited line is marked stale, a removed one unused, and no translation is lost', async () => {
  const table = [HEADER, 'line:a,One,Un,,,', 'line:b,Two,Deux,,,', 'line:c,Three,,,,'];
  const dir = story(node('Start', 'Once #line:a'), { 'fr.csv': table.join('\n') }, FRENCH);
  const marked = [
    HEADER,
    'line:a,Once,Un,"stale, was: One",main.yarn,Start',
    'line:b,Two,Deux,unused,,',
  ];
  assert.deepEqual(rows((await strings(dir))['fr.csv']), marked);
  assert.deepEqual(rows((await strings(dir))['fr.csv']), marked);
  assert.match((await butai(dir, 'check')).stdout, /line:a is stale/);

  write(dir, {
    'fr.csv': marked.join('\n').replace('Un,"stale, was: One"', 'Une fois,'),
    'main.yarn': node('Start', 'Two #line:b', 'Once #line:a'),
  });
  assert.deepEqual(rows((await strings(dir))['fr.csv']), [
    HEADER,
    'line:b,Two,Deux,,main.yarn,Start',
    'line:a,Once,Une fois,,main.yarn,Start',
  ]);
});

test("a spreadsheet's separator, order of columns and notes are kept", async () => {
  const csv = 'sep=;\nNote;Text;ID\n"ask\nAda";Un;line:a;far right\n;;\nChapter 2;;\n';
  const { 'fr.csv': table } = await strings(
    story(node('Start', 'One #line:a'), { 'fr.csv': csv }, FRENCH),
  );
  assert.deepEqual(
    rows(table).filter((row) => !row.includes('ui:')),
    [
      'sep=;',
      'Note;Text;ID;;source;state;file;node',
      '"ask',
      'Ada";Un;line:a;far right;One;;main.yarn;Start',
      'Chapter 2;;;;;;;',
    ],
  );
});

test('translations of untagged lines follow them to their new ids, in every table', async () => {
  const yarn = node('Start', 'Hello');
  const { Story } = await import('../../dist/butai.js');
  const played = await Story.compile({ 'main.yarn': yarn });
  played.start('Start');
  const { id } = played.next();
  const untouched = 'id,text\nui:Save,Guardar\n';
  const files = await strings(
    story(
      yarn,
      { 'fr.csv': `id,text\n${id},Bonjour`, 'de.csv': `id,text\n${id},Hallo`, 'es.csv': untouched },
      { locales: { fr: 'fr.csv', de: 'de.csv', es: 'es.csv' } },
    ),
  );
  const [tag] = /line:\w+/.exec(files['main.yarn']);
  assert.deepEqual(rows(files['fr.csv']).slice(1), [`${tag},Bonjour,Hello,,main.yarn,Start`]);
  assert.deepEqual(rows(files['de.csv']).slice(1), [`${tag},Hallo,Hello,,main.yarn,Start`]);
  assert.equal(String(files['es.csv']), untouched);
});

test('what a spreadsheet would take for a formula stays text, and comes back unchanged', async () => {
  const lines = ['=1+1', '- Hello', '+3 gold', '@mira', "'=quoted"];
  const yarn = node('Start', ...lines.map((line, i) => `${line} #line:${i}`));
  const dir = story(yarn, { 'fr.csv': 'id,source,text\nline:0,=1+1,=2' }, FRENCH);
  const first = await strings(dir);
  assert.deepEqual(
    rows(first['fr.csv']).slice(1),
    lines.map((line, i) => `line:${i},'${line},${i ? '' : "'=2"},,main.yarn,Start`),
  );
  // Each guarded source, copied as its own translation, must read as the source and so not be stale.
  write(dir, { 'fr.csv': String(first['fr.csv']).replace(/^(line:[1-9],)(.*?),/gm, '$1$2,$2') });
  const filled = contents(dir);
  assert.deepEqual(await strings(dir), filled);
});

test('when anything is wrong, no file is changed', async () => {
  const cases = [
    [/fr\.csv:2:1: a quote in this row never closes/, 'Hi', { 'fr.csv': 'id,text\nline:a,"Un' }],
    [/has two different texts/, 'Hi', { 'fr.csv': 'id,text\nline:a,Un\nline:a,Une' }],
    [/encoding has no '森'/, '森', { 'fr.csv': Buffer.from('id,text\nline:a,é', 'latin1') }],
    [/an id would alter the line/, 'Hi', { 'fr.csv': 'id,text\nline:z,'.padEnd(16 << 20, 'z') }],
    [/not the exact path/, 'Hi', {}, { locales: { fr: '../fr.csv' } }],
  ];
  for (const [message, line, files, keys = FRENCH] of cases) {
    const dir = story(node('Start', line), files, keys);
    const before = contents(dir);
    assertRefused(await butai(dir, 'strings', 'fr'), message);
    assert.deepEqual(contents(dir), before);
  }
  const broken = story(node('Start', 'Hi', '<<jump Nowhere>>'));
  const before = contents(broken);
  assert.match(
    (await butai(broken, 'strings', 'fr')).stderr,
    /main\.yarn:4:8: [^]*nothing was changed/,
  );
  assert.deepEqual(contents(broken), before);
});

test('a text value has a row if a line or a name can show it', async () => {
  const dir = story(
    node(
      'Start',
      '<<enum Mood>>\n<<case Glad = "glad">>\n<<endenum>>',
      '<<declare $item = "sword">>\n<<declare $spare = "rope">>\n<<declare $look = "smile">>',
      '<<declare $mood = Mood.Glad>>\n<<declare $title = "Captain">>',
      '<<if $item == "axe">>\n<<set $item = $spare>>\n<<endif>>',
      'A {$item} and {"luck"}. [select value={$look} other="So."/]',
      '-> Be {$mood} <<if $look != "frown">>',
    ),
    {},
    { characters: { kon: { name: '{$title} Kon' } } },
  );
  const ids = rows((await strings(dir))['story/fr.csv']).map((row) => row.split(',')[0]);
  assert.deepEqual(ids.filter((id) => /^text:\w+$/.test(id)).sort(), [
    'text:Captain',
    'text:glad',
    'text:luck',
    'text:rope',
    'text:sword',
  ]);
});
