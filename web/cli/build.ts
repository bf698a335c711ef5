// butai build
import fs from 'node:fs';
import path from 'node:path';
import { contentsOf } from './contents.js';
import { type Entry, textEntry, totalOf } from './entry.js';
import { Folder, isInside, MANIFEST, statOf } from './folder.js';
import { missedBy, printMissed } from './missed.js';
import { offlineFiles } from './offline.js';
import { isForTheTop } from './published.js';
import { Site } from './site.js';
import { sitePage } from './site-page.js';
import { Survey } from './survey.js';
import { count, printFindings, Refusal, size, warn } from './terminal.js';
import { writeZip } from './zip.js';

/** A site inside the project is no longer read as part of it, so it must not hide the author's files. */
function requireApart(folder: Folder, { root, out }: Site): void {
  const mend = 'give --out a folder of its own';
  if (isInside(root, folder.root)) throw new Refusal(`${out} holds the project itself; ${mend}`);
  if (!isInside(folder.root, root) || !statOf(root) || statOf(path.join(root, MANIFEST))) return;
  if (fs.readdirSync(root).some((name) => !name.startsWith('.')))
    throw new Refusal(`${out} holds files of the project; ${mend}`);
}

function warnOfLimits(entries: Entry[]): void {
  const total = totalOf(entries);
  if (entries.length > 1000)
    warn(`the site has ${count(entries.length, 'file')}; itch.io takes at most 1,000`);
  if (total > 500e6) warn(`the site is ${size(total)}; itch.io takes at most 500 MB`);
  for (const { path, size: bytes } of entries) {
    if (path.length > 240)
      warn(`${path} is ${path.length} characters long; itch.io takes paths of at most 240`);
    if (bytes > 200e6) warn(`${path} is ${size(bytes)}; itch.io takes files of at most 200 MB`);
  }
}

export async function build(dir: string, { out, zip = false }: { out: string; zip?: boolean }) {
  const folder = Folder.ofProject(dir);
  const site = new Site(out);
  requireApart(folder, site);
  const survey = await Survey.of(folder);
  printFindings(folder.dir, survey.findings, console.error);
  if (survey.errors.length)
    throw new Refusal(`nothing was built; mend the ${count(survey.errors.length, 'error')} above`);

  const contents = await contentsOf(folder, survey, site);
  const { files, story, runtime, project, sources } = contents;
  const offline = await offlineFiles(contents, site);
  const shelved = [files, story, runtime].flatMap(({ entries }) => entries);
  const others = [
    ...files.files.filter(isForTheTop),
    ...offline.files,
    textEntry('.nojekyll', ''), // or GitHub Pages drops each file whose name begins with _
    textEntry('index.html', await sitePage(contents, survey, offline.list)),
  ];

  printMissed(await missedBy(site, contents, survey));
  await site.write(shelved, others, { zip, folder: files.folder, sources });
  const entries = [...shelved, ...others];
  if (zip) await writeZip(site.archive, entries);
  warnOfLimits(entries);
  if (project.id === undefined)
    warn(
      "the project has no 'id', so its saves are lost if its title or its address changes; " +
        'give it one before its first release',
    );
  console.log(`Wrote ${out}: ${count(entries.length, 'file')}, ${size(totalOf(entries))}.`);
  if (zip) console.log(`Wrote ${site.archive}: ${size(fs.statSync(site.archive).size)}.`);
}
