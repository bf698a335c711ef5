// Starts butai-tools.wasm, which does the commands' thinking.
import fs from 'node:fs';
import type { Tool, Tools } from '../generated/tools.js';
import { Instance } from '../wasm/instance.js';
import { inPackage } from './package.js';

export type Ask = <Code extends Tool>(
  code: Code,
  args: Parameters<Tools[Code]>,
  bytes?: Uint8Array,
) => ReturnType<Tools[Code]>;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Gives what calls a new instance. */
export async function openTools(): Promise<Ask> {
  compiled ??= WebAssembly.compile(fs.readFileSync(inPackage('dist/butai-tools.wasm')));
  const wasm = await Instance.create(await compiled);
  return (code, args, bytes) => wasm.call(code, args, bytes) as ReturnType<Tools[typeof code]>;
}
