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
  .filter((other) => has(other, 'project.json') || has(other, 'index.html'));
if (!known.includes(name)) {
  console.error(`There is no example '${name}'; choose from ${known.join(', ')}.`);
  process.exit(1);
}

if (has(name, 'project.json')) {
  installPackages(path.join('examples', name));
  const cli = path.join(root, 'dist/cli.js');
  process.argv = [process.execPath, cli, 'dev', path.relative('.', folder), ...options] as string[];
  await import(pathToFileURL(cli).href);
} else {
  // A page that embeds Butai, and has a server of its own.
  installExample(path.join('examples', name));
  const cjson = path.join(root, '.cache/cjson');
  if (fs.existsSync(cjson)) process.env.BUTAI_CJSON_DIR ??= cjson;
  run('npm', ['start', '--prefix', path.join('examples', name), '--', ...(options as string[])]);
}
