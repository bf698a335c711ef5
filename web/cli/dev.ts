// butai dev
import type { ServerResponse } from 'node:http';
import { NOT_A_PATH, pathIn } from '../dev/path.js';
import { Tool } from '../generated/tools.js';
import { Folder } from './folder.js';
import { escapeMarkup, pageFor, RUNTIME } from './page.js';
import { createServer, listen, type Route } from './server.js';
import { Session, STORIES } from './session.js';
import { paint, Refusal } from './terminal.js';
import { watch } from './watch.js';

const JSON_TYPE = 'application/json';

function send(response: ServerResponse, type: string, body: Buffer | string | undefined): void {
  response.writeHead(body === undefined ? 404 : 200, { 'content-type': type }).end(body);
}

/** `at` is the path that the game opens at, as JSON. */
function pageOf({ edition, status }: Session, at?: string): string {
  const page = pageFor(edition?.project ?? null, [
    `<meta name="butai-revision" content="${status.revision}" />`,
    ...(at ? [`<meta name="butai-at" content="${escapeMarkup(at)}" />`] : []),
  ]);
  // The panel's script runs first, and then the same shell that a built site has.
  return page.replace('<script', `<script type="module" src="${RUNTIME}/dev.js"></script>\n    $&`);
}

function routesOf(session: Session, at?: string): Map<string, Route> {
  const routes: Record<string, (...asked: Parameters<Route>) => unknown> = {
    async ''(response) {
      await session.catchUp();
      send(response, 'text/html; charset=utf-8', pageOf(session, at));
    },
    'project.json': (response) => send(response, JSON_TYPE, session.projectFile()),
    [STORIES]: (response, _, path) =>
      send(response, 'text/plain; charset=utf-8', session.storyFile(path)),
    [`${RUNTIME}/events`]: (response) =>
      session.listen(response.writeHead(200, { 'content-type': 'text/event-stream' })),
    [`${RUNTIME}/changes`]: (response, query) =>
      send(response, JSON_TYPE, JSON.stringify(session.changes(query.get('since') ?? ''))),
    [`${RUNTIME}/line`](response, query) {
      const place: unknown = JSON.parse(query.get('place') ?? '');
      const id = session.edition?.survey.ask(Tool.Whereabouts, [place]);
      send(response, JSON_TYPE, JSON.stringify(id ?? null));
    },
  };
  return new Map(
    Object.entries(routes).map(([name, route]): [string, Route] => [
      name,
      (...asked) => session.settled().then(() => route(...asked)),
    ]),
  );
}

export async function dev(
  dir: string,
  { port, at }: { port?: number; at?: string },
): Promise<void> {
  if (at !== undefined && !pathIn(at)) throw new Refusal(`--at ${NOT_A_PATH}`);
  const session = new Session(Folder.ofProject(dir));
  const address = await listen(await createServer(session.folder, routesOf(session, at)), port);
  await watch(session.folder, (heard) => void session.follow(heard));
  await session.read();
  console.log(`The story is at ${paint('bold', address)} (Ctrl+C stops it)`);
}
