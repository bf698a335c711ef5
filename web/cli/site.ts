// Writes a site's folder, which may hold files of the author's own.
import fs from 'node:fs';
import path from 'node:path';
import { type Entry, textEntry, totalOf } from './entry.js';
import { isInside, MANIFEST, realPath, statOf } from './folder.js';
import { Progress, Refusal } from './terminal.js';
import { isZipOfSite } from './zip.js';

/** What the next build needs to know of a whole one. */
export interface Built {
  /** The archive beside the site is a build's too. */
  zip: boolean;
  /** Where the project's files are. */
  folder: string;
  /** The text of those that the site has in another form, by their paths. */
  sources: Record<string, string>;
}

interface Manifest extends Built {
  files: string[];
}

/** The first release had the project's files at the top, and all of them. */
function readManifest(out: string): Manifest {
  const none = { files: [], zip: false, folder: '', sources: {} };
  try {
    const read = JSON.parse(fs.readFileSync(path.join(out, MANIFEST), 'utf8')) as Manifest;
    return { ...none, ...read, files: read.files.filter((file) => typeof file === 'string') };
  } catch {
    return none;
  }
}

export class Site {
  readonly root: string;
  readonly archive: string;
  readonly #before: Manifest;

  constructor(readonly out: string) {
    if (statOf(out)?.isDirectory() === false)
      throw new Refusal(`${out} is a file; give --out a folder`);
    this.root = realPath(out);
    this.archive = `${path.join(out, '..', path.basename(path.resolve(out)))}.zip`;
    this.#before = readManifest(this.root);
  }

  /** Of the last whole build. Its `files` may include some of one that was cut short. */
  get last(): Readonly<Manifest> {
    return this.#before;
  }

  /** Replaces what an earlier build wrote, and touches nothing else. The last site stays whole until
   * the page, which is the last of `others`, takes the place of its own. With `zip`, it also claims
   * the archive, for the caller to write. */
  async write(shelved: Entry[], others: Entry[], built: Built): Promise<void> {
    const files = [...shelved, ...others].map((entry) => entry.path);
    this.#refuseToOverwrite(files, built.zip);
    const zip = built.zip || this.#before.zip;
    // Should the build be cut short, the next one still knows these files for its own.
    const both = [...new Set([...this.#before.files, ...files])];
    await this.#record({ ...this.#before, files: both, zip });

    const missing = shelved.filter(
      (entry) => statOf(path.join(this.root, entry.path))?.size !== entry.size,
    );
    const progress = new Progress('Writing', totalOf([...missing, ...others])).announce();
    for (const entry of [...missing, ...others]) {
      await this.#put(entry);
      progress.add(entry.size);
    }
    progress.end();

    await this.#record({ ...built, files: both, zip });
    const kept = new Set(files);
    for (const file of this.#before.files) if (!kept.has(file)) this.#remove(file);
    await this.#record({ ...built, files, zip });
  }

  /** It is written under another name first, as one of the right size is taken to be whole. That name
   * is always the same, so the next build clears up after one that was cut short. */
  async #put({ path: file, source, text = '' }: Entry): Promise<void> {
    const target = path.join(this.root, file);
    const draft = path.join(this.root, '.butai-draft');
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.rmSync(draft, { force: true });
    await (source
      ? fs.promises.copyFile(source, draft, fs.constants.COPYFILE_FICLONE)
      : fs.promises.writeFile(draft, text));
    fs.renameSync(draft, target);
  }

  #holds(file: string): boolean {
    return isInside(this.root, realPath(path.dirname(path.join(this.root, file))));
  }

  #refuseToOverwrite(files: string[], zip: boolean): void {
    // Where the disk ignores letter case, a file that was renamed in that way is still ours.
    const identity = (file: string) => {
      const stats = fs.lstatSync(path.join(this.root, file), {
        throwIfNoEntry: false,
        bigint: true,
      });
      return stats && `${stats.ino}:${file.toLowerCase()}`;
    };
    const ours = new Set([undefined, ...this.#before.files.map(identity)]);
    const foreign = files.find((file) => !ours.has(identity(file)) || !this.#holds(file));
    const mend = 'was not written by a build; move it, or give --out another folder';
    if (foreign) throw new Refusal(`${path.join(this.out, foreign)} ${mend}`);
    if (zip && !this.#before.zip && statOf(this.archive) && !isZipOfSite(this.archive))
      throw new Refusal(`${this.archive} ${mend}`);
  }

  #remove(file: string): void {
    let target = path.join(this.root, file);
    if (!this.#holds(file) || !statOf(target)?.isFile()) return;
    fs.rmSync(target);
    while ((target = path.dirname(target)) !== this.root && !fs.readdirSync(target).length)
      fs.rmdirSync(target);
  }

  #record(manifest: Manifest): Promise<void> {
    return this.#put(textEntry(MANIFEST, JSON.stringify(manifest, null, 2)));
  }
}
