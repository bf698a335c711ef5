// Moves to a module's late parts the messages that only their functions use. Each keeps its address:
// the first part has zeros there, and a late part writes over them as it joins.
import { dataOf, ofKind, segmentOf } from './binaryen.js';
import type { Cut } from './split.js';

/** In the linker's map, the address and the size of its pool of string literals. */
const POOL = /^ +(\w+) +\w+ +(\w+) +<internal>:\(\.rodata\)$/m;
/** Code may reach a table of letters from outside it, as in `digits[c - '0']`, but not a phrase. */
const PHRASE = /[ "]/;

const numbersIn = (functions: string[]): Set<number> =>
  new Set(
    functions
      .join()
      .match(/(?<=i32\.const |offset=)\d+/g)
      ?.map(Number),
  );

/** Whatever might be a pointer. */
function wordsIn(bytes: Buffer): number[] {
  return Array.from({ length: bytes.length - 3 }, (_, at) => bytes.readUInt32LE(at));
}

export function withLateTexts({ first, late }: Cut, map: string): Cut {
  const [, start = NaN, size = NaN] = POOL.exec(map)?.map((hex) => parseInt(hex, 16)) ?? [];
  const { address, bytes } = dataOf(first);
  if (!(start >= address)) throw new Error("the linker's map has no pool of strings");
  const usedFirst = new Set([...numbersIn(ofKind(first, 'func')), ...wordsIn(bytes)]);
  const parts = late.map((items) => ({
    items: [...items],
    used: numbersIn(ofKind(items, 'func')),
  }));

  const pool = bytes.subarray(start - address, start - address + size);
  for (const { 0: text, index } of pool.toString('latin1').matchAll(/[^\0]+/g)) {
    // The linker lets one string be the end of another, and that end may have to stay.
    const places = Array.from({ length: text.length }, (_, at) => start + index + at);
    const kept = places.findIndex((at) => usedFirst.has(at));
    const head = kept < 0 ? text : text.slice(0, kept);
    if (!parts.some(({ used }) => used.has(start + index)) || !PHRASE.test(head)) continue;
    for (const { items, used } of parts)
      if (places.slice(0, head.length).some((at) => used.has(at)))
        items.push(segmentOf(start + index, Buffer.from(head, 'latin1')));
    pool.fill(0, index, index + head.length);
  }
  return {
    first: [...first.filter((item) => !item.startsWith('(data ')), segmentOf(address, bytes)],
    late: parts.map(({ items }) => items),
  };
}
