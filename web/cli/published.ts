// Which of a project's files a site has.
import path from 'node:path';
import { textOf } from '../load/encoding.js';
import { bytesOf, copyOf, type Entry, textEntry } from './entry.js';
import { type Folder, isInside } from './folder.js';
import { C_SOURCE } from './module.js';
import type { Site } from './site.js';
import type { Survey } from './survey.js';
import { warn } from './terminal.js';
import { isZipOfSite } from './zip.js';

/** The author's working files, which no player loads. */
const PRIVATE =
  /^(package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|[jt]sconfig\.json|README\.md|story-graph\.svg)$|(^|\/)(Thumbs\.db|desktop\.ini)$|(\.(psd|kra|xcf|clip|blend|aseprite|bak|yarnproject|ysls\.json)|~)$/i;

/** What hosts, crawlers and links look for at the top of a site. */
const AT_THE_TOP =
  /^(CNAME|_headers|_redirects|robots\.txt|sitemap\.xml|favicon\.ico|[^/]+\.html)$/;

export const SCRIPT = /\.m?js$/;

export const isForTheTop = ({ path }: Entry): boolean => AT_THE_TOP.test(path);

export const textsOf = (files: Entry[], kind: RegExp): string[] =>
  files.filter(({ path }) => kind.test(path)).map((file) => textOf(bytesOf(file)));

export function publishedFiles(folder: Folder, survey: Survey, site: Site): Entry[] {
  for (const link of survey.strays)
    warn(`${link} is left out: it links to nothing inside the project's folder`);
  return survey.files.flatMap((file) => {
    const source = folder.locate(file);
    if (!source || PRIVATE.test(file) || isInside(site.root, source)) return [];
    if (survey.module && C_SOURCE.test(file)) return [];
    if (source === path.resolve(site.archive) || isZipOfSite(source)) return [];
    if (file.toLowerCase() !== 'index.html') return copyOf(source, file);
    warn(`${file} is left out: the site has a page of its own`);
    return [];
  });
}

/** Some hosts drop every folder named node_modules. Gives a function that renames it in the paths of
 * these files, wherever a text has one. */
export function packageRenamer(files: Entry[]): (text: string) => string {
  const names = new Set(files.flatMap(({ path }) => path.match(/(?<=node_modules\/)[^/]+/g) ?? []));
  return (text) =>
    text.replace(/node_modules\/([^/"'`\s)]+)/g, (whole, name: string) =>
      names.has(name) ? `node-modules/${name}` : whole,
    );
}

export function withPackagesRenamed(files: Entry[], rename: (text: string) => string): Entry[] {
  if (!files.some(({ path }) => path.includes('node_modules/'))) return files;
  return files.map((file) => {
    const [text] = textsOf([file], /\.(m?js|json|css|yarn|csv)$/);
    const path = rename(file.path);
    return text && rename(text) !== text ? textEntry(path, rename(text)) : { ...file, path };
  });
}
