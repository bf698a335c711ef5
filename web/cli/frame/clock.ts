// A clock for the thread that draws a first frame. It stands still, so what is drawn does not depend
// on how fast the machine is, and whatever takes time never happens.

/** An engine that asks for more is moving something, and would never be at rest. */
const MOST_FRAMES = 50;

/** Sets the globals of this thread. Gives a function that resolves once it has nothing more to do. */
export function stopTheClock(): () => Promise<unknown> {
  let frames = 0;
  performance.now = () => 0;
  Object.assign(globalThis, {
    setTimeout: (run: () => void, delay = 0, ...args: []) =>
      delay > 0 ? undefined : setImmediate(run, ...args),
    clearTimeout: clearImmediate,
    requestAnimationFrame: (run: (now: number) => void) =>
      ++frames > MOST_FRAMES ? undefined : setImmediate(run, 0),
    cancelAnimationFrame: clearImmediate,
  });
  return () => new Promise((resolve) => setImmediate(() => process.once('beforeExit', resolve)));
}
