// Joins a late part to the module that scripts/split.ts cut it from. A part travels as JavaScript so
// that a bundler takes it along, wherever the page keeps its modules. Each is this file, with its
// own bytes.

/** In base64. The build writes it in. */
declare const LATE_PART: string;

/** Shared by all of a page's managers, even those that ask at once. */
let compiled: Promise<WebAssembly.Module> | undefined;

/** Gives an instance the functions of the part. It rejects if the instance is of another build. */
export async function link(exports: object): Promise<void> {
  compiled ??= WebAssembly.compile(Uint8Array.from(atob(LATE_PART), (byte) => byte.charCodeAt(0)));
  const first = exports as WebAssembly.ModuleImports;
  const table = Object.values(first).find((value) => value instanceof WebAssembly.Table);
  const slot = new Proxy({}, { get: (_, index): unknown => table?.get(Number(index)) });
  await WebAssembly.instantiate(await compiled, { first, slot });
}
