import type { Effect } from '../generated/effects.js';
import type { Runtime } from '../runtime/runtime.js';

/** Calls `then` each time that an effect's own handler has run. */
export function follow(runtime: Runtime, effect: Effect, then: () => void): void {
  const handlers = runtime.handlers as Record<number, (...fields: unknown[]) => void>;
  const handler = handlers[effect];
  handlers[effect] = (...fields) => {
    handler?.(...fields);
    then();
  };
}
