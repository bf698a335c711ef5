// `butai test` as a command. What it finds is compared with brute force in tests/tester.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { assertRefused, butai, folder, node, ourProjects, project, story } from '../support/cli.js';
import { blocksOf } from '../support/markdown.js';
import { root } from '../support/server.js';

async function tested(dir) {
  const { status, stdout, stderr } = await butai(dir, 'test', '--json');
  return { status, stderr, ...JSON.parse(stdout) };
}

describe('butai test', { concurrency: 2 }, () => {
  const hasStory = (dir) =>
    JSON.parse(fs.readFileSync(path.join(root, dir, 'project.json'), 'utf8')).story;

  for (const dir of ourProjects().filter(hasStory))
    test(`finds nothing wrong in ${dir}`, async () => {
      const { status, findings, exhaustive, lines, stderr } = await tested(path.join(root, dir));
      assert.deepEqual([status, findings], [0, []]);
      const hasCode = /does not run here/.test(stderr);
      assert.equal(exhaustive, !hasCode, stderr);
      if (['template', 'examples/lantern', 'examples/low-water'].includes(dir))
        assert.equal(lines.reached, lines.total);
    });

  test("prints what the manual shows, for the manual's story", async () => {
    const blocks = blocksOf(fs.readFileSync(path.join(root, 'docs/test.md'), 'utf8'));
    const files = blocks.filter(({ words }) => words[0]?.includes('.'));
    const dir = folder(Object.fromEntries(files.map(({ words, code }) => [words[0], code])));
    const [printed, json] = blocks.filter(({ language }) => language === 'text');
    const { status, stdout, stderr } = await butai(dir, 'test');
    assert.equal(status, 1);
    assert.equal(stdout + stderr, printed.code);
    assert.deepEqual(
      JSON.parse((await butai(dir, 'test', '--json')).stdout),
      JSON.parse(json.code),
    );
  });

  test('gives what a replay needs beside the path, and quotes it for a shell', async () => {
    const dir = story(
      node('Start', "-> Let's go #line:a", "-> Let's go #line:b", '  <<Move ghost 1 1>>'),
    );
    const [finding] = (await tested(dir)).findings;
    assert.deepEqual(finding.path, ["Let's go"]);
    assert.deepEqual(finding.at, [{ text: "Let's go", id: 'line:b' }]);
    const name = path.basename(dir);
    const { stdout } = await butai(path.dirname(dir), 'test', name);
    assert.ok(stdout.includes(`butai dev ${name} --at '[{"text":"Let'\\''s go","id":"line:b"}]'`));
  });

  test('a warning does not fail it', async () => {
    const { status, findings } = await tested(story(node('Start', 'Hello', 'No <<if false>>')));
    assert.deepEqual([status, findings.map(({ severity }) => severity)], [0, ['warning']]);
  });

  test('says why it is not exhaustive, and then calls nothing unreachable', async () => {
    const dir = story(node('Start', 'Hello', 'Perhaps <<if $lit>>'), {
      'scenes/a.json': { dialogue: 'Start', script: 'a.js', objects: [{ type: 'Lamp' }] },
      'a.js': "export default (scene, { manager }) => manager.registerType('Lamp', class {});",
    });
    const { status, exhaustive, findings, stderr } = await tested(dir);
    assert.deepEqual([status, exhaustive, findings], [0, false, []]);
    assert.match(stderr, /^a\.js:1:1: note: a script does not run here/m);
    assert.match(stderr, /^main\.yarn:4:1: note: these plays did not come to this line/m);
    assert.match(stderr, /not exhaustive: 1 of 2 lines reached/);
  });

  test('a story that does not compile has the errors of butai check', async () => {
    const { status, exhaustive, findings } = await tested(story(node('Start', '<<jump Strat>>')));
    assert.deepEqual([status, exhaustive, findings.length], [1, false, 1]);
    assert.match(findings[0].message, /no node 'Strat'/);
    assert.deepEqual([findings[0].file, findings[0].line, findings[0].path], ['main.yarn', 3, []]);
  });

  test('presses the buttons of a project with no story', async () => {
    const button = (text, action) => ({ objects: [{ type: 'button', text, action }] });
    const { status, findings } = await tested(
      project({
        'scenes/a.json': button('In', '[SwitchScene(b)]'),
        'scenes/b.json': button('Poke', '[Hide(ghost)]'),
      }),
    );
    assert.deepEqual([status, findings[0].file], [1, 'scenes/b.json']);
    assert.deepEqual(findings[0].path, ['In', 'Poke']);
  });

  test('refuses a folder with no project', async () => {
    assertRefused(await butai(folder(), 'test'), /project\.json/);
  });
});
