// butai-worker.js, the service worker of a site with `offline`. It stores nothing itself.
//
// It asks the server first for the page, and a new one takes over at once. So neither an old copy nor a
// faulty worker can outlast the next build.
import { Kept, PAGE } from './kept.js';

interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A connection that is there in name only must not keep the player from the copy. */
const PAGE_PATIENCE = 4000;

const kept = new Kept(self.registration.scope);
/** The digests, by URL. */
let files: Promise<Map<string, string>> | undefined;

async function readFiles(): Promise<Map<string, string>> {
  const list = (await kept.list()) ?? [];
  return new Map(list.map(([address, , digest]) => [normal(kept.root + address), digest]));
}

/** A script or a sheet may escape less of a name than the engine does, or add a query. */
function normal(url: string): string {
  const { pathname } = new URL(url);
  return decodeURIComponent(pathname.replace(/%(?![\da-f]{2})/gi, '%25'));
}

async function copyOf(url: string): Promise<Response | undefined> {
  try {
    const digest = (await (files ??= readFiles())).get(normal(url));
    return digest ? await kept.get(digest) : undefined;
  } catch {
    return undefined;
  }
}

/** Long sounds and videos are read a piece at a time. */
async function pieceOf(whole: Response, range: string | null): Promise<Response> {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range ?? '') ?? [];
  if (!from) return whole;
  const blob = await whole.blob();
  const [start, end] = [Number(from), Math.min(to ? Number(to) + 1 : Infinity, blob.size)];
  if (start >= end) return new Response(null, { status: 416 });
  return new Response(blob.slice(start, end, blob.type), {
    status: 206,
    headers: { 'content-range': `bytes ${start}-${end - 1}/${blob.size}` },
  });
}

async function serveFile(request: Request): Promise<Response> {
  const copy = await copyOf(request.url);
  return copy ? pieceOf(copy, request.headers.get('range')) : fetch(request);
}

async function servePage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_PATIENCE));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 400) return answer;
  return (await copyOf(kept.root + PAGE)) ?? fresh;
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', () => (files = undefined));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url = ''] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !url.startsWith(kept.root)) return;
  const isPage = url === kept.root || url === kept.root + PAGE;
  if (!isPage) event.respondWith(serveFile(request));
  else if (request.mode === 'navigate') event.respondWith(servePage(request));
});
