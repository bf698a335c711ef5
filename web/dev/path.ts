// The way to a finding of `butai test`, as `--at` and `?at=` take it.
import type { Move } from './steps.js';

export interface Path {
  seed?: number;
  moves: Move[];
}

export const NOT_A_PATH = `takes a JSON list as 'butai test' prints it, such as '["Begin", "Stay here"]'`;

const isAbsentOr = (type: string, value: unknown) => value === undefined || typeof value === type;

function moveOf(entry: unknown): Move | undefined {
  if (typeof entry === 'string') return { kind: 'named', text: entry };
  const { answer, text, id, action, after } = (entry ?? {}) as Record<string, unknown>;
  if (typeof answer === 'string' || typeof answer === 'number')
    return { kind: 'answer', value: answer };
  const isSound =
    typeof text === 'string' &&
    isAbsentOr('string', id) &&
    isAbsentOr('string', action) &&
    isAbsentOr('number', after);
  return isSound ? ({ kind: 'named', text, id, action, after } as Move) : undefined;
}

/** Undefined if the text is no such list. */
export function pathIn(json: string): Path | undefined {
  let entries: unknown;
  try {
    entries = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (!Array.isArray(entries)) return undefined;
  const first = (entries[0] as { seed?: unknown } | null)?.seed;
  const seed = typeof first === 'number' ? first >>> 0 : undefined;
  const moves = entries.slice(seed === undefined ? 0 : 1).map(moveOf);
  return moves.every((move) => !!move) ? { seed, moves } : undefined;
}
