// Knows which files have changed, so that `butai dev` and its pages read no other.
import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Changes } from '../dev/status.js';
import { type Folder, statOf } from './folder.js';

/** These travel with the answer. */
const TEXT = /\.(yarn|json|csv|css)$/i;
/** A page that is given the story compiled has no use for these. */
const SOURCE = /\.(yarn|csv)$/i;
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
  /** How many looks have found a change. */
  #looks = 0;

  constructor(readonly folder: Folder) {}

  /** The same for as long as the files are, however many times an editor's save was heard. */
  get revision(): string {
    return this.#version(this.#looks);
  }

  /** Gives those of the files that have changed, come or gone since the last look at them. */
  look(files = [...this.#known.keys()]): string[] {
    const look = this.#looks + 1;
    const changed = files.filter((file) => {
      const stats = statOf(path.join(this.folder.root, file));
      const stamp = stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : '';
      if ((this.#known.get(file)?.stamp ?? '') === stamp) return false;
      this.#known.set(file, { stamp, size: stats?.size ?? 0, look });
      return true;
    });
    if (changed.length) this.#looks = look;
    return changed;
  }

  /** Looks at those that it does not know yet. */
  add(files: string[]): void {
    this.look(files.filter((file) => !this.#known.has(file)));
  }

  /** `since` is the `version` of an earlier answer. For any other text, every file is new. */
  changes(since: string, withSources: boolean): Changes {
    const series = `${this.#run}${withSources ? 's' : ''}`;
    const [earlier, last] = since.split('-');
    const whole = earlier !== series;
    // The page always fetches project.json itself.
    const isWanted = (file: string) =>
      file !== 'project.json' && (withSources || !SOURCE.test(file));
    const changed = [...this.#known].filter(
      ([file, { look }]) => (whole || look > Number(last)) && isWanted(file),
    );
    return {
      version: `${series}-${this.#looks}`,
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
