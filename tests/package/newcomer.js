// Someone who installs the package, and makes a first site with it.
import fs from 'node:fs';
import path from 'node:path';
import { onPath } from '../../scripts/shell.js';
import { folder } from '../support/cli.js';
import { expect, sh } from './fixtures.js';

/** A PATH with no compiler on it, whose apt-get and sudo only leave a file to say that they ran. */
export function bareMachine() {
  const bin = folder();
  for (const name of ['node', 'npm', 'npx', 'git', 'sh', 'env', 'basename', 'sed', 'uname'])
    fs.symlinkSync(onPath(name), path.join(bin, name));
  for (const name of ['apt-get', 'sudo'])
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n: > "${bin}/ran"\n`, { mode: 0o755 });
  return { env: { PATH: bin }, touched: () => fs.existsSync(path.join(bin, 'ran')) };
}

export const newProject = () =>
  folder({ 'package.json': { name: 'mine', private: true, type: 'module' } });

/** Makes a story with the installed command, builds it, and plays its first scene. */
export async function publish(project, env, { page, host }) {
  await sh(project, 'npx butai new story && npx butai build story --out site', env);
  await page.goto(host(path.join(project, 'site')));
  await expect(page.locator('[data-object]:visible').first()).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
}
