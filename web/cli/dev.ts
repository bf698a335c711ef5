// butai dev
import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { NOT_A_PATH, pathIn } from '../dev/path.js';
import type { Status } from '../dev/status.js';
import { Tool } from '../generated/tools.js';
import { summary } from './check.js';
import { Folder } from './folder.js';
import { escapeMarkup, pageFor, RUNTIME } from './page.js';
import { createServer, listen, type Route } from './server.js';
import { projectFileOf } from './story-folders.js';
import { Survey } from './survey.js';
import { explain, paint, printFindings, Refusal, warn } from './terminal.js';
import { Versions } from './versions.js';
import { watch } from './watch.js';

const answer = (response: ServerResponse, value: unknown) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));

/** The project as it was last read, and the pages that are told of each new reading. */
class Session {
  readonly #pages = new Set<ServerResponse>();
  #status: Status = { revision: '', findings: [], variables: [] };
  readonly #versions: Versions;
  #survey: Survey | undefined;
  #printed = '[]';

  /** `at` is the path that the game opens at, as JSON. */
  constructor(
    readonly folder: Folder,
    readonly at?: string,
  ) {
    this.#versions = new Versions(folder);
  }

  async read(): Promise<void> {
    try {
      const survey = await Survey.of(this.folder);
      const variables = survey.ask(Tool.Variables, []);
      const revision = this.#versions.revision(survey.files);
      this.#status = { revision, findings: survey.findings, variables };
      this.#survey = survey;
      this.#print(survey);
    } catch (error) {
      warn(explain(error)); // such as a file that went while it was being read
      this.#status = { ...this.#status, revision: randomUUID() };
    }
    for (const page of this.#pages) this.#tell(page);
  }

  servePage(response: ServerResponse): void {
    const page = pageFor(this.#survey?.project ?? null, [
      `<meta name="butai-revision" content="${this.#status.revision}" />`,
      ...(this.at ? [`<meta name="butai-at" content="${escapeMarkup(this.at)}" />`] : []),
    ]);
    // The panel's script runs first, and then the same shell that a built site has.
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(
        page.replace('<script', `<script type="module" src="${RUNTIME}/dev.js"></script>\n    $&`),
      );
  }

  serveProject(response: ServerResponse): void {
    const file = projectFileOf(this.folder, this.#survey?.project ?? null);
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

  serveChanges(response: ServerResponse, query: URLSearchParams): void {
    answer(response, this.#versions.changes(this.#survey?.files ?? [], query.get('since') ?? ''));
  }

  serveWhereabouts(response: ServerResponse, query: URLSearchParams): void {
    const place: unknown = JSON.parse(query.get('place') ?? '');
    answer(response, this.#survey?.ask(Tool.Whereabouts, [place]) ?? null);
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

export async function dev(
  dir: string,
  { port, at }: { port?: number; at?: string },
): Promise<void> {
  if (at !== undefined && !pathIn(at)) throw new Refusal(`--at ${NOT_A_PATH}`);
  const session = new Session(Folder.ofProject(dir), at);
  let reading: Promise<unknown>;
  const server = await createServer(
    session.folder,
    new Map<string, Route>([
      ['', (response) => reading.then(() => session.servePage(response))],
      ['project.json', (response) => reading.then(() => session.serveProject(response))],
      [`${RUNTIME}/events`, (response) => reading.then(() => session.serveEvents(response))],
      [`${RUNTIME}/changes`, (...asked) => reading.then(() => session.serveChanges(...asked))],
      [`${RUNTIME}/line`, (...asked) => reading.then(() => session.serveWhereabouts(...asked))],
    ]),
  );
  const listening = listen(server, port);
  const read = () => (reading = reading.then(() => session.read()));
  reading = listening.then(() => watch(session.folder, read));
  await read();
  console.log(`The story is at ${paint('bold', await listening)} (Ctrl+C stops it)`);
}
