// Imports butai.js. The shell is a classic script that does not depend on it, so that it can still
// speak when that file fails, or the page was opened as a file.
import { showsScenes, TOO_OLD } from '../browsers.js';

type Engine = typeof import('../index.js');

const DEADLINE = 30_000;

const script = document.currentScript as HTMLScriptElement | null;
const url = new URL('butai.js', script?.src ?? location.href).href;
let engine: Engine | undefined;
let tried = false;

const failure = (code: string, reason: string) =>
  Object.assign(new Error(`${url}: ${reason}`), { code });

/** An import does not say why it failed. A plain request does, by throwing. */
async function probe(signal: AbortSignal): Promise<void> {
  if (location.protocol === 'file:')
    throw failure(
      'invalid',
      "browsers run no modules from a file; serve the folder, as 'butai dev' does",
    );
  const { ok, status, headers } = await fetch(url, { cache: 'reload', signal }).catch(() => {
    throw failure('network', 'no answer from the server; check the connection');
  });
  const type = headers.get('content-type') ?? 'nothing';
  if (!ok)
    throw failure(status < 500 ? 'not-found' : 'network', `the server answered HTTP ${status}`);
  if (!/(java|ecma)script/.test(type))
    throw failure('not-found', `it came as ${type}; upload it, and serve it as JavaScript`);
}

async function load(signal: AbortSignal): Promise<Engine> {
  if (tried) {
    // The browser remembers the failed import for as long as the page lasts.
    await probe(signal);
    location.reload();
    return new Promise(() => undefined);
  }
  tried = true;
  return import('../index.js').catch(async (cause: unknown) => {
    await probe(signal);
    throw cause;
  });
}

export async function importEngine(signal: AbortSignal): Promise<Engine> {
  if (engine) return engine;
  if (!showsScenes()) throw new Error(TOO_OLD); // it may not even parse the file
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, DEADLINE, failure('timeout', 'it did not arrive in time'));
  });
  return (engine = await Promise.race([load(signal), late]).finally(() => clearTimeout(timer)));
}
