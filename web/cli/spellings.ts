// Unicode can write é as one character or as two. Keyboards type the first, some disks store the
// second, and only a Mac takes the one for the other.

export class Spellings {
  /** The stored paths, by their composed forms. */
  readonly #stored = new Map<string, string>();
  readonly #all: Set<string>;

  constructor(stored: string[]) {
    this.#all = new Set(stored);
    for (const path of stored) this.#stored.set(path.normalize(), path);
  }

  /** The file that a path means, however it is spelt; or that path, if none does. */
  stored(path: string): string {
    return this.#all.has(path) ? path : (this.#stored.get(path.normalize()) ?? path);
  }

  /** A stored path as it would be typed, unless that means another file. */
  typed(stored: string): string {
    return this.stored(stored.normalize()) === stored ? stored.normalize() : stored;
  }
}
