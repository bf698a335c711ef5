// butai dev
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import path from 'node:path';
import type { Status } from '../dev/status.js';
import { Tool } from '../generated/tools.js';
import { summary } from './check.js';
import { Folder, MANIFEST, statOf } from './folder.js';
import { CMAKE_CACHE } from './module.js';
import { pageFor, RUNTIME } from './page.js';
import { createServer, listen } from './server.js';
import { projectFileOf } from './story-folders.js';
import { Survey } from './survey.js';
import { explain, paint, printFindings, warn } from './terminal.js';

/** An editor may take several writes to save, and a checkout changes many files. */
const SETTLE = 60;

/** Calls back once the folder's files have changed and are still again. */
async function watch(folder: Folder, changed: () => void): Promise<void> {
  const { default: chokidar } = await import('chokidar');
  const unwatched = (file: string) =>
    /(^|[/\\])(\.|node_modules$)|(~|\.tmp|\.zip|story-graph\.svg)$/.test(
      path.relative(folder.root, file),
    );
  const isUnder = (mark: string, file: string): boolean =>
    file.length > folder.root.length &&
    (!!statOf(path.join(file, mark)) || isUnder(mark, path.dirname(file)));
  // Of all that a C compiler writes, only the module matters.
  const isOutput = (file: string) =>
    isUnder(MANIFEST, file) || (isUnder(CMAKE_CACHE, file) && !file.endsWith('.wasm'));
  let timer: NodeJS.Timeout | undefined;
  const watcher = chokidar
    .watch(folder.root, { ignored: unwatched, ignoreInitial: true, followSymlinks: false })
    .on('error', (error) => warn(`some edits will be missed: ${explain(error)}`))
    .on('all', (event, file) => {
      if (event === 'addDir' || isOutput(file)) return;
      clearTimeout(timer);
      timer = setTimeout(changed, SETTLE);
    });
  await once(watcher, 'ready').catch(() => undefined);
}

/** The project as it was last read, and the pages that are told of each new reading. */
class Session {
  readonly #pages = new Set<ServerResponse>();
  #status: Status = { revision: '', findings: [], variables: [] };
  #project: Survey['project'] = null;
  #printed = '[]';

  constructor(readonly folder: Folder) {}

  async read(): Promise<void> {
    try {
      const survey = await Survey.of(this.folder);
      const variables = survey.ask(Tool.Variables, []);
      this.#status = { revision: randomUUID(), findings: survey.findings, variables };
      this.#project = survey.project;
      this.#print(survey);
    } catch (error) {
      warn(explain(error)); // such as a file that went while it was being read
      this.#status = { ...this.#status, revision: randomUUID() };
    }
    for (const page of this.#pages) this.#tell(page);
  }

  servePage(response: ServerResponse): void {
    const page = pageFor(this.#project, [
      `<meta name="butai-revision" content="${this.#status.revision}" />`,
    ]);
    // The panel's script runs first, and then the same shell that a built site has.
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(
        page.replace('<script', `<script type="module" src="${RUNTIME}/dev.js"></script>\n    $&`),
      );
  }

  serveProject(response: ServerResponse): void {
    const file = projectFileOf(this.folder, this.#project);
    response
      .writeHead(file === undefined ? 404 : 200, { 'content-type': 'application/json' })
      .end(file);
  }

  serveEvents(response: ServerResponse): void {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.on('close', () => this.#pages.delete(response));
    this.#pages.add(response);
    this.#tell(response);
  }

  #tell(page: ServerResponse): void {
    page.write(`retry: 500\ndata: ${JSON.stringify(this.#status)}\n\n`);
  }

  #print(survey: Survey): void {
    if (this.#printed === (this.#printed = JSON.stringify(survey.findings))) return;
    printFindings(this.folder.dir, survey.findings);
    console.log(summary(survey));
  }
}

export async function dev(dir: string, { port }: { port?: number }): Promise<void> {
  const session = new Session(Folder.ofProject(dir));
  let reading: Promise<unknown>;
  const server = await createServer(
    session.folder,
    new Map([
      ['', (response) => reading.then(() => session.servePage(response))],
      ['project.json', (response) => reading.then(() => session.serveProject(response))],
      [`${RUNTIME}/events`, (response) => reading.then(() => session.serveEvents(response))],
    ]),
  );
  const listening = listen(server, port);
  const read = () => (reading = reading.then(() => session.read()));
  reading = listening.then(() => watch(session.folder, read));
  await read();
  console.log(`The story is at ${paint('bold', await listening)} (Ctrl+C stops it)`);
}
