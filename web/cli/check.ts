// butai check
import path from 'node:path';
import { Tool } from '../generated/tools.js';
import { Folder, writeAtomically } from './folder.js';
import { drawGraph } from './graph.js';
import { Survey } from './survey.js';
import { count, printFindings } from './terminal.js';

export function summary({ findings, errors }: Survey): string {
  if (!findings.length) return 'No problems found.';
  return `${count(errors.length, 'error')}, ${count(findings.length - errors.length, 'warning')}.`;
}

/** The project's files and another folder's, under a path that no file of the project can name. */
function withSources(folder: Folder, dir: string): Pick<Folder, 'list' | 'read'> {
  const outside = '../sources/';
  const sources = new Folder(dir, "give --sources the folder of the page's code");
  const { files, strays } = folder.list();
  return {
    list: () => ({
      files: [...files, ...sources.list().files.map((file) => outside + file)],
      strays,
    }),
    read: (file, most) =>
      file.startsWith(outside)
        ? sources.read(file.slice(outside.length), most)
        : folder.read(file, most),
  };
}

export async function check(
  dir: string,
  options: { json?: boolean; graph?: boolean; sources?: string },
): Promise<void> {
  const folder = Folder.ofProject(dir);
  const survey = await Survey.of(options.sources ? withSources(folder, options.sources) : folder);
  if (options.json) {
    console.log(JSON.stringify(survey.findings, null, 2));
  } else {
    printFindings(folder.dir, survey.findings);
    console.error(summary(survey));
  }
  if (options.graph && survey.project) {
    const file = path.join(folder.dir, 'story-graph.svg');
    writeAtomically(
      file,
      await drawGraph(survey.ask(Tool.Graph, []), survey.project.title ?? 'Story'),
    );
    console.error(`Drew ${file}.`);
  }
  if (survey.errors.length) process.exitCode = 1;
}
