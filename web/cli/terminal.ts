// What the commands print.
import path from 'node:path';
import util from 'node:util';
import type { Finding } from './survey.js';

/** The user's mistake. Its message is one line, with the mend. */
export class Refusal extends Error {}

const reasons: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'no such file or folder',
  EISDIR: 'is a folder, where a file is needed',
  ENOTDIR: 'a file is in the way of this folder',
  EEXIST: 'a file is in the way of this folder',
  EBUSY: 'is open in another program; close it there',
  ENAMETOOLONG: 'the name is too long',
};

/** One line for anything that was thrown. */
export function explain(error: unknown): string {
  const { code = '', path, dest, message } = error as NodeJS.ErrnoException & { dest?: string };
  return plain(path && reasons[code] ? `${dest ?? path}: ${reasons[code]}` : (message ?? error));
}

/** A file's own words cannot break a line, or steer the terminal. */
export const plain = (text: string): string =>
  String(text).replace(/\p{Cc}/gu, (character) => JSON.stringify(character).slice(1, -1));

export const paint = (style: 'red' | 'yellow' | 'bold', text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? util.styleText(style, text) : text;

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

export const warn = (message: string): void =>
  console.error(`${paint('yellow', 'warning:')} ${plain(message)}`);

/** Each as `file:line:column: message`, with a path that works from the present folder. */
export function printFindings(dir: string, findings: Finding[], print = console.log): void {
  for (const { file, line, column, severity, message } of findings) {
    const place = plain(`${path.join(dir, file)}:${line}:${column}:`);
    const label = paint(severity === 'error' ? 'red' : 'yellow', `${severity}:`);
    print(`${paint('bold', place)} ${label} ${plain(message)}`);
  }
}

/** Shows how far a job is: on one line of a terminal, or else in a line every two seconds. */
export class Progress {
  #done = 0;
  #shownAt = performance.now();

  constructor(
    readonly label: string,
    readonly total: number,
  ) {}

  /** Names the job at once, where the lines stay to be read. */
  announce(): this {
    if (!process.stderr.isTTY) console.error(`${this.label} ${size(this.total)}`);
    return this;
  }

  add(bytes: number): void {
    const { isTTY } = process.stderr;
    this.#done += bytes;
    if (performance.now() - this.#shownAt < (isTTY ? 50 : 2000)) return;
    this.#shownAt = performance.now();
    const text = `${this.label} ${size(this.#done)} of ${size(this.total)}`;
    process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  }

  end(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
