// butai test
import path from 'node:path';
import { ButaiError } from '../error.js';
import { Tool } from '../generated/tools.js';
import { Folder } from './folder.js';
import { type Finding, Survey } from './survey.js';
import { count, plain, printFindings } from './terminal.js';

/** How far a test has come. */
export interface Stride {
  more: boolean;
  sampling: boolean;
  decisions: number;
  reached: number;
  total: number;
}

type Place = Pick<Finding, 'file' | 'line' | 'column'>;

/** `at` is there only where the words of `path` are not enough to play it again. */
interface Way {
  path: string[];
  at?: unknown[];
}

export interface Report {
  exhaustive: boolean;
  lines: { total: number; reached: number };
  endings: (Place & Way & { node: string; words: number; seconds: number })[];
  findings: (Finding & Way & { played?: boolean })[];
  /** Why it is not exhaustive, and the lines that it then did not come to. */
  doubts: (Place & { message: string })[];
  gaps: (Place & { message: string })[];
}

/** Of a long path, and of the doubts and the gaps, so many are printed. */
const MOST_SHOWN = 12;

function play(survey: Survey): Report {
  const { isTTY } = process.stderr;
  const began = performance.now();
  let shownAt = began;
  for (let stride; (stride = survey.ask(Tool.Test, [(performance.now() - began) / 1000])).more;) {
    if (performance.now() - shownAt < (isTTY ? 100 : 2000)) continue;
    shownAt = performance.now();
    const doing = stride.sampling
      ? 'Playing a sample'
      : `Playing every branch, ${count(stride.decisions, 'decision')} deep`;
    const text = `${doing}: ${coverage(stride)}`;
    process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  }
  if (isTTY) process.stderr.write('\r\x1b[K');
  return survey.ask(Tool.Tested, []);
}

/** A project that the player cannot open has only the errors that say why. */
function reportOn(survey: Survey): Report {
  try {
    return play(survey);
  } catch (error) {
    if (!(error instanceof ButaiError) || !survey.errors.length) throw error;
    const findings = survey.errors.map((finding) => ({ ...finding, path: [] }));
    const lines = { total: 0, reached: 0 };
    return { exhaustive: false, lines, endings: [], findings, doubts: [], gaps: [] };
  }
}

const coverage = ({ reached, total }: Report['lines']) =>
  `${reached.toLocaleString('en')} of ${count(total, 'line')} reached`;

function steps(way: string[]): string {
  if (!way.length) return 'no choice';
  const left = way.length - MOST_SHOWN;
  return plain((left > 1 ? [`(${left} more)`, ...way.slice(left)] : way).join(' > '));
}

const quoted = (text: string) =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

const duration = (seconds: number) =>
  seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60).toLocaleString('en')} min`;

function printNotes(dir: string, notes: Report['doubts']): void {
  for (const { file, line, column, message } of notes.slice(0, MOST_SHOWN))
    console.error(plain(`${path.join(dir, file)}:${line}:${column}: note: ${message}`));
  if (notes.length > MOST_SHOWN) console.error(`And ${notes.length - MOST_SHOWN} more like these.`);
}

function print(dir: string, { endings, findings }: Report): void {
  const command = dir === '.' ? 'butai dev' : `butai dev ${quoted(dir)}`;
  for (const finding of findings) {
    printFindings(dir, [finding]);
    if (!finding.played) continue;
    console.log(`  after: ${steps(finding.path)}`);
    console.log(
      `  ${plain(`${command} --at ${quoted(JSON.stringify(finding.at ?? finding.path))}`)}`,
    );
  }
  if (endings.length) console.log(`${count(endings.length, 'ending')}, each by its shortest way:`);
  for (const { node, file, line, words, seconds, path: way } of endings) {
    const length = `${count(way.length, 'decision')}, ${count(words, 'word')}, ${duration(seconds)}`;
    console.log(plain(`  ${node} (${path.join(dir, file)}:${line}): ${length} to read`));
  }
}

function verdict({ exhaustive, lines, findings, doubts }: Report): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const found = findings.length
    ? `${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}.`
    : 'No problems found.';
  if (!exhaustive && !doubts.length) return `The project could not be played. ${found}`;
  const how = exhaustive ? 'Played every branch' : 'Played a sample, which is not exhaustive';
  return `${how}: ${coverage(lines)}. ${found}`;
}

export async function test(dir: string, options: { json?: boolean }): Promise<void> {
  const folder = Folder.ofProject(dir);
  const report = reportOn(await Survey.of(folder));
  const { doubts, gaps, ...result } = report;
  if (options.json) {
    const shown = (key: string, value: unknown) => (key === 'played' ? undefined : value);
    console.log(JSON.stringify(result, shown, 2));
  } else {
    print(folder.dir, report);
  }
  printNotes(folder.dir, doubts);
  printNotes(folder.dir, gaps);
  console.error(verdict(report));
  if (report.findings.some(({ severity }) => severity === 'error')) process.exitCode = 1;
}
