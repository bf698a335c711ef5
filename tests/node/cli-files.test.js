// A project's files as people name, save and arrange them.
import assert from 'node:assert/strict';
import path from 'node:path';
import readline from 'node:readline';
import { Readable } from 'node:stream';
import { describe, test } from 'node:test';
import { butai, contents, node, project, serve, story, write } from '../support/cli.js';

/** The start of each finding, up to its mend. */
async function findings(dir) {
  const { stdout } = await butai(dir, 'check');
  return stdout.match(/^[^;\n]+/gm) ?? [];
}

/** The files of a site by their paths within their shelves, and the project in its page. */
async function built(dir) {
  const { status, stderr } = await butai(dir, 'build', '--out', 'site');
  assert.equal(status, 0, stderr);
  const all = Object.entries(contents(path.join(dir, 'site')));
  const files = Object.fromEntries(
    all.map(([name, bytes]) => [name.replace(/\/\w{10}\//, '/'), String(bytes)]),
  );
  return {
    files,
    project: JSON.parse(/project\.json">(.*?)<\/script/.exec(files['index.html'])[1]),
  };
}

async function fetched(t, dir, file) {
  const { url, stop } = await serve(dir);
  t.after(stop);
  return fetch(new URL(file, url));
}

describe('files', { concurrency: 2 }, () => {
  test('a file that is not UTF-8 is warned of at its first such byte, and still builds', async () => {
    const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
    const dir = story(
      bytes('title: Start\r\n---\r\nCafé', [0x92], 's #line:a\r\n===\r\n'),
      {
        'ja.csv': bytes('id,text\nline:a,', [0x82, 0xb1, 0x82, 0xf1]),
        'scenes/b.json': bytes('{"objects":[{"id":"', [0xcf, 0xf0], '"}]}'),
        'notes.txt': bytes([0xe9, 0x20]),
      },
      { locales: { ja: 'ja.csv' } },
    );
    const { stdout } = await butai(dir, 'check');
    assert.deepEqual(stdout.match(/^\S+(?= warning: .*Windows-1252.*; save it as UTF-8$)/gm), [
      'ja.csv:2:8:',
      'main.yarn:3:5:',
      'scenes/b.json:1:20:',
    ]);
    assert.equal(stdout.split('\n').length, 4);
    await built(dir);
  });

  test('an empty picture is named where it is used', async () =>
    assert.deepEqual(await findings(story(node('Start', '<<Cut a.png>>'), { 'a.png': '' })), [
      "main.yarn:3:7: warning: 'a.png' is empty",
    ]));

  for (const [stored, typed] of [
    ['NFD', 'NFC'],
    ['NFC', 'NFD'],
  ])
    test(`a name that is stored in ${stored} and typed in ${typed} is found`, async (t) => {
      const picture = 'été/café.png';
      const dir = story(
        node('Start', `<<Cut ${picture}>>`, '<<SwitchScene forêt>>').normalize(typed),
        { [picture.normalize(stored)]: 'picture', ['scenes/forêt.json'.normalize(stored)]: {} },
      );
      assert.deepEqual(await findings(dir), []);
      assert.equal(await (await fetched(t, dir, picture.normalize(typed))).text(), 'picture');
      const { files } = await built(dir);
      assert.equal(files[`files/${picture}`.normalize(typed)], 'picture');
      assert.equal(files['files/scenes/forêt.json'.normalize(typed)], '{}');
    });

  test('a decomposed file is reported, and given its ids, under the name that it has', async () => {
    const stored = 'été.yarn'.normalize('NFD');
    const dir = project(
      { 'scenes/a.json': { dialogue: 'Start' }, [stored]: node('Start', 'Gate #4') },
      { story: ['été.yarn'] },
    );
    assert.equal((await findings(dir))[0].split(':')[0], stored);
    await butai(dir, 'strings', 'fr');
    const stories = Object.entries(contents(dir)).filter(([name]) => name.endsWith('.yarn'));
    assert.equal(stories.length, 1);
    assert.match(String(stories[0][1]), /#line:/);
  });

  test('dev and build list a folder of the story', async (t) => {
    const dir = project(
      {
        'scenes/a.json': { dialogue: 'Start' },
        'story/b.yarn': node('Start', '<<jump Cave>>'),
        'story/a/cave.yarn': node('Cave', 'Dark in here.'),
      },
      { story: 'story' },
    );
    const answer = await fetched(t, dir, 'project.json');
    const [compiled] = (await answer.json()).story;
    assert.match(await (await fetch(new URL(compiled, answer.url))).text(), /Dark in here/);
    // A story that does not compile is left to the page, which can then say why.
    const broken = project({ ...contents(dir), 'story/c.yarn': '<<' });
    assert.deepEqual(await (await fetched(t, broken, 'project.json')).json(), {
      start: 'a',
      story: ['story/a/cave.yarn', 'story/b.yarn', 'story/c.yarn'],
    });
    const site = await built(dir);
    assert.match(
      site.files[site.project.story[0].replace(/^\W+story\/\w+/, 'story')],
      /Dark in here/,
    );
    assert.ok(!Object.keys(site.files).some((name) => name.endsWith('.yarn')));
  });

  test('dev tells a page of a sound edit before it checks the whole project', async (t) => {
    const dir = story(node('Start', 'One'));
    const { body } = await fetched(t, dir, 'butai/events');
    const stream = Readable.fromWeb(body);
    const lines = readline.createInterface(stream)[Symbol.asyncIterator]();
    async function status() {
      const { value } = await lines.next();
      return value.startsWith('data:') ? JSON.parse(value.slice(5)) : status();
    }
    const first = await status();
    write(dir, { 'main.yarn': node('Start', 'Two') + node('Stray', 'Unheard') });
    const [quick, whole] = [await status(), await status()];
    assert.notEqual(quick.revision, first.revision);
    assert.deepEqual([quick.isChecked, quick.findings.length], [false, 0]);
    assert.deepEqual([whole.isChecked, whole.findings.length], [true, 1]);
    assert.equal(whole.revision, quick.revision);
    await lines.return();
    stream.destroy();
  });

  test('strings keeps each row of a listed table in its file, and build joins them', async () => {
    const dir = story(
      node('Start', 'One #line:a', 'Two #line:b', 'Three #line:c'),
      { '1.csv': 'Part one, French;\nid;text\nline:a;Un\n', '2.csv': 'id,text\nline:b,Deux\n' },
      { locales: { fr: ['1.csv', '2.csv'] } },
    );
    await butai(dir, 'strings', 'fr');
    const { '1.csv': first, '2.csv': second } = contents(dir);
    assert.match(String(first), /^Part one, French;\nid;text;source.*\nline:a;Un;One.*\n$/);
    assert.match(String(second), /^id,text.*\nline:b,Deux,Two.*\nline:c,,Three/);
    const { files } = await built(dir);
    assert.equal(files['story/fr.rows.csv'], 'id,text\nline:a,Un\nline:b,Deux\n');
    assert.ok(!files['files/1.csv'] && !files['files/2.csv']);
  });

  test('a table that is too long is told to become a list', async () => {
    const files = { 'fr.csv': Buffer.alloc(17e6, 'a') };
    const { stdout } = await butai(
      story(node('Start', 'Hi'), files, { locales: { fr: 'fr.csv' } }),
      'check',
    );
    assert.match(stdout, /^fr.csv:1:1: error: larger than 16 MiB; split it .*'locales' the list/);
  });

  test('scripts are parsed: what is in a comment, a string or a pattern defines nothing', async () => {
    const dir = story(
      node('Start', ...['A', 'B', 'C', 'D', 'E', 'F', 'G'].map((name) => `<<Do${name}>>`)),
      {
        'game.js': `// manager.defineAction('DoA', f);
          const help = "defineAction('DoB', f); import './gone.js'";
          export default (m) => {
            if (help) /['"]/.test(\`\${m.defineAction('DoC', f)}\`);
            m?.['defineAction']('D\\u006fD', f);
          };`,
        'App.tsx': "const a: B = <p>It's {m.defineAction<C>('DoE' as const, f)}</p>;",
        'page.vue': '<p>Don\'t</p><script lang="ts">m!.defineAction(`DoF`, f)</script>',
        'old.js': "with (m) defineAction('DoG', 010);",
      },
      { script: 'game.js' },
    );
    assert.deepEqual(await findings(dir), [
      "main.yarn:3:3: error: unknown action 'DoA'",
      "main.yarn:4:3: error: unknown action 'DoB'",
    ]);
  });

  test('a script that a browser cannot parse is an error at its fault', async () => {
    const dir = project(
      {
        'a.js': "import './b.js';\r\nconst 森 = '🏮' 1;",
        'scenes/a.json': { script: 'b.js' },
        'b.js': 'let a: B;',
      },
      { script: 'a.js' },
    );
    assert.deepEqual(await findings(dir), [
      'a.js:2:14: error: a browser cannot run this script: Missing semicolon',
      'b.js:1:6: error: a browser cannot run this script: Missing semicolon',
    ]);
  });
});
