import { exec } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test as base, expect } from '../browser/fixtures.js';
import { root } from '../support/server.js';

export { expect, root };

const cjson = path.join(root, '.cache/cjson');

/** A user's environment: without what `npm test` added to ours. */
export const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|command|config_(local_)?prefix)|INIT_CWD)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.endsWith(path.join('node_modules', '.bin')))
    .join(path.delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  ...(fs.existsSync(cjson) && { BUTAI_CJSON_DIR: cjson }),
};

/** Runs a command line, and gives its status and all that it printed. */
export const attempt = (cwd, command, env = {}) =>
  new Promise((resolve) =>
    exec(command, { cwd, env: { ...environment, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, output: stdout + stderr }),
    ),
  );

/** The same for one that must succeed. Gives its standard output. */
export async function sh(cwd, command, env) {
  const { status, stdout, output } = await attempt(cwd, command, env);
  expect(status, `${command}\n${output}`).toBe(0);
  return stdout;
}

export const test = base.extend({
  /** A page that fails its test if it logs an error or a warning. */
  page: async ({ page }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await use(page);
    expect(complaints).toEqual([]);
  },

  /** `host(folder)` serves a folder under /site/, as a static host would, and gives its URL. */
  host: ({ server }, use) =>
    use((folder) => {
      delete server.headers['content-security-policy'];
      server.fallback = (name) => {
        const file = path.join(folder, name.replace(/^site\//, ''));
        return name.startsWith('site/') && fs.existsSync(file) ? fs.readFileSync(file) : undefined;
      };
      return `${server.url}site/index.html`;
    }),
});
