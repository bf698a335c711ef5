// The project as `butai dev` last read it, and the pages that are told of each change.
//
// An edit is first looked at alone, so that the page can follow it at once however large the
// project is. The whole project is then checked while the author reads.
import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Changes, Status } from '../dev/status.js';
import { summary } from './check.js';
import { Edition } from './edition.js';
import type { Folder } from './folder.js';
import { RUNTIME } from './page.js';
import { Survey } from './survey.js';
import { explain, printFindings, warn } from './terminal.js';
import { Versions } from './versions.js';

export const STORIES = `${RUNTIME}/story/`;

/** A check holds up the server, so it waits until no page has asked for anything in so many ms. */
const QUIET = 500;
/** A page that is held back by an error goes on with the story that it has. */
const KEPT_EDITIONS = 3;

export class Session {
  status: Status = { revision: '', isChecked: true, findings: [], variables: [] };
  edition: Edition | undefined;

  readonly #pages = new Set<ServerResponse>();
  readonly #versions: Versions;
  /** Those that pages have been given, the latest last. */
  #served: Edition[] = [];
  #surveys = 0;
  #printed = '[]';
  #work = Promise.resolve();
  #check: NodeJS.Timeout | undefined;

  constructor(readonly folder: Folder) {
    this.#versions = new Versions(folder);
  }

  /** Resolves once every edit that has been heard of is taken in. */
  async settled(): Promise<void> {
    await this.#work;
    this.#check?.refresh();
  }

  read(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** `heard` are the files that may have changed. */
  follow(heard: string[]): Promise<void> {
    return this.#inTurn(async () => {
      const changed = this.#versions.look(heard);
      if (!this.#pages.size || !this.#revise(changed)) await this.#read();
    });
  }

  /** For a page that the author has reloaded, as some edits are never heard of. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.edition || (this.status.isChecked && this.#versions.look().length))
        await this.#read();
    });
  }

  listen(page: ServerResponse): void {
    page.on('close', () => this.#pages.delete(page));
    this.#pages.add(page);
    this.#tell([page]);
  }

  /** A page that has this file asks for the story that it names. */
  projectFile(): Buffer | string | undefined {
    const { edition } = this;
    if (!edition) return this.folder.read('project.json');
    this.#served = [...this.#served.filter((it) => it !== edition), edition].slice(-KEPT_EDITIONS);
    return edition.projectFile();
  }

  storyFile(path: string): string | undefined {
    return this.#served.find(({ base }) => path.startsWith(base))?.storyFile(path);
  }

  changes(since: string): Changes {
    return this.#versions.changes(since, !this.edition?.isCompiled);
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return (this.#work = this.#work.then(job));
  }

  #revise(changed: string[]): boolean {
    const { edition } = this;
    try {
      if (!edition?.revise(changed)) return false;
    } catch {
      return false; // the survey says why
    }
    const { revision } = this.#versions;
    this.status = { ...this.status, revision, isChecked: false, variables: edition.variables };
    clearTimeout(this.#check);
    this.#check = setTimeout(() => void this.read(), QUIET);
    this.#tell();
    return true;
  }

  async #read(): Promise<void> {
    clearTimeout(this.#check);
    this.#check = undefined;
    try {
      // A file that changes while it is being read is then still news.
      this.#versions.look();
      const survey = await Survey.of(this.folder);
      this.#versions.add(survey.files);
      this.edition = new Edition(this.folder, survey, `${STORIES}${++this.#surveys}-`);
      const { variables } = this.edition;
      const { revision } = this.#versions;
      this.status = { revision, isChecked: true, findings: survey.findings, variables };
      this.#print(survey);
    } catch (error) {
      warn(explain(error)); // such as a file that went while it was being read
      this.edition = undefined;
      this.status = { ...this.status, revision: randomUUID(), isChecked: true };
    }
    this.#tell();
  }

  #tell(pages: Iterable<ServerResponse> = this.#pages): void {
    for (const page of pages) page.write(`retry: 500\ndata: ${JSON.stringify(this.status)}\n\n`);
  }

  #print(survey: Survey): void {
    if (this.#printed === (this.#printed = JSON.stringify(survey.findings))) return;
    printFindings(this.folder.dir, survey.findings);
    console.log(summary(survey));
  }
}
