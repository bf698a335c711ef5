import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root, run } from './shell.js';

/** Installs what a folder's lock file lists, if it has one and that has changed.
 * @param {string} folder */
export function installPackages(folder) {
  const lock = path.join(folder, 'package-lock.json');
  if (!fs.existsSync(path.join(root, lock))) return;
  const wanted = createHash('sha256')
    .update(fs.readFileSync(path.join(root, lock)))
    .digest('hex');
  const stamp = path.join(root, folder, 'node_modules/.butai-lock');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted) return;
  console.log(`Installing the npm packages in ${lock}`);
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--prefix', folder]);
  fs.writeFileSync(stamp, wanted);
}

/** Gives an example its packages, and the built Butai as `npm install` would lay it out.
 * @param {string} folder */
export function installExample(folder) {
  installPackages(folder);
  const target = path.join(root, folder, 'node_modules/butai');
  /** @type {{ files: string[] }} */
  const { files } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  for (const stale of [target, path.join(target, '../.vite')])
    fs.rmSync(stale, { recursive: true, force: true });
  for (const name of ['package.json', ...files])
    fs.cpSync(path.join(root, name), path.join(target, name), {
      recursive: true,
      preserveTimestamps: true,
    });
}
