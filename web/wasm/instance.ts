// The only module that touches wasm memory.
import { ButaiError } from '../error.js';
import { Tag } from '../generated/tags.js';
import { type Fault, fromFault } from './fault.js';

export type Entry = (code: number, now: number, length: number, size: number) => number;

/** What src/wasm/exports.c gives every module. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  call: Entry;
}

const NO_MEMORY = 'out of memory; close other tabs, or use smaller files';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** JSON escapes half a surrogate pair, which UTF-8 cannot hold, and a C string ends at a zero. */
const unencodable = /(\\\\)|\\u(?:d[89a-f]..|0000)/g;

function encode(args: unknown[]): Uint8Array {
  try {
    const text = JSON.stringify(args);
    return encoder.encode(text.replace(unencodable, (_, kept?: string) => kept ?? '\ufffd'));
  } catch (cause) {
    const message = 'an argument is not plain data; pass only what JSON can hold';
    throw new ButaiError('invalid', message, { cause });
  }
}

function refuse(cause?: unknown): never {
  if (cause instanceof RangeError) throw new ButaiError('limit', NO_MEMORY, { cause });
  const mend = "pass Butai's own, or one from butai_add_wasm() with no printf or other I/O";
  throw new ButaiError('invalid', `that wasm module cannot run here; ${mend}`, { cause });
}

/** An instance of a Butai module, with the exports `Own` beside the common ones. */
export class Instance<Own = unknown> {
  readonly exports: Exports & Own;
  /** The arguments of the message that was last read. The next read overwrites them. */
  readonly args: unknown[] = [];
  /** The memory as 32-bit words. A call may replace it. */
  words!: Int32Array;
  /** The export that takes the calls. */
  entry: Entry;
  /** Makes the error that a call throws. */
  errorOf: (fault: Fault) => ButaiError = fromFault;
  #view!: DataView;
  #at = 0;

  /** Whether scripts/split.ts has cut it. As CMake links it, a module is whole. */
  get hasLateParts(): boolean {
    return 'sp' in this.exports;
  }

  /** `mark` is an export that tells the wanted module from any other. */
  static async create<Own>(module: WebAssembly.Module, mark = 'reserve'): Promise<Instance<Own>> {
    let grown = (): unknown => undefined;
    const env = { emscripten_notify_memory_growth: () => grown() };
    const instance = new Instance<Own>(
      await WebAssembly.instantiate(module, { env }).catch(refuse),
    );
    if (!(mark in instance.exports)) refuse();
    grown = () => {
      const { buffer } = instance.exports.memory;
      instance.#view = new DataView(buffer);
      instance.words = new Int32Array(buffer);
    };
    grown();
    instance.exports._initialize();
    return instance;
  }

  private constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as unknown as Exports & Own;
    this.entry = this.exports.call;
  }

  /** Makes a call and returns its value, or throws its error. */
  call(code: number, args: unknown[], bytes?: Uint8Array, now = 0): unknown {
    const text = encode(args);
    const size = bytes?.length ?? 0;
    const at = this.exports.reserve(text.length + 1 + size);
    if (!at) throw new ButaiError('limit', NO_MEMORY);
    const memory = new Uint8Array(this.#view.buffer);
    memory.set(text, at);
    if (bytes) memory.set(bytes, at + text.length + 1);
    if (this.read(this.entry(code, now, text.length, size)))
      throw this.errorOf(this.args[0] as Fault);
    return this.args[0];
  }

  /** Reads the message at an address into `args`, and returns its code. */
  read(address: number): number {
    const { args } = this;
    this.#at = address + 1;
    let count = 0;
    while (this.#more()) args[count++] = this.#value();
    // Shortening the array would free its store, and every frame would allocate a new one.
    args.fill(undefined, count);
    return this.#view.getUint8(address);
  }

  #more(): boolean {
    if (this.#view.getUint8(this.#at) !== Tag.End) return true;
    this.#at++;
    return false;
  }

  #value(): unknown {
    const view = this.#view;
    const tag: Tag = view.getUint8(this.#at++);
    if (tag === Tag.Number) return view.getFloat64((this.#at += 8) - 8, true);
    if (tag === Tag.Text) {
      const length = view.getUint32(this.#at, true);
      this.#at += 4 + length;
      return decoder.decode(new Uint8Array(view.buffer, this.#at - length, length));
    }
    if (tag < Tag.Number) return tag === Tag.None ? null : tag === Tag.Yes;
    const items: unknown[] = [];
    while (this.#more())
      items.push(tag === Tag.Map ? [this.#value(), this.#value()] : this.#value());
    return tag === Tag.Map ? Object.fromEntries(items as [string, unknown][]) : items;
  }
}
