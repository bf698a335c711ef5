// Moves to a module's late parts the texts and the constant tables that only they use. Each keeps its
// address: the first part has zeros there, and a late part writes over them as it joins.
import { dataOf, ofKind, segmentOf } from './binaryen.js';
import type { Cut } from './split.js';

/** In the linker's map: the address and the size of each string literal and table, and its name. */
const CONSTANT = /^ +(\w+) +\w+ +(\w+) +.*:\(\.rodata\.(.+)\)$/gm;
/** Code may reach a table from so many bytes before it, as in `names[code - 1]`. */
const LEAD = 64;

interface Constant {
  start: number;
  end: number;
  isText: boolean;
}

const hex = (digits = '') => parseInt(digits, 16);

const range = (start: number, end: number) =>
  Array.from({ length: end - start }, (_, index) => start + index);

/** Whatever in some code might be an address. */
const numbersIn = (items: string[]): number[] =>
  ofKind(items, 'func')
    .join()
    .match(/(?<=i32\.const |offset=)\d+/g)
    ?.map(Number) ?? [];

const constantsOf = (map: string): Constant[] =>
  [...map.matchAll(CONSTANT)].map(([, start, size, name = '']) => {
    const isText = name.startsWith('.L.str');
    return { start: hex(start), end: hex(start) + hex(size), isText };
  });

/** The runs of addresses that follow one another, each as its first and the one after its last. */
function runsOf(addresses: number[]): [start: number, end: number][] {
  const runs: [number, number][] = [];
  for (const at of addresses.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === at) last[1]++;
    else runs.push([at, at + 1]);
  }
  return runs;
}

/** `deferred` has, for each late part, texts that it takes along though the first has a use for them.
 * Until then they read as empty. */
export function withLateData(cut: Cut, map: string, deferred: Set<string>[]): Cut {
  const { first, late } = cut;
  const { address, bytes } = dataOf(first);
  const memory = Buffer.concat([Buffer.alloc(address), bytes, Buffer.alloc(LEAD)]);
  const constants = constantsOf(map);
  const owners = new Map(
    constants.flatMap((one) => range(one.start, one.end).map((at) => [at, one] as const)),
  );
  const wordAt = (at: number) => memory.readUInt32LE(Math.min(at, memory.length - 4));

  /** The addresses that some pointers lead to. */
  function reached(pointers: number[]): Set<number> {
    const found = new Set<number>();
    for (const pointer of pointers) {
      const constant = owners.get(pointer);
      if (!constant || found.has(pointer)) continue;
      for (const at of range(constant.start, constant.end)) {
        found.add(at);
        if (!constant.isText && at % 4 === 0) pointers.push(wordAt(at));
      }
    }
    return found;
  }

  function usedBy(items: string[]): number[] {
    const numbers = [...new Set(numbersIn(items))];
    const isLed = ({ start, isText }: Constant) =>
      !isText && numbers.some((number) => number < start && number >= start - LEAD);
    return [...numbers, ...constants.filter(isLed).map(({ start }) => start)];
  }

  const startsOf = (texts?: Set<string>) =>
    constants
      .filter(({ start, end }) => texts?.has(memory.toString('latin1', start, end - 1)))
      .map(({ start }) => start);
  const given = new Set(deferred.flatMap(startsOf));
  const elsewhere = range(address, address + bytes.length).filter((at) => !owners.has(at));
  const kept = reached([
    ...usedBy(first).filter((at) => !given.has(at)),
    ...elsewhere.filter((at) => at % 4 === 0).map(wordAt),
  ]);
  const moved = late.map((items, index) => {
    const used = reached([...usedBy(items), ...startsOf(deferred[index])]);
    return runsOf([...used].filter((at) => !kept.has(at)));
  });
  const segments = moved.map((runs) =>
    runs.map(([start, end]) => segmentOf(start, memory.subarray(start, end))),
  );
  for (const [start, end] of moved.flat()) bytes.fill(0, start - address, end - address);
  return {
    ...cut,
    first: [...first.filter((item) => !item.startsWith('(data ')), segmentOf(address, bytes)],
    late: late.map((items, index) => [...items, ...(segments[index] ?? [])]),
  };
}
