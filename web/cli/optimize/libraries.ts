// The optional packages that do the converting. A build that converts nothing loads none of them.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { inPackage } from '../package.js';
import { Refusal } from '../terminal.js';

const unusable = (name: string) =>
  new Refusal(
    `"optimize" needs the package ${name}, which is missing or does not run on this machine; ` +
      `install Butai again with npm's --include=optional, or take that key out of project.json`,
  );

/** Gives the outcome of `import(name)`. */
export const required = <Library>(name: string, loading: Promise<Library>): Promise<Library> =>
  loading.catch(() => Promise.reject(unusable(name)));

const versionIn = (file: string) =>
  (JSON.parse(fs.readFileSync(file, 'utf8')) as { version: string }).version;

/** Butai's version and those of these packages, which need not export their package.json. */
export function versionsWith(...names: string[]): string[] {
  const { resolve } = createRequire(import.meta.url);
  const manifests = names.map((name) => {
    const places = resolve.paths(name)?.map((dir) => path.join(dir, name, 'package.json'));
    const manifest = places?.find((file) => fs.existsSync(file));
    if (!manifest) throw unusable(name);
    return manifest;
  });
  return [inPackage('package.json'), ...manifests].map(versionIn);
}
