// The files that come with the command, which runs as dist/cli.js.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

export const inPackage = (file: string): string =>
  fileURLToPath(new URL(`../${file}`, import.meta.url));

/** The names of the files in dist/ that the shell may load, at once or on first use. */
export const playerFiles = (): string[] =>
  fs
    .readdirSync(inPackage('dist'))
    .filter((name) => /^(shell\.js|butai(-.+)?\.(js|wasm))$/.test(name))
    .filter((name) => !/^butai-(tools|element|offline|opening|worker)\./.test(name));

export const shellPage = (): string => fs.readFileSync(inPackage('shell.html'), 'utf8');
