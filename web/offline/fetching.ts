// Fetches what the kept copy lacks of this build. What has come stays, so a download that was cut
// short goes on from there.
import { buildOf } from '../site/build.js';
import { type Kept, type Listed, PAGE } from './kept.js';

const AT_ONCE = 4;
/** A download that has had no byte for so long is given up. */
const SILENCE = 20_000;

export class NoRoom extends Error {}

export const sizeOf = (files: Listed[]): number => files.reduce((sum, [, size]) => sum + size, 0);

export async function lacking(kept: Kept, files: Listed[]): Promise<Listed[]> {
  const keys = (await caches.has(kept.name)) ? await (await caches.open(kept.name)).keys() : [];
  const stored = new Set(keys.map(({ url }) => url));
  return files.filter(([, , digest]) => {
    const isLacking = !stored.has(kept.keyOf(digest));
    stored.add(kept.keyOf(digest)); // as two files may be alike
    return isLacking;
  });
}

/** A host may answer for a file that is gone with a page, and for the page with a newer one. */
async function isOwn(response: Response, [address, , digest]: Listed): Promise<boolean> {
  if (address === PAGE) return buildOf(await response.clone().text()) === digest;
  const isPage = response.headers.get('content-type')?.includes('html');
  return response.ok && (!isPage || /\.html?$/.test(address));
}

async function keep(cache: Cache, kept: Kept, file: Listed, heard: (bytes: number) => void) {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(), SILENCE);
  let timer = watch();
  try {
    const url = file[0] === PAGE ? location.href : kept.root + file[0];
    const response = await fetch(url, { signal: abort.signal, priority: 'low' });
    if (!(await isOwn(response, file))) throw new Error(`${url} is not there`);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, out) {
        clearTimeout(timer);
        timer = watch();
        heard(piece.length);
        out.enqueue(piece);
      },
    });
    // The body is no longer as it travelled.
    const headers = new Headers(response.headers);
    for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
    const body = response.body?.pipeThrough(counted);
    await cache.put(kept.keyOf(file[2]), new Response(body, { headers }));
  } finally {
    clearTimeout(timer);
  }
}

/** `heard` gets the bytes that have come so far. It rejects with NoRoom, or as a request has. */
export async function keepAll(kept: Kept, files: Listed[], heard: (bytes: number) => void) {
  const missing = await lacking(kept, files);
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (sizeOf(missing) > quota - usage) throw new NoRoom();

  const cache = await caches.open(kept.name);
  let received = sizeOf(files) - sizeOf(missing);
  const work = async () => {
    for (let file; (file = missing.shift());)
      await keep(cache, kept, file, (bytes) => heard((received += bytes)));
  };
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const result of results)
    if (result.status === 'rejected')
      throw (result.reason as Error).name === 'QuotaExceededError' ? new NoRoom() : result.reason;

  await cache.put(kept.keyOf('list'), new Response(JSON.stringify(files)));
  const used = new Set(
    ['list', 'wanted', ...files.map(([, , digest]) => digest)].map((name) => kept.keyOf(name)),
  );
  for (const key of await cache.keys()) if (!used.has(key.url)) await cache.delete(key);
}
