// Running programs, for the other scripts.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The full path of a program on the PATH, if it is there. @param {string} name */
export function onPath(name) {
  const endings = process.platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
    .find((file) => fs.existsSync(file));
}

/** The project's files that match git's patterns, new ones too. @param {string[]} patterns */
export const tracked = (...patterns) =>
  execFileSync('git', ['ls-files', '-co', '--exclude-standard', ...patterns], { cwd: root })
    .toString()
    .split('\n')
    .filter((file) => file && fs.existsSync(path.join(root, file)));

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options] `quiet` shows the output only after a failure
 */
export function run(command, args, { quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    stdio: quiet ? 'pipe' : 'inherit',
    shell: process.platform === 'win32',
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  if (status === 0) return;
  if (quiet && !error) console.error(stdout + stderr);
  console.error(`${command} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status ?? 1);
}

/** The browsers that set-up looks for, and that the tests then run. */
export const findChromium = () => process.env.BUTAI_CHROMIUM ?? onPath('chromium');
/** Debian packs Chromium's engine without its windows too, in which a new tab costs a third. */
export const findHeadlessChromium = () =>
  process.env.BUTAI_CHROMIUM ?? onPath(onPath('apt-get') ? 'chromium-headless-shell' : 'chromium');
export const findFirefox = () =>
  process.env.BUTAI_FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox');

/** The folder of one of Ren'Py's sample games, if it is installed. @param {string} name */
export const findRenpyGame = (name) =>
  [`${process.env.BUTAI_RENPY ?? '/usr/share/games/renpy'}/${name}/game`].find(fs.existsSync);
