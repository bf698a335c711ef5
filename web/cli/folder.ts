// A project's folder on disk.
import fs from 'node:fs';
import path from 'node:path';
import { Spellings } from './spellings.js';
import { Refusal } from './terminal.js';

/** Lists what `butai build` wrote in a site, and so marks the folder as one. */
export const MANIFEST = '.butai-site.json';

export const statOf = (file: string): fs.Stats | undefined => {
  try {
    return fs.statSync(file);
  } catch {
    return undefined;
  }
};

/** The real path of something that may not exist yet. */
export function realPath(file: string): string {
  const whole = path.resolve(file);
  return statOf(whole) || path.dirname(whole) === whole
    ? fs.realpathSync.native(whole)
    : path.join(realPath(path.dirname(whole)), path.basename(whole));
}

export function isInside(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

function headOf(file: string, length: number): Buffer {
  const head = Buffer.alloc(length);
  const handle = fs.openSync(file, 'r');
  try {
    return head.subarray(0, fs.readSync(handle, head));
  } finally {
    fs.closeSync(handle);
  }
}

/** Others see the old file or the new, and never half of one. */
export function writeAtomically(file: string, content: Uint8Array | string): void {
  const known = statOf(file);
  const target = known ? fs.realpathSync(file) : file;
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  try {
    if (known) fs.accessSync(target, fs.constants.W_OK);
    fs.writeFileSync(draft, content, { flush: true });
    if (known) fs.chmodSync(draft, known.mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Its paths are a project's: from the folder, with forward slashes. Hidden files are not part of
 * it, nor is anything that a link leads to outside. */
export class Folder {
  readonly root: string;
  /** As of the last listing. */
  #spellings = new Spellings([]);

  /** `dir` is kept as the user named it. */
  constructor(
    readonly dir: string,
    mend: string,
  ) {
    const stats = statOf(dir);
    if (!stats?.isDirectory())
      throw new Refusal(`${dir} ${stats ? 'is not a folder' : 'does not exist'}; ${mend}`);
    this.root = fs.realpathSync.native(dir);
  }

  /** Takes the folder of a project.json, or that file. */
  static ofProject(given: string): Folder {
    const named = statOf(given)?.isFile() && path.basename(given) === 'project.json';
    const mend = "name your story's folder, or make one with 'butai new DIR'";
    const folder = new Folder(named ? path.dirname(given) : given, mend);
    if (!fs.readdirSync(folder.root).some((name) => name.toLowerCase() === 'project.json'))
      throw new Refusal(`${path.resolve(given)} has no project.json; ${mend}`);
    return folder;
  }

  /** Where a path of the project's really is, if it is there. Once the folder has been listed, its
   * accents may be encoded in any way. */
  locate(file: string): string | undefined {
    const hidden = (name: string) => name.split(/[/\\]/).some((part) => part.startsWith('.'));
    try {
      const real = fs.realpathSync.native(path.join(this.root, this.#spellings.stored(file)));
      // Package managers keep their files in hidden folders, behind links.
      const way = path.relative(this.root, real).replace(/^node_modules[/\\].*/, '');
      return isInside(this.root, real) && !hidden(file) && !hidden(way) ? real : undefined;
    } catch {
      return undefined;
    }
  }

  /** With `most`, it need not read more bytes than that. */
  read(file: string, most?: number): Buffer | undefined {
    const real = this.locate(file);
    if (!real || !statOf(real)?.isFile()) return undefined;
    return most ? headOf(real, most) : fs.readFileSync(real);
  }

  /** Every file but those of packages and of built sites, and the links that lead nowhere inside. */
  list(): { files: string[]; strays: string[] } {
    const files: string[] = [];
    const strays: string[] = [];
    const walk = (prefix: string, trail: string[]) => {
      for (const name of fs.readdirSync(path.join(this.root, prefix)).sort()) {
        if (name.startsWith('.') || name === 'node_modules') continue;
        const real = this.locate(prefix + name);
        const stats = real ? statOf(real) : undefined;
        if (!real) strays.push(prefix + name);
        else if (stats?.isFile()) files.push(prefix + name);
        else if (
          stats?.isDirectory() &&
          !trail.includes(real) &&
          !statOf(path.join(real, MANIFEST))
        )
          walk(`${prefix}${name}/`, [...trail, real]);
      }
    };
    this.#spellings = new Spellings([]);
    walk('', [this.root]);
    this.#spellings = new Spellings(files);
    return { files, strays };
  }
}
