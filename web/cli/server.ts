// The server of `butai dev`: one folder and the player's files, for this machine alone.
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { type Folder, statOf } from './folder.js';
import { inPackage, playerFiles } from './package.js';
import { RUNTIME } from './page.js';
import { explain, Refusal } from './terminal.js';

export type Route = (
  response: http.ServerResponse,
  query: URLSearchParams,
  path: string,
) => Promise<unknown>;

const USUAL_PORT = 8080;
/** An address may hold a long path of choices. */
const LONGEST_HEADER = 1 << 20;

/** Any other name may be a stranger's, pointed here to read the author's files from a web page. */
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

function refuse(response: http.ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

function nameOf({ url = '' }: http.IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.replace(/^\/|\?.*/g, ''));
  } catch {
    return undefined;
  }
}

function locate(folder: Folder, name: string): string | undefined {
  const own = [...playerFiles(), 'dev.js'].find((file) => name === `${RUNTIME}/${file}`);
  const file = own ? inPackage(`dist/${own}`) : folder.locate(name);
  return file && statOf(file)?.isFile() ? file : undefined;
}

/** `routes` answer for the paths that are no files, given without their first slash. One that
 * ends in a slash answers for all that lies under it. */
export async function createServer(
  folder: Folder,
  routes: Map<string, Route>,
): Promise<http.Server> {
  const { default: send } = await import('send');
  return http.createServer({ maxHeaderSize: LONGEST_HEADER }, (request, response) => {
    response.setHeader('cache-control', 'no-store');
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    const name = nameOf(request);
    if (!LOOPBACK.test(request.headers.host ?? ''))
      return refuse(response, 403, 'butai dev answers only to localhost and 127.0.0.1.');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response.setHeader('allow', 'GET, HEAD'), 405, 'Files are only read here.');
    if (name === undefined) return refuse(response, 400, 'The address is malformed.');
    const route = routes.get(name) ?? routes.get(`${path.posix.dirname(name)}/`);
    const query = new URLSearchParams(/\?.*/.exec(request.url ?? '')?.[0]);
    if (route)
      return void route(response, query, name).catch((error) =>
        refuse(response, 400, explain(error)),
      );
    const file = locate(folder, name);
    if (!file) return refuse(response, 404, "No such file in the project's folder.");
    // An edit gives a file another version, and so another address.
    if (query.has('version')) response.setHeader('cache-control', 'max-age=86400, immutable');
    const options = { root: path.dirname(file), etag: false, lastModified: false };
    send(request, encodeURIComponent(path.basename(file)), options).pipe(response);
  });
}

/** Resolves to the address. With no `port`, it is the usual one, or the next that is free. */
export async function listen(server: http.Server, port?: number): Promise<string> {
  for (let next = port ?? USUAL_PORT; !server.listening; next++) {
    const error = await new Promise<NodeJS.ErrnoException | undefined>((resolve) => {
      server.removeAllListeners('error').once('error', resolve);
      server.listen(next, '127.0.0.1', () => resolve(undefined));
    });
    const busy = error?.code === 'EADDRINUSE';
    if (error && !(busy && port === undefined && next < USUAL_PORT + 8))
      throw new Refusal(
        `port ${next} is ${busy ? 'busy' : 'not allowed'}; choose another with --port`,
      );
    if (!error && port === undefined && next !== USUAL_PORT)
      console.log(`Port ${USUAL_PORT} is busy, so this uses ${next}.`);
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
