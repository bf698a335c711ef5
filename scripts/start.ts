// Plays an example: `npm start`, or `npm start -- orchard`.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installExample, installPackages } from './packages.js';
import { root, run } from './shell.js';

const examples = path.join(root, 'examples');
const has = (name: string, file: string) => fs.existsSync(path.join(examples, name, file));

const given = process.argv.slice(2);
const [name = 'lantern', ...options] = given[0]?.startsWith('-') ? [undefined, ...given] : given;
const folder = path.join(examples, name);

const known = fs
  .readdirSync(examples)
  .filter((other) =>
    ['project.json', 'index.html', 'CMakeLists.txt'].some((file) => has(other, file)),
  );
if (!known.includes(name)) {
  console.error(`There is no example '${name}'; choose from ${known.join(', ')}.`);
  process.exit(1);
}

/** Installs a native Butai under build/, builds the example against it, and plays a project. */
function playInTerminal(project = path.join(examples, 'lantern')): void {
  const build = path.join(root, 'build/terminal');
  const [core, prefix, own] = [`${build}/core`, `${build}/prefix`, `${build}/example`];
  const cmake = (...args: string[]) => run('cmake', args, { quiet: true });
  console.log('Building the terminal player');
  cmake('-S', root, '-B', core, '-G', 'Ninja');
  cmake('--build', core, '--target', 'butai');
  cmake('--install', core, '--prefix', prefix);
  cmake('-S', folder, '-B', own, '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${prefix}`);
  cmake('--build', own);
  const autosave = `${build}/${path.basename(path.resolve(project))}.json`;
  run(`${own}/terminal`, [project, autosave]);
}

const cjson = path.join(root, '.cache/cjson');
if (fs.existsSync(cjson)) process.env.BUTAI_CJSON_DIR ??= cjson;

if (name === 'terminal') {
  playInTerminal(options[0]);
} else if (has(name, 'project.json')) {
  installPackages(path.join('examples', name));
  if (has(name, 'CMakeLists.txt')) {
    installExample(path.join('examples', name));
    run('npm', ['run', 'build', '--prefix', path.join('examples', name)]);
  }
  const cli = path.join(root, 'dist/cli.js');
  process.argv = [process.execPath, cli, 'dev', path.relative('.', folder), ...options] as string[];
  await import(pathToFileURL(cli).href);
} else {
  // A page that embeds Butai, and has a server of its own.
  installExample(path.join('examples', name));
  run('npm', ['start', '--prefix', path.join('examples', name), '--', ...(options as string[])]);
}
