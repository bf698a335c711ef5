// The files of a site, before they are written.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { Readable } from 'node:stream';

/** A copy of `source`, or else `text`. */
export interface Entry {
  path: string;
  size: number;
  source?: string;
  text?: string;
}

export const copyOf = (source: string, path: string): Entry => ({
  path,
  source,
  size: fs.statSync(source).size,
});

export const textEntry = (path: string, text: string): Entry => ({
  path,
  text,
  size: Buffer.byteLength(text),
});

export const totalOf = (entries: Entry[]): number =>
  entries.reduce((sum, { size }) => sum + size, 0);

export const contentOf = ({ source, text = '' }: Entry): AsyncIterable<Buffer> =>
  source ? fs.createReadStream(source) : Readable.from([Buffer.from(text)]);

export const bytesOf = ({ source, text = '' }: Entry): Buffer =>
  source ? fs.readFileSync(source) : Buffer.from(text);

/** A file under this size is read at once, which is quicker than a stream. */
const SMALL = 1 << 22;

export const digestOfText = (text: string): string =>
  createHash('sha1').update(text).digest('hex').slice(0, 10);

export async function digestOf(entry: Entry): Promise<string> {
  const hash = createHash('sha1');
  for await (const piece of entry.size < SMALL ? [bytesOf(entry)] : contentOf(entry))
    hash.update(piece);
  return hash.digest('hex').slice(0, 16);
}

/** Some files in a folder that is named after all that they hold. So a path in a site always has the
 * same content, and no cache or half-done upload can give a page a file of another build. */
export class Shelf {
  /** With its last slash. */
  readonly folder: string;

  /** `digests` is by the paths of `files`, which lead from that folder. */
  private constructor(
    parent: string,
    readonly files: Entry[],
    readonly digests: Map<string, string>,
  ) {
    this.folder = `${parent}/${digestOfText(JSON.stringify([...digests]))}/`;
  }

  static async of(parent: string, files: Entry[], heard?: (bytes: number) => void): Promise<Shelf> {
    const digests = new Map<string, string>();
    for (const file of files) {
      digests.set(file.path, await digestOf(file));
      heard?.(file.size);
    }
    return new Shelf(parent, files, digests);
  }

  /** By their paths in the site. */
  get entries(): Entry[] {
    return this.files.map((file) => ({ ...file, path: this.folder + file.path }));
  }
}
