import { ButaiError } from '../error.js';
import { PATIENCE } from '../runtime/promises.js';
import type { Runtime } from '../runtime/runtime.js';

/** Runs a function of the page's that nothing waits for, and reports it if it throws or never ends. */
export function watch(runtime: Runtime, what: string, run: () => unknown): void {
  const pending = runtime.guard(what, run);
  if (!pending) return;
  const message = `${what} has been pending for 10 s; have it do its work at once`;
  const tell = () => runtime.alive && runtime.report(new ButaiError('timeout', message));
  const timer = setTimeout(tell, PATIENCE);
  void pending.then(() => clearTimeout(timer));
}
