// butai build
import fs from 'node:fs';
import path from 'node:path';
import { Tool } from '../generated/tools.js';
import { Folder, isInside, MANIFEST, statOf } from './folder.js';
import { hintsFor, stockModuleOf, wordFilesOf } from './hints.js';
import { missedBy, printMissed } from './missed.js';
import { C_SOURCE } from './module.js';
import { optimized } from './optimize/main.js';
import { inPackage, playerFiles } from './package.js';
import { pageFor, RUNTIME } from './page.js';
import { type Entry, Site } from './site.js';
import { Survey } from './survey.js';
import { count, printFindings, Refusal, size, warn } from './terminal.js';
import { writeZip } from './zip.js';

/** The author's working files, which no player loads. */
const PRIVATE =
  /^(package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|[jt]sconfig\.json|README\.md|story-graph\.svg)$|(^|\/)(Thumbs\.db|desktop\.ini)$|(\.(psd|kra|xcf|clip|blend|aseprite|bak|yarnproject)|~)$/i;

const copyOf = (source: string, path: string): Entry => ({
  path,
  source,
  size: fs.statSync(source).size,
});

/** A site inside the project is no longer read as part of it, so it must not hide the author's files. */
function requireApart(folder: Folder, { root, out }: Site): void {
  const mend = 'give --out a folder of its own';
  if (isInside(root, folder.root)) throw new Refusal(`${out} holds the project itself; ${mend}`);
  if (!isInside(folder.root, root) || !statOf(root) || statOf(path.join(root, MANIFEST))) return;
  if (fs.readdirSync(root).some((name) => !name.startsWith('.')))
    throw new Refusal(`${out} holds files of the project; ${mend}`);
}

function storyEntries(folder: Folder, survey: Survey, site: Site): Entry[] {
  for (const link of survey.strays)
    warn(`${link} is left out: it links to nothing inside the project's folder`);
  return survey.files.flatMap((file) => {
    if (file === 'project.json') return projectEntry(survey);
    const source = folder.locate(file);
    if (!source || PRIVATE.test(file) || isInside(site.root, source)) return [];
    if (survey.module && C_SOURCE.test(file)) return [];
    const ofSite = source.endsWith('.zip') && statOf(path.join(source.slice(0, -4), MANIFEST));
    if (ofSite || source === path.resolve(site.archive)) return [];
    if (file.toLowerCase() !== 'index.html' && !file.startsWith(`${RUNTIME}/`))
      return copyOf(source, file);
    warn(`${file} is left out: the site keeps its own files there`);
    return [];
  });
}

/** With a module of its own, a site needs only the stock ones that something still loads: a script
 * that compiles Yarn with the class Story does so on butai-story.wasm. */
function runtimeEntries(folder: Folder, survey: Survey): Entry[] {
  const usesStoryClass = () =>
    survey.files.some(
      (file) => /\.m?js$/.test(file) && /\bStory\b/.test(String(folder.read(file))),
    );
  const isNeeded = (name: string) =>
    !survey.module ||
    !name.endsWith('.wasm') ||
    name === stockModuleOf(survey.project, survey.module) ||
    (name === 'butai-story.wasm' && usesStoryClass());
  const words = wordFilesOf(survey.project);
  return playerFiles()
    .filter(isNeeded)
    .filter((name) => !name.startsWith('butai-words-') || words.includes(name))
    .map((name) => copyOf(inPackage(`dist/${name}`), `${RUNTIME}/${name}`));
}

const textEntry = (path: string, text: string): Entry => ({
  path,
  text,
  size: Buffer.byteLength(text),
});

/** The site's project.json also lists each scene's pictures, and the lines that have a recording. */
function projectEntry(survey: Survey): Entry {
  const project = {
    ...survey.project,
    pictures: survey.ask(Tool.Pictures, []),
    recordings: survey.ask(Tool.Recordings, []),
  };
  return textEntry('project.json', JSON.stringify(project));
}

function pageEntry(survey: Survey, entries: Entry[]): Entry {
  const { project } = survey;
  const hints = hintsFor(project, survey.module, survey.ask(Tool.FirstFrame, []), entries);
  return textEntry('index.html', pageFor(project, hints));
}

function warnOfLimits(entries: Entry[], total: number): void {
  if (entries.length > 1000)
    warn(`the site has ${count(entries.length, 'file')}; itch.io takes at most 1,000`);
  if (total > 500e6) warn(`the site is ${size(total)}; itch.io takes at most 500 MB`);
  for (const { path } of entries)
    if (path.length > 240)
      warn(`${path} is ${path.length} characters long; itch.io takes paths of at most 240`);
}

export async function build(dir: string, { out, zip = false }: { out: string; zip?: boolean }) {
  const folder = Folder.ofProject(dir);
  const site = new Site(out);
  requireApart(folder, site);
  const survey = await Survey.of(folder);
  printFindings(folder.dir, survey.findings, console.error);
  if (survey.errors.length)
    throw new Refusal(`nothing was built; mend the ${count(survey.errors.length, 'error')} above`);

  const story = await optimized(storyEntries(folder, survey, site), survey.project, folder);
  const entries = [...story, ...runtimeEntries(folder, survey)];
  entries.push(pageEntry(survey, entries));

  // Told first, as the last site cannot be compared with once a part of it is replaced.
  printMissed(await missedBy(site, folder, survey));
  await site.write(entries, zip);
  if (zip) await writeZip(site.archive, entries);
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  warnOfLimits(entries, total);
  console.log(`Wrote ${out}: ${count(entries.length, 'file')}, ${size(total)}.`);
  if (zip) console.log(`Wrote ${site.archive}: ${size(fs.statSync(site.archive).size)}.`);
}
