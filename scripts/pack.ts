// Lays a module out so that it compresses better. What it does is unchanged.
// Binaryen has no pass for any of this, so it is done on the module's text.
import { calledBy, dataOf, nameOf, ofKind, segmentOf } from './binaryen.js';
import type { Cut } from './split.js';

/** A function whose index is less than 128 takes one byte to call. A few are imports. */
const SHORT_CALLS = 126;

/** Runs of zeros cost less than the address and the length of each segment. */
function joined(items: string[]): string {
  const { address, bytes } = dataOf(items);
  return segmentOf(address, bytes);
}

/** Each instruction, and each pair that follow one another. Labels take no bytes. */
function phrasesOf(code: string): Set<string> {
  const instructions = code.match(/(?<=\().*/g) ?? [];
  const phrases = instructions.flatMap((one, at) => [one, one + instructions[at + 1]]);
  return new Set(phrases.map((phrase) => phrase.replace(/\$label\S+/g, '')));
}

function likeness(a: Set<string>, b: Set<string>): number {
  if (a.size > b.size) return likeness(b, a);
  let shared = 0;
  for (const phrase of a) if (b.has(phrase)) shared++;
  return shared / Math.sqrt(a.size * b.size + 1);
}

/** What it adds to the likeness of two functions, as the list of types then has a run. */
const SAME_TYPE = 0.15;
/** What the likeness to each of the last few functions counts for, the nearest first. */
const NEARNESS = [1, 0.5, 0.3, 0.2];

const typeOf = (code: string) => code.slice(0, code.indexOf('\n')).replace(/\$\S+/g, '');

/** Follows the last few functions with the one that is most like them, since a near repeat is the cheapest. */
function byLikeness(functions: string[]): string[] {
  const left = new Set(
    functions.map((code) => ({
      code,
      phrases: phrasesOf(code),
      type: typeOf(code),
      likenesses: [] as number[],
      score: 0,
    })),
  );
  const placed: string[] = [];
  while (left.size) {
    const next = [...left].reduce((best, other) => (other.score > best.score ? other : best));
    left.delete(next);
    placed.push(next.code);
    for (const one of left) {
      one.likenesses = [likeness(one.phrases, next.phrases), ...one.likenesses].slice(
        0,
        NEARNESS.length,
      );
      const near = one.likenesses.reduce((sum, it, at) => sum + it * (NEARNESS[at] ?? 0), 0);
      one.score = near + (one.type === next.type ? SAME_TYPE : 0);
    }
  }
  return placed;
}

function ordered(functions: string[]): string[] {
  const calls = new Map<string, number>();
  for (const name of functions.flatMap(calledBy)) calls.set(name, (calls.get(name) ?? 0) + 1);
  const callsOf = (code: string) => calls.get(nameOf(code)) ?? 0;
  const byCalls = functions.toSorted((a, b) => callsOf(b) - callsOf(a));
  return [byCalls.slice(0, SHORT_CALLS), byCalls.slice(SHORT_CALLS)].flatMap(byLikeness);
}

/** Puts the slots that may move in the order of their functions. */
function withSlotsSorted({ first, late, fixedSlots }: Cut): Cut {
  const order = ofKind(first, 'func').map(nameOf);
  const [, slots = ''] = /\(i32\.const 1\) (.*)\)/s.exec(ofKind(first, 'elem').join()) ?? [];
  const all = [...slots.split(' ').entries()];
  const free = all.splice(fixedSlots).sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b));
  all.push(...free);
  const moved = (slot: string) => all.findIndex(([was]) => was + 1 === Number(slot)) + 1;
  const elem = `(elem (i32.const 1) ${all.map(([, name]) => name).join(' ')})`;
  return {
    fixedSlots,
    first: first.map((item) => (item.startsWith('(elem ') ? elem : item)),
    late: late.map((items) =>
      items.map((item) => item.replace(/(?<=^\(import "slot" ")\d+/, (slot) => `${moved(slot)}`)),
    ),
  };
}

/** Lays out the first part anew. */
export function packed(cut: Cut): Cut {
  const rest = cut.first.filter((item) => !/^\((data|func) /.test(item));
  const first = [...rest, joined(cut.first), ...ordered(ofKind(cut.first, 'func'))];
  return withSlotsSorted({ ...cut, first });
}
