// Runs the `butai` command in scratch folders.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from './server.js';

const cli = path.join(root, 'dist/cli.js');

/** The command makes no connection, and Node takes as long to read extra certificates as to run it. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'butai-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Writes files by path: text, bytes, or a value as JSON with a key on each line. */
export function write(dir, files) {
  for (const [name, body] of Object.entries(files)) {
    const plain = typeof body === 'string' || body instanceof Uint8Array;
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), plain ? body : JSON.stringify(body, null, 2));
  }
  return dir;
}

/** A new folder with these files. It goes when the tests end. */
export const folder = (files = {}) => write(fs.mkdtempSync(path.join(scratch, 'case-')), files);

/** The same, with a project.json and an empty start scene, `a`, unless they are given. */
export const project = (files = {}, keys = {}) =>
  folder({ 'project.json': { start: 'a', ...keys }, 'scenes/a.json': {}, ...files });

/** Every file under a folder, by its path from there. */
export const contents = (dir) =>
  Object.fromEntries(
    fs
      .readdirSync(dir, { recursive: true })
      .filter((name) => fs.statSync(path.join(dir, name)).isFile())
      .map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(dir, name))]),
  );

/** Runs the command in `cwd`, to its end. */
export const butai = (cwd, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [cli, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Starts `butai dev` on a free port, and gives its address. */
export async function serve(cwd, ...args) {
  const child = spawn(process.execPath, [cli, 'dev', '--port', '0', ...args], { cwd, env });
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        const address = /http:\/\/\S+\//.exec((output += text));
        if (address) resolve(address[0]);
      });
    void closed.then(() => reject(new Error(output)));
  });
  return { url, stop: () => (child.kill(), closed) };
}

/** Asserts that a run failed with one line, and so with no stack trace. */
export function assertRefused({ status, stderr }, pattern) {
  assert.equal(status, 1);
  assert.match(stderr, /^butai: .*\n$/);
  assert.match(stderr, pattern);
}

export const node = (title, ...lines) => `title: ${title}\n---\n${lines.join('\n')}\n===\n`;

/** A project whose scene begins the node Start of main.yarn. */
export const story = (yarn, files = {}, keys = {}) =>
  project(
    { 'scenes/a.json': { dialogue: 'Start' }, 'main.yarn': yarn, ...files },
    { story: ['main.yarn'], ...keys },
  );

/** The folder of each project in the repository, from its root. */
export const ourProjects = () => ['template', ...projectsIn('examples')];

function projectsIn(dir) {
  const entries = fs.readdirSync(path.join(root, dir), { withFileTypes: true });
  if (entries.some(({ name }) => name === 'project.json')) return [dir];
  return entries
    .filter((entry) => entry.isDirectory() && !/^(node_modules|build|dist)$/.test(entry.name))
    .flatMap(({ name }) => projectsIn(`${dir}/${name}`));
}
