// Hands a project's files to butai-tools.wasm, where src/check does the thinking.
import type { Project } from '../generated/definitions.js';
import type { Media } from '../generated/media.js';
import { Tool } from '../generated/tools.js';
import { decode, LONGEST_TEXT, textOf, utf8Of } from '../load/encoding.js';
import { interfaceWords } from '../menu/words.js';
import { builtInTransitions } from '../page/transitions.js';
import { languages } from '../words/fetch.js';
import type { Folder } from './folder.js';
import { moduleOf, type OwnModule, withoutBuildFolders } from './module.js';
import { pictureSize } from './picture-size.js';
import { scriptOf, SOURCE } from './script.js';
import { Spellings } from './spellings.js';
import { type Ask, openTools } from './tools.js';

export type { Script } from './script.js';

/** What only JavaScript knows. */
export interface Glue {
  transitions: string[];
  /** Those of the interface. */
  words: readonly string[];
  /** Those in which it has them, with no script or region. */
  languages: string[];
  module?: OwnModule;
}

export interface Finding {
  file: string;
  line: number;
  column: number;
  severity: 'error' | 'warning';
  message: string;
}

export interface Vertex {
  kind: 'scene' | 'node';
  name: string;
  lines: number;
  first: boolean;
  reached: boolean;
  edges: { to: number; kind: 'leads' | 'returns' | 'holds'; label: string | null }[];
}

export type Graph = Vertex[];

/** A file of the first frame. One that another brings in has that one's index, and its own URL as
 * it is written there. */
export interface Need {
  media: Media;
  path: string;
  /** Of a definition, whatever encoding it was saved in. */
  text?: string;
  url?: string;
  parent?: number;
}

/** A compiled story. `story` and `locales` are for the site's project. */
export interface BuiltStory {
  story: string[];
  locales: Record<string, string>;
  /** By name: JSON, or a table's text. */
  files: Record<string, object | string>;
  /** The late parts that it begins with. */
  code: string[];
}

/** Text to put into a file, before the character at a line and a column. */
export interface Insertion {
  file: string;
  line: number;
  column: number;
  text: string;
}

/** What `butai strings` is to write. The first table is the one that was asked for. */
export interface Plan {
  tables: {
    file: string;
    text: string;
    rows: number;
    missing: number;
    stale: number;
    unused: number;
  }[];
  insertions: Insertion[];
  /** Every line's words, which the insertions must leave as they are. */
  lines: string[];
}

/** What the saves of an earlier build would miss, and the project's `renamed` with the guesses. */
export interface Missed {
  warnings: string[];
  renamed: Project['renamed'] | null;
}

/** The bytes that tell what kind of file one is. */
const HEAD = 32;

export class Survey {
  readonly findings: Finding[];
  /** The folder's files, as the project spells them, with those of packages that it imports. */
  readonly files: string[];
  readonly strays: string[];

  static async of(folder: Pick<Folder, 'list' | 'read'>): Promise<Survey> {
    return new Survey(folder, await openTools(), await moduleOf(folder));
  }

  private constructor(
    folder: Pick<Folder, 'list' | 'read'>,
    readonly ask: Ask,
    readonly module?: OwnModule,
  ) {
    const { files: listed, strays } = folder.list();
    const files = module ? withoutBuildFolders(listed, module) : listed;
    const spellings = new Spellings(files);
    this.files = this.#read(folder, files);
    this.strays = strays;
    this.findings = this.ask(Tool.Findings, []).map((finding) => ({
      ...finding,
      file: spellings.stored(finding.file),
    }));
  }

  /** Lists each file as it would be typed, and again in any other spelling that the project has. */
  #read(folder: Pick<Folder, 'read'>, stored: string[]): string[] {
    const spellings = new Spellings(stored);
    const texts: string[] = [];
    const read = (file: string, most?: number) => {
      const bytes = folder.read(spellings.stored(file), most);
      if (bytes && !most && !pictureSize(bytes))
        texts.push(textOf(bytes.subarray(0, LONGEST_TEXT)));
      return bytes;
    };
    let files = stored.map((file) => spellings.typed(file));
    for (const exists = new Set(stored); ;) {
      const surveyed = this.#survey(read, files);
      const respelt = this.ask(Tool.NotFound, []).filter((file) =>
        exists.has(spellings.stored(file)),
      );
      files = [...new Set([...files, ...respelt])];
      if (respelt.length) continue;
      // A path that is put together in play can only be decomposed if some text is.
      const mayNameAny = texts.some((text) => text !== text.normalize());
      return [...new Set([...surveyed, ...(mayNameAny ? stored : [])])];
    }
  }

  /** Returns whether the file is there. */
  #give(read: Folder['read'], file: string): boolean {
    const bytes = read(file)?.subarray(0, LONGEST_TEXT + 1);
    const size = bytes ? pictureSize(bytes) : null;
    const script = bytes && SOURCE.test(file) ? scriptOf(file, textOf(bytes)) : undefined;
    this.ask(Tool.Give, [file, !!bytes, size, script], bytes && utf8Of(bytes));
    if (bytes && bytes.length <= LONGEST_TEXT && decode(bytes).encoding === 'windows-1252')
      this.ask(Tool.FindStray, [file], bytes);
    return !!bytes;
  }

  /** Gives `files` with those that it asked for besides. */
  #survey(read: Folder['read'], files: string[]): string[] {
    const all = new Set(files);
    this.ask(Tool.List, [
      files,
      {
        transitions: Object.keys(builtInTransitions),
        words: interfaceWords,
        languages: ['en', ...Object.keys(languages)].map((name) => name.replace(/-.*/, '')),
        module: this.module,
      },
    ]);
    for (const file of files) {
      const head = read(file, HEAD)?.subarray(0, HEAD);
      if (head) this.ask(Tool.Peek, [file], head);
      if (SOURCE.test(file)) this.#give(read, file);
    }
    for (let wanted; (wanted = this.ask(Tool.Survey, [])).length;)
      for (const file of wanted) if (this.#give(read, file)) all.add(file);
    return [...all];
  }

  /** Reads an earlier build of the project. Tool.Missed must be asked next. */
  readEarlier(folder: Pick<Folder, 'read'>, files: string[]): void {
    this.ask(Tool.Keep, []);
    this.#read(folder, files);
  }

  get errors(): Finding[] {
    return this.findings.filter(({ severity }) => severity === 'error');
  }

  /** With each folder of its `story` expanded. Null if project.json could not be read. */
  get project(): Project | null {
    return this.ask(Tool.Project, []) as Project | null;
  }
}
