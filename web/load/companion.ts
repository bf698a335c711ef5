// The engine's own files that load on first use.
import { ButaiError } from '../error.js';

/** A load that has taken this long is not shared with a new caller, as it may never end. */
const STALE_AFTER = 5000;
const DEADLINE = 10_000;

const loads = new Map<string, Promise<unknown>>();
const arrived = new Set<string>();
const tries = new Map<string, number>();

/** Loads once for all callers, but neither remembers a failure nor waits for ever on one try. */
export function shared<Result>(key: string, load: (tried: number) => Promise<Result>) {
  const known = loads.get(key) as Promise<Result> | undefined;
  if (known) return known;
  const tried = tries.get(key) ?? 0;
  const promise = load(tried);
  const forget = () => loads.get(key) === promise && loads.delete(key);
  const timer = setTimeout(forget, STALE_AFTER);
  tries.set(key, tried + 1);
  loads.set(key, promise);
  promise
    .then(() => {
      loads.set(key, promise);
      arrived.add(key);
    }, forget)
    .finally(() => clearTimeout(timer));
  return promise;
}

/** If this load is under way, its next caller makes a new request. */
export function abandon(key: string): void {
  if (!arrived.has(key)) loads.delete(key);
}

/** Browsers remember a failed import, and wait on one that hangs, so each new try needs a URL of its
 * own. */
export const importAnew = (url: string, tried: number): Promise<unknown> =>
  import(tried ? `${url}${url.includes('?') ? '&' : '?'}retry=${tried}` : url);

/** `load` imports `file` by a literal path, which a bundler follows. Without one, the file is
 * beside this one. */
export function companion<Module>(file: string, load: () => Promise<Module>): Promise<Module> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Module>((resolve, reject) => {
    const fail = (code: 'network' | 'timeout', cause?: unknown) =>
      reject(
        new ButaiError(
          code,
          `${file}: could not be loaded; check the connection, and that it is beside butai.js`,
          { cause },
        ),
      );
    timer = setTimeout(fail, DEADLINE, 'timeout');
    shared(file, (tried) =>
      tried ? Promise.any([load(), importAnew(`./${file}`, tried) as Promise<Module>]) : load(),
    ).then(resolve, (cause) => fail('network', cause));
  }).finally(() => clearTimeout(timer));
}
