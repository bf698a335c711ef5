// Runs in the page: frames and timers that only the test moves.

/** Lets every promise that can settle do so. */
const settle = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    port2.postMessage(0);
  });

export function fakeClock() {
  let now = Math.ceil(performance.now());
  let serial = 1e6;
  const [painters, timers] = [new Map(), new Map()];
  performance.now = () => now;
  Object.assign(window, {
    requestAnimationFrame: (run) => (painters.set(++serial, run), serial),
    cancelAnimationFrame: (id) => painters.delete(id),
    setTimeout: (run, delay = 0) => (timers.set(++serial, { run, due: now + delay }), serial),
    clearTimeout: (id) => timers.delete(id),
  });
  return {
    /** Draws so many frames, each so many milliseconds after the last. */
    async frames(count = 1, length = 1000 / 60) {
      for (await settle(); count > 0; count--) {
        now += length;
        for (const [id, { run, due }] of [...timers]) if (due <= now && timers.delete(id)) run();
        await settle();
        for (const [id, run] of [...painters]) if (painters.delete(id)) run(now);
        await settle();
      }
    },
    wantsFrames: () => painters.size > 0,
  };
}
