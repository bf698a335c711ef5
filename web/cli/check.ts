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

export async function check(dir: string, options: { json?: boolean; graph?: boolean }): Promise<void> {
  const folder = new Folder(dir);
  const survey = await Survey.of(folder);
  if (options.json) {
    console.log(JSON.stringify(survey.findings, null, 2));
  } else {
    printFindings(folder.dir, survey.findings);
    console.error(summary(survey));
  }
  if (options.graph && survey.project) {
    const file = path.join(folder.dir, 'story-graph.svg');
    writeAtomically(file, await drawGraph(survey.ask(Tool.Graph, []), survey.project.title ?? 'Story'));
    console.error(`Drew ${file}.`);
  }
  if (survey.errors.length) process.exitCode = 1;
}
