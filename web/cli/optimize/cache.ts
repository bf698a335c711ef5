// Keeps each converted file from one build to the next, under a key of all that went into it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { statOf, writeAtomically } from '../folder.js';

const FOLDER = '.butai-cache';
const DIGESTS = 'digests.json';
/** A result's name, or that of a draft which a build left as it was cut short. */
const DISPOSABLE = /^[\da-f]{64}$|^\..*\.tmp$/;

/** Each source's digest, by its path, size, time and inode. */
type Digests = Record<string, string | undefined>;

const digestOf = (content: Buffer | string) => createHash('sha256').update(content).digest('hex');

function readDigests(file: string): Digests {
  try {
    return { ...(JSON.parse(fs.readFileSync(file, 'utf8')) as Digests) };
  } catch {
    return {};
  }
}

export class Cache {
  readonly #root: string;
  readonly #before: Digests;
  readonly #digests: Digests = {};
  readonly #keys = new Set<string>();

  constructor(project: string) {
    this.#root = path.join(project, FOLDER);
    this.#before = readDigests(this.#file(DIGESTS));
  }

  /** Reads `source` only if it has been touched since the last build. */
  keyOf(source: string, settings: unknown): string {
    const { size, mtimeMs, ino } = fs.statSync(source);
    const stamp = [path.relative(this.#root, source), size, mtimeMs, ino].join();
    this.#digests[stamp] ??= this.#before[stamp] ?? digestOf(fs.readFileSync(source));
    const key = digestOf(JSON.stringify([this.#digests[stamp], settings]));
    this.#keys.add(key);
    return key;
  }

  /** Records the sources that keyOf() has seen, and drops the results that none of them asks for. */
  settle(): void {
    writeAtomically(this.#file('.gitignore'), '*\n');
    writeAtomically(this.#file(DIGESTS), JSON.stringify(this.#digests));
    for (const name of fs.readdirSync(this.#root))
      if (DISPOSABLE.test(name) && !this.#keys.has(name)) fs.rmSync(this.#file(name));
  }

  has(key: string): boolean {
    return fs.existsSync(this.#file(key));
  }

  /** With no `result`, an empty file says that the source is best as it is. */
  put(key: string, result?: Buffer): void {
    writeAtomically(this.#file(key), result ?? '');
  }

  /** The file to publish in the source's place, if there is one. */
  get(key: string): { source: string; size: number } | undefined {
    const source = this.#file(key);
    const size = statOf(source)?.size;
    return size ? { source, size } : undefined;
  }

  #file(name: string): string {
    return path.join(this.#root, name);
  }
}
