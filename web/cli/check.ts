// butai check
import path from 'node:path';
import { Tool } from '../generated/tools.js';
import { Folder, writeAtomically } from './folder.js';
import { drawGraph } from './graph.js';
import { Survey } from './survey.js';
import { count, explain, printFindings, warn } from './terminal.js';
import { watch } from './watch.js';

interface Options {
  json?: boolean;
  graph?: boolean;
  sources?: string;
  watch?: boolean;
}

export function summary({ findings, errors }: Survey): string {
  if (!findings.length) return 'No problems found.';
  return `${count(errors.length, 'error')}, ${count(findings.length - errors.length, 'warning')}.`;
}

const sourcesIn = (dir: string) => new Folder(dir, "give --sources the folder of the page's code");

/** The project's files and another folder's, under a path that no file of the project can name. */
function withSources(folder: Folder, dir: string): Pick<Folder, 'list' | 'read'> {
  const outside = '../sources/';
  const sources = sourcesIn(dir);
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

async function checkOnce(folder: Folder, options: Options): Promise<void> {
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

/** The template's .vscode/tasks.json knows the two lines that each check lies between. */
async function keepChecking(folder: Folder, options: Options): Promise<void> {
  const say = options.json ? console.error : console.log;
  const again = async () => {
    say('Checking...');
    // A file may go while it is being read.
    await checkOnce(folder, options).catch((error) => warn(explain(error)));
    say('Waiting for an edit (Ctrl+C stops it)');
  };
  const folders = options.sources ? [folder, sourcesIn(options.sources)] : [folder];
  let checking: Promise<unknown>;
  const queue = () => (checking = checking.then(again));
  checking = Promise.all(folders.map((watched) => watch(watched, queue)));
  await queue();
}

export const check = (dir: string, options: Options): Promise<void> =>
  (options.watch ? keepChecking : checkOnce)(Folder.ofProject(dir), options);
