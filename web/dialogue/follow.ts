import type { Effects } from '../generated/effects.js';
import type { Runtime } from '../runtime/runtime.js';

/** Calls `then` each time that an effect's own handler has run. */
export function follow<Code extends keyof Effects>(
  runtime: Runtime,
  effect: Code,
  then: (...fields: Parameters<Effects[Code]>) => unknown,
): void {
  const handlers = runtime.handlers as Record<number, typeof then>;
  const handler = handlers[effect];
  handlers[effect] = (...fields) => {
    handler?.(...fields);
    then(...fields);
  };
}
