// A surveyed project as `butai dev` serves it, and the edits that it can take without a new survey.
import type { Project } from '../generated/definitions.js';
import { Tool } from '../generated/tools.js';
import { LONGEST_TEXT, textOf, utf8Of } from '../load/encoding.js';
import { type Folder, statOf } from './folder.js';
import { pathOf } from './optimize/writing.js';
import type { Survey } from './survey.js';

export class Edition {
  readonly project: Project | null;
  /** The project's keys for its compiled story. */
  readonly #compiled;

  /** The files of that story are to be served under the path `base`. */
  constructor(
    readonly folder: Folder,
    readonly survey: Survey,
    readonly base: string,
  ) {
    this.project = survey.project;
    // A module of the project's own may be of a Butai that reads no compiled story.
    this.#compiled = this.project?.wasm ? null : survey.ask(Tool.Edition, [base]);
  }

  get isCompiled(): boolean {
    return !!this.#compiled;
  }

  get variables(): string[] | null {
    return this.survey.ask(Tool.Variables, []);
  }

  /** Takes in files that have changed. False if that needs a new survey. */
  revise(files: string[]): boolean {
    for (const file of files) {
      const bytes = this.folder.read(file)?.subarray(0, LONGEST_TEXT + 1);
      if (!bytes) return false;
      this.survey.ask(Tool.Edit, [file], utf8Of(bytes));
    }
    return this.survey.ask(Tool.Revise, []);
  }

  /** Of the compiled story, by its path. */
  storyFile(path: string): string | undefined {
    const file = this.survey.ask(Tool.EditionFile, [path.slice(this.base.length)]) ?? undefined;
    return typeof file === 'object' ? JSON.stringify(file) : file;
  }

  /** project.json for a player. A browser cannot list a folder, so a `story` that is not compiled
   * reaches it with the files in place of one. */
  projectFile(): Buffer | string | undefined {
    const { folder, project } = this;
    const bytes = folder.read('project.json');
    const isFile = (entry: unknown) =>
      typeof entry !== 'string' || statOf(folder.locate(pathOf(entry)) ?? '')?.isFile();
    try {
      const written = JSON.parse(textOf(bytes ?? Buffer.alloc(0))) as Project;
      if (!project || (!this.#compiled && [written.story].flat().every(isFile))) return bytes;
      const { story, locales } = this.#compiled ?? { ...written, story: project.story };
      return JSON.stringify({ ...written, story, locales: written.locales && locales }, null, 2);
    } catch {
      return bytes; // the player says what is wrong with it
    }
  }
}
