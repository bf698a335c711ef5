// What a game is made of, as far as a replay needs to know.
import type { StoryLine, StoryOption, Value } from '../story/types.js';

/** A line or an option. An edit of its words may keep its id, and a renamed node keeps its words. */
export interface Words {
  id: string;
  text: string;
}

export interface Button {
  id?: string;
  label: string;
  action?: string;
  /** How many that are just the same come before it. */
  twin: number;
}

export interface Choice {
  kind: 'choose';
  index: number;
  among: Words[];
}

/** In these two, `at` is the line that was in view. */
export interface Press {
  kind: 'press';
  button: Button;
  /** It is on a page of the menu, and not on the stage. */
  inMenu?: boolean;
  at?: Words;
}

export interface Setting {
  kind: 'set';
  name: string;
  value: Value;
  at?: Words;
}

/** An entry of a path: an option, which `id` may single out, or a button, which `action` does. A
 * button is pressed at the next wait, or `after` so many lines. */
export interface Named {
  kind: 'named';
  text: string;
  id?: string;
  action?: string;
  after?: number;
}

export type Move = Choice | Press | Setting | Named | { kind: 'answer'; value: Value };

export type Happening = Move | { kind: 'read'; id: string };

/** `mark` sets it apart from every other step of any game. */
export type Step = Happening & { mark: number };

/** A game, from its title screen on. */
export interface Trail {
  seed: number;
  /** The stored records of the persistent variables, as it began. */
  records?: unknown[];
  steps: Step[];
  /** It went on from a save whose own trail is not known, so it cannot be replayed. */
  adrift?: boolean;
}

export const anchorOf = (move: Happening): Words | undefined =>
  'at' in move ? move.at : undefined;

export const movesOf = ({ steps }: Trail): Move[] => steps.filter((step) => step.kind !== 'read');

/** The ids of the lines that have been read since the game last waited for a move. */
export function lastLines(steps: Happening[]): string[] {
  let ids: string[] = [];
  for (const step of steps)
    if (step.kind === 'read') ids.push(step.id);
    else if (!anchorOf(step)) ids = [];
  return ids;
}

export const wordsOf = ({ id, text, label }: StoryLine | StoryOption): Words => ({
  id,
  text: label?.text ?? text,
});

export const isSame = (one: Words, other: Words): boolean =>
  one.id === other.id || one.text === other.text;
