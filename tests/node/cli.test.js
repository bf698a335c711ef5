// The command as a whole, `butai new`, and the server of `butai dev`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { assertRefused, butai, contents, folder, project, serve, write } from '../support/cli.js';

test('a mistyped command or option gets one line', async () => {
  const dir = project();
  assertRefused(await butai(dir, 'chek'), /unknown command 'chek'.*Did you mean check/);
  assertRefused(await butai(dir, 'check', '--jsno'), /Did you mean --json/);
  assertRefused(await butai(dir, 'build'), /--out/);
  assertRefused(await butai(dir, 'new'), /missing required argument 'dir'/);
  assertRefused(await butai(dir, 'dev', '--port', '70000'), /up to 65535/);
  assertRefused(await butai(dir, 'dev', '--at', '[1]'), /--at takes a JSON list/);
  assertRefused(await butai(dir, 'strings', '../fr'), /not a language tag/);
});

test('a wrong folder gets one line from every command', async () => {
  const dir = folder({ 'empty/notes.txt': '' });
  for (const command of [['dev'], ['check'], ['strings', 'fr'], ['build', '--out', 'site']]) {
    assertRefused(await butai(dir, ...command, 'nowhere'), /nowhere does not exist/);
    assertRefused(await butai(dir, ...command, 'empty'), /empty has no project\.json/);
  }
  assertRefused(await butai(dir, 'check', 'empty/notes.txt'), /is not a folder/);
});

test('a new story is named after its folder, and has nothing to mend', async () => {
  const dir = folder();
  assert.match((await butai(dir, 'new', 'deep/the $& tale')).stdout, /butai dev "deep\/the/);
  const made = contents(path.join(dir, 'deep/the $& tale'));
  assert.equal(JSON.parse(made['project.json']).title, 'The $& tale');
  for (const { url } of JSON.parse(made['.vscode/settings.json'])['json.schemas'])
    assert.ok(made[url.slice('./'.length)], url);
  assert.equal((await butai(dir, 'check', '--json', 'deep/the $& tale')).stdout.trim(), '[]');
});

test('two new stories of one name keep their saves apart', async () => {
  const ids = [];
  for (const dir of [folder(), folder()]) {
    await butai(dir, 'new', 'tale');
    ids.push(JSON.parse(contents(dir)['tale/project.json']).id);
  }
  assert.notEqual(ids[0], ids[1]);
});

test('new leaves a folder that is not empty alone, but takes one with only Butai in it', async () => {
  const taken = folder({ 'notes.txt': 'mine' });
  assertRefused(await butai(taken, 'new', '.'), /is not empty/);
  assertRefused(await butai(taken, 'new', 'notes.txt'), /is a file/);
  assert.deepEqual(Object.keys(contents(taken)), ['notes.txt']);

  const installed = folder({ 'package.json': '{}', 'node_modules/butai/x': '', '.git/HEAD': '' });
  assert.equal((await butai(installed, 'new', '.')).status, 0);
  assert.equal(String(contents(installed)['package.json']), '{}');
});

async function served(t, dir) {
  const { url, stop } = await serve(dir);
  t.after(stop);
  /** Sends the path as it is, where fetch() would tidy it. */
  const get = async (path, headers, method) => {
    const [response] = await once(http.request(url, { path, headers, method }).end(), 'response');
    const body = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, body };
  };
  return { url, get };
}

test('dev serves files of any name, whole or in ranges, on the loopback address', async (t) => {
  const { url, get } = await served(t, project({ 'audio/50% #1 森.ogg': '0123456789' }));
  const name = `/audio/${encodeURIComponent('50% #1 森.ogg')}`;
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal((await get(name)).body, '0123456789');
  for (const [range, body] of Object.entries({
    '2-4': '234',
    '0-0': '0',
    '7-': '789',
    '-2': '89',
  })) {
    const answer = await get(name, { range: `bytes=${range}` });
    assert.deepEqual([answer.status, answer.body], [206, body]);
  }
  assert.equal((await get(name, { range: 'bytes=20-' })).status, 416);
  assert.equal((await get('/butai/butai.wasm')).headers['content-type'], 'application/wasm');
  assert.equal((await get('/butai/butai-late.js')).status, 200);
});

test('dev serves nothing from outside its folder, nothing hidden, and no other host', async (t) => {
  const outer = folder({ 'secret.txt': 'secret', 'tale-2/secret.txt': 'secret' });
  const dir = write(path.join(outer, 'tale'), {
    'project.json': { start: 'a' },
    '.env': 'secret',
    '.git/config': 'secret',
    'real.txt': 'public',
  });
  const links = {
    'file.txt': '../secret.txt',
    up: '..',
    twin: '../tale-2',
    'env.txt': '.env',
    'alias.txt': 'real.txt',
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(dir, name));
  const { url, get } = await served(t, dir);

  const paths = `/../secret.txt /%2e%2e/secret.txt /..%2fsecret.txt /..%5csecret.txt /${outer}/secret.txt
    /file.txt /up/secret.txt /twin/secret.txt /.env /env.txt /.git/config /real.txt%00
    /butai/../../package.json /butai/cli.js /butai/butai-tools.wasm`;
  for (const path of paths.split(/\s+/)) assert.equal((await get(path)).status, 404, path);
  assert.equal((await get('/%E0%A4%A')).status, 400);
  assert.equal((await get('/real.txt', {}, 'PUT')).status, 405);
  for (const host of ['story.invalid', 'localhost.story.invalid', '127.0.0.1.story.invalid:80'])
    assert.equal((await get('/real.txt', { host })).status, 403, host);
  assert.equal(
    (await get('/alias.txt', { host: `localhost:${new URL(url).port}` })).body,
    'public',
  );
});

test('a busy port gets one line', async (t) => {
  const other = http.createServer().listen(0, '127.0.0.1');
  t.after(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  assertRefused(await butai(project(), 'dev', '--port', port), new RegExp(`port ${port} is busy`));
});
