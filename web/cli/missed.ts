// What the saves of the last site would miss in the next. src/check/missed.c works it out.
import { Tool } from '../generated/tools.js';
import type { Contents } from './contents.js';
import { copyOf, digestOf } from './entry.js';
import { Folder, statOf } from './folder.js';
import type { Site } from './site.js';
import type { Missed, Survey } from './survey.js';
import { warn } from './terminal.js';

/** What is of the site itself, where the first release had it among the project's files. */
const NOT_THE_PROJECTS = /^(butai\/|index\.html$|\.nojekyll$|(files|story)\/\w{10}\/)/;

/** Call it before the site is written. */
export async function missedBy(site: Site, contents: Contents, survey: Survey): Promise<Missed> {
  const { folder, sources } = site.last;
  const shipped = site.last.files
    .filter((file) => (folder ? file.startsWith(folder) : !NOT_THE_PROJECTS.test(file)))
    .map((file) => file.slice(folder.length));
  const files = [...new Set([...Object.keys(sources), ...shipped])];
  if (!files.includes('project.json')) return { warnings: [], renamed: null };
  const last = new Folder(site.out, 'build again');
  const read = (file: string) =>
    typeof sources[file] === 'string' ? Buffer.from(sources[file]) : last.read(folder + file);
  survey.readEarlier({ read }, files);

  // A file that has gone and one that has come are the same if their digests are.
  const { digests } = contents.files;
  const before = new Set(files);
  const moved = Object.fromEntries([...digests].filter(([file]) => !before.has(file)));
  for (const file of shipped) {
    const real = digests.has(file) ? undefined : last.locate(folder + file);
    if (real && statOf(real)?.isFile()) moved[file] = await digestOf(copyOf(real, file));
  }
  return survey.ask(Tool.Missed, [moved]);
}

export function printMissed({ warnings, renamed }: Missed): void {
  warnings.forEach(warn);
  if (!renamed) return;
  const line = JSON.stringify(renamed, null, 1).replace(/\n */g, ' ');
  console.error(
    `To keep them whole, put this in project.json and build again:\n  "renamed": ${line}`,
  );
}
