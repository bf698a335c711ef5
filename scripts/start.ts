// Plays an example through `butai dev`: `npm start`, or `npm start -- orchard`.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installPackages } from './packages.js';
import { root } from './shell.js';

const examples = path.join(root, 'examples');
const has = (name: string, file: string) => fs.existsSync(path.join(examples, name, file));

const given = process.argv.slice(2);
const [name = 'lantern', ...options] = given[0]?.startsWith('-') ? [undefined, ...given] : given;
const folder = path.join(examples, name);

if (!has(name, 'project.json')) {
  const known = fs.readdirSync(examples).filter((other) => has(other, 'project.json'));
  console.error(`There is no example '${name}'; choose from ${known.join(', ')}.`);
  process.exit(1);
}

installPackages(path.join('examples', name));

const cli = path.join(root, 'dist/cli.js');
process.argv = [process.execPath, cli, 'dev', path.relative('.', folder), ...options] as string[];
await import(pathToFileURL(cli).href);
