// What `butai new` sets up for an editor, and `butai check --watch`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { before, test } from 'node:test';
import { butai, contents, folder, node, write } from '../support/cli.js';
import { root } from '../support/server.js';

const dir = folder();
const json = (file) => JSON.parse(fs.readFileSync(path.join(dir, file), 'utf8'));

before(() => butai(dir, 'new', '.'));

test("Yarn Spinner's project names the commands, with the parameters that they are declared with", () => {
  const { Commands } = json(json('story.yarnproject').definitions);
  const declared = [
    ...fs
      .readFileSync(path.join(root, 'src/action/actions.def'), 'utf8')
      .matchAll(/^BT_ACTION\(\w+, "(\w+)"/gm),
  ].map(([, name]) => name);
  assert.deepEqual(
    Commands.map(({ YarnName }) => YarnName),
    declared.filter((name) => name !== 'Set' && name !== 'Detour'),
  );
  const command = (name) => Commands.find(({ YarnName }) => YarnName === name);
  const needed = (name) =>
    command(name)
      .Parameters.filter((it) => !it.DefaultValue && !it.IsParamsArray)
      .map(({ Name }) => Name);
  assert.deepEqual(needed('Play'), ['channel', 'path']);
  assert.deepEqual(needed('Move'), ['id', 'x'], 'a place stands for both x and y');
  assert.match(command('Show').Parameters.at(-1).Documentation, /at=place/);
  assert.match(command('Box').Documentation, /^Changes the box .*`nvl`/);
});

test("no site has an editor's files", async () => {
  const site = path.join(folder(), 'site');
  assert.equal((await butai(dir, 'build', '--out', site)).status, 0);
  const files = Object.keys(contents(site));
  assert.ok(files.some((file) => file.endsWith('chime.mp3')));
  assert.deepEqual(
    files.filter((file) => /ysls|yarnproject|vscode|schema|tasks/.test(file)),
    [],
  );
});

test("the template's task reads each check's problems from what --watch prints", async (t) => {
  const [{ command, problemMatcher }] = json('.vscode/tasks.json').tasks;
  const { pattern, background } = problemMatcher;
  const args = command.replace(/^(npx )?butai /, '').split(' ');
  const child = spawn(process.execPath, [path.join(root, 'dist/cli.js'), ...args], { cwd: dir });
  t.after(() => child.kill());
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => (await lines.next()).value ?? assert.fail('it has stopped');
  async function nextProblems() {
    assert.match(await nextLine(), new RegExp(background.beginsPattern));
    const problems = [];
    for (let line; !new RegExp(background.endsPattern).test((line = await nextLine()));) {
      const groups = new RegExp(pattern.regexp).exec(line) ?? assert.fail(line);
      problems.push(
        ['file', 'line', 'column', 'severity', 'message'].map((it) => groups[pattern[it]]),
      );
    }
    return problems;
  }
  // An editor may save in one step, too.
  const save = (text) => {
    write(dir, { '.draft': text });
    fs.renameSync(path.join(dir, '.draft'), path.join(dir, 'story/main.yarn'));
  };

  assert.deepEqual(await nextProblems(), []);
  save(node('Village', '<<SwitchScene lak>>') + node('Lake', 'Hello.') + node('Cave', 'Dark.'));
  const problems = await nextProblems();
  const file = path.join('story', 'main.yarn');
  const [error, warning] = [/no scene 'lak'/, /nothing leads to the node 'Cave'/].map((words) =>
    problems.find((problem) => words.test(problem[4])),
  );
  assert.deepEqual([error[0], error[1], error[3]], [file, '3', 'error']);
  assert.match(error[2], /^\d+$/);
  assert.deepEqual([warning[0], warning[1], warning[3]], [file, '9', 'warning']);
});
