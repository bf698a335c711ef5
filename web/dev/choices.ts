// Finds a choice that was made, among the options that an edited story offers.
import type { StoryOption } from '../story/types.js';
import { type Choice, isSame, type Named, type Words, wordsOf } from './steps.js';

const chosenIn = ({ among, index }: Choice) => among[index] as Words;

export const textOfChoice = (choice: Choice): string => chosenIn(choice).text;

/** Whether any of the options is one of those that the choice was made among. */
export const isOfferedAgain = ({ among }: Choice, options: StoryOption[]): boolean =>
  options.some((option) => among.some((old) => isSame(old, wordsOf(option))));

const pairsIn = (text: string) =>
  new Set([...text.toLowerCase().matchAll(/(?=(..))/gsu)].map(([, pair]) => pair));

/** The share of their pairs of letters that two texts have in common. */
function likeness(a: string, b: string): number {
  const [ours, theirs] = [pairsIn(a), pairsIn(b)];
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  return shared && (2 * shared) / (ours.size + theirs.size);
}

/** Two options that are less alike than this owe it to chance. */
const ALIKE = 0.4;

/** Of the options that are new, the one most like it, or else the one in its place. */
function findReworded(choice: Choice, now: Words[]): Found | undefined {
  const fresh = [...now.entries()]
    .filter(([, words]) => !choice.among.some((old) => isSame(old, words)))
    .map(([index, { text }]) => ({ index, share: likeness(textOfChoice(choice), text) }))
    .sort((a, b) => b.share - a.share);
  const index =
    fresh.find(({ share }) => share >= ALIKE)?.index ??
    fresh.find((it) => it.index === choice.index && now.length === choice.among.length)?.index;
  return index === undefined ? undefined : { index, isGuess: fresh.length > 1 };
}

export interface Found {
  index: number;
  /** Another option might as well be the one. */
  isGuess?: boolean;
}

/** Nothing if it is closed or gone. */
export function findChoice(choice: Choice, options: StoryOption[]): Found | undefined {
  const { id, text } = chosenIn(choice);
  const now = options.map(wordsOf);
  const index = [
    now.findIndex((words) => words.id === id),
    now[choice.index]?.text === text ? choice.index : -1,
    now.findIndex((words) => words.text === text),
  ].find((index) => index >= 0);
  const found = index === undefined ? findReworded(choice, now) : { index };
  return found && options[found.index]?.enabled ? found : undefined;
}

export const findNamedOption = ({ text, id, action }: Named, options: StoryOption[]): number =>
  options.findIndex(
    (option) =>
      !action && option.enabled && wordsOf(option).text === text && (!id || option.id === id),
  );
