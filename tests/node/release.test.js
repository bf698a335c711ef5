// The commands and the types of release 19c98bb still work: see tests/release/README.md.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { on } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { unzipSync } from 'fflate';
import { butai, contents, folder, write } from '../support/cli.js';
import { root } from '../support/server.js';

const copyOf = (name) => folder(contents(path.join(root, 'tests/release', name)));
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

async function succeeds(cwd, ...args) {
  const { status, stdout, stderr } = await butai(cwd, ...args);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

describe('release 19c98bb', { concurrency: 2 }, () => {
  test('a program that uses each of its types compiles', async () => {
    const args = ['node_modules/typescript/bin/tsc', '-p', 'tests/release/types'];
    const [error, output] = await new Promise((resolve) =>
      execFile(process.execPath, args, { cwd: root }, (...result) => resolve(result)),
    );
    assert.equal(error, null, output);
  });

  test('its projects pass check', async () => {
    for (const name of ['lantern', 'template', 'keepsake', 'album'])
      await succeeds(root, 'check', `tests/release/${name}`);
  });

  test('its paths into the package lead to files', () => {
    const schemas = ['project', 'scene', 'prefab'].map((name) => `schemas/${name}.schema.json`);
    for (const name of ['element', 'butai.wasm', 'butai-story.wasm', 'package.json', ...schemas])
      assert.ok(fs.existsSync(new URL(import.meta.resolve(`butai/${name}`))), name);
  });

  test('new makes a project, and build --out --zip a site and its archive', async () => {
    const dir = folder();
    await succeeds(dir, 'new', 'story');
    await succeeds(path.join(dir, 'story'), 'build', '--out', '../site', '--zip');
    const archive = unzipSync(fs.readFileSync(path.join(dir, 'site.zip')));
    assert.equal(Buffer.from(archive['index.html']).toString(), read(dir, 'site/index.html'));
    assert.match(await succeeds(dir, '--version'), /^\d+\.\d+\.\d+/);
    assert.match(await succeeds(dir, '--help'), /strings/);
  });

  test('check takes --json, --sources and --graph, and exits with 1 on an error', async () => {
    const dir = copyOf('template');
    write(dir, {
      'story/main.yarn': read(dir, 'story/main.yarn').replace(
        '<<SwitchScene lake>>',
        '<<Buzz>>\n    $&',
      ),
    });
    const { status, stdout } = await butai(dir, 'check', '--json');
    const errors = JSON.parse(stdout).filter(({ severity }) => severity === 'error');
    assert.equal(status, 1);
    assert.deepEqual(
      errors.map(({ file, line, column, message }) => [
        file,
        line,
        typeof column,
        message.includes('Buzz'),
      ]),
      [['story/main.yarn', 11, 'number', true]],
    );
    const sources = folder({ 'page.js': "manager.defineAction('Buzz', () => {});" });
    await succeeds(root, 'check', dir, '--sources', sources, '--graph');
    assert.match(read(dir, 'story-graph.svg'), /<svg.*Village/s);
  });

  test("strings starts a table, and keeps the ids and translations of the release's", async () => {
    const fresh = copyOf('template');
    await succeeds(fresh, 'strings', 'de');
    const [, id] = /Stay here #(line:\S+)/.exec(read(fresh, 'story/main.yarn'));
    const [header, ...rows] = read(fresh, 'story/de.csv').trim().split(/\r?\n/);
    for (const column of ['id', 'text', 'source', 'state', 'file', 'node'])
      assert.ok(header.split(',').includes(column), column);
    assert.ok(rows.some((row) => row.includes(id) && row.includes('Stay here')));
    assert.equal(JSON.parse(read(fresh, 'project.json')).locales.de, 'story/de.csv');

    const lantern = copyOf('lantern');
    const story = read(lantern, 'story/main.yarn');
    await succeeds(root, 'strings', 'fr', lantern);
    assert.equal(read(lantern, 'story/main.yarn'), story);
    assert.match(read(lantern, 'story/fr.csv'), /line:mist,.*La brume descend/);
  });

  test('dev serves a folder, and takes --port', async (t) => {
    const args = [path.join(root, 'dist/cli.js'), 'dev', copyOf('template'), '--port', '0'];
    const child = spawn(process.execPath, args);
    t.after(() => child.kill());
    let url;
    for await (const [text] of on(child.stdout, 'data', { signal: AbortSignal.timeout(60_000) }))
      if ((url = /http:\/\/127\.0\.0\.1:\d+\//.exec(text)?.[0])) break;
    const page = await fetch(url);
    assert.equal(page.status, 200);
    assert.match(await page.text(), /<script/);
  });
});
