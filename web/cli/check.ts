// butai check
import { Folder } from './folder.js';
import { Survey } from './survey.js';
import { count, printFindings } from './terminal.js';

export function summary({ findings, errors }: Survey): string {
  if (!findings.length) return 'No problems found.';
  return `${count(errors.length, 'error')}, ${count(findings.length - errors.length, 'warning')}.`;
}

export async function check(dir: string, options: { json?: boolean }): Promise<void> {
  const folder = new Folder(dir);
  const survey = await Survey.of(folder);
  if (options.json) {
    console.log(JSON.stringify(survey.findings, null, 2));
  } else {
    printFindings(folder.dir, survey.findings);
    console.error(summary(survey));
  }
  if (survey.errors.length) process.exitCode = 1;
}
