// Tells a page of `butai dev` which files have changed since it last asked, so that it fetches no other.
import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Changes } from '../dev/status.js';
import { type Folder, statOf } from './folder.js';

/** These travel with the answer. */
const TEXT = /\.(yarn|json|csv|css)$/i;
const LONGEST_SENT = 1 << 20;

interface Known {
  /** Empty once the file has gone. */
  stamp: string;
  size: number;
  /** The number of the look that found it so. */
  look: number;
}

export class Versions {
  /** Sets this server's versions apart from those of the last at its address. */
  readonly #run = randomBytes(6).toString('hex');
  readonly #known = new Map<string, Known>();
  #looks = 0;

  constructor(readonly folder: Folder) {}

  /** The same for as long as the files are, however many times an editor's save was heard. */
  revision(files: string[]): string {
    this.#look(files);
    return this.#version(
      [...this.#known.values()].reduce((last, { look }) => Math.max(last, look), 0),
    );
  }

  /** `since` is the `version` of an earlier answer. For any other text, every file is new. */
  changes(files: string[], since: string): Changes {
    this.#look(files);
    const [run, last] = since.split('-');
    const whole = run !== this.#run;
    // The page always fetches project.json itself.
    const changed = [...this.#known].filter(
      ([file, { look }]) => file !== 'project.json' && (whole || look > Number(last)),
    );
    return {
      version: this.#version(this.#looks),
      whole,
      files: changed.map(([file, known]) => [
        file,
        known.stamp ? { version: this.#version(known.look), text: this.#text(file, known) } : null,
      ]),
    };
  }

  #version(look: number): string {
    return `${this.#run}-${look}`;
  }

  #look(files: string[]): void {
    const look = ++this.#looks;
    for (const file of new Set([...files, ...this.#known.keys()])) {
      const stats = statOf(path.join(this.folder.root, file));
      const stamp = stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : '';
      if (this.#known.get(file)?.stamp !== stamp)
        this.#known.set(file, { stamp, size: stats?.size ?? 0, look });
    }
  }

  /** A file in another encoding, or one that cannot be read, is left for the player to fetch. */
  #text(file: string, { size }: Known): string | undefined {
    try {
      const bytes = TEXT.test(file) && size <= LONGEST_SENT ? this.folder.read(file) : undefined;
      return bytes && isUtf8(bytes) ? bytes.toString() : undefined;
    } catch {
      return undefined;
    }
  }
}
