/** The milliseconds for which the page's own code may be pending before that is reported. */
export const PATIENCE = 10_000;

/** Waits for a promise to settle either way, but no longer than so many milliseconds. */
export const atMost = (milliseconds: number, promise: Promise<unknown>) =>
  new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    const done = () => resolve(clearTimeout(timer));
    promise.then(done, done);
  });

/** Remembers what `load` gives, but not a failure. */
export function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let promise: Promise<Result> | undefined;
  return () =>
    (promise ??= load().catch((error: unknown) => {
      promise = undefined;
      throw error;
    }));
}

/** Marks a promise that stays pending when its work is cancelled. */
export const endless = { endless: true };
