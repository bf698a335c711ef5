// Listens in on what passes between the glue and the core, which neither needs to know of.
import type { Call, Calls } from '../generated/calls.js';
import type { Effects } from '../generated/effects.js';
import type { Runtime } from '../runtime/runtime.js';

/** `hear` runs before each such call reaches the core, and may change its list of arguments. */
export function beforeCall<Code extends Call>(
  { wasm }: Runtime,
  code: Code,
  hear: (args: Parameters<Calls[Code]>) => unknown,
): void {
  const call = wasm.call.bind(wasm);
  wasm.call = (made, args, ...rest) => {
    if (made === (code as number)) hear(args as Parameters<Calls[Code]>);
    return call(made, args, ...rest);
  };
}

/** `hear` runs before each such effect's own handler, and takes its place by returning true. */
export function beforeEffect<Code extends keyof Effects>(
  runtime: Runtime,
  code: Code,
  hear: (...fields: Parameters<Effects[Code]>) => unknown,
): void {
  const handlers = runtime.handlers as Record<number, typeof hear>;
  const handler = handlers[code];
  handlers[code] = (...fields) => hear(...fields) === true || handler?.(...fields);
}
