import { Call } from '../generated/calls.js';
import type { Hook } from '../generated/hooks.js';
import { fromFault } from '../wasm/fault.js';
import { describe, type Runtime } from './runtime.js';

/** Reports what a hook threw, in the core's words, unless that hook's failure is already known. */
export function reportThrow(runtime: Runtime, id: number, hook: Hook, cause: unknown): void {
  const fault = runtime.alive && runtime.query(Call.Threw, id, hook, describe(cause));
  if (fault) runtime.report(fromFault(fault, cause));
}
