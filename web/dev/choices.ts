// Finds a choice that was made, among the options that an edited story offers.
import type { StoryOption } from '../story/types.js';
import { type Choice, isSame, type Named, type Words, wordsOf } from './steps.js';

const chosenIn = ({ among, index }: Choice) => among[index] as Words;

export const textOfChoice = (choice: Choice): string => chosenIn(choice).text;

/** Whether any of the options is one of those that the choice was made among. */
export const isOfferedAgain = ({ among }: Choice, options: StoryOption[]): boolean =>
  options.some((option) => among.some((old) => isSame(old, wordsOf(option))));

/** Gives -1 if it is closed or gone. An option that is new, where it was, is the same reworded. */
export function findChoice(choice: Choice, options: StoryOption[]): number {
  const { id, text } = chosenIn(choice);
  const now = options.map(wordsOf);
  const isNew = (words: Words) => !choice.among.some((old) => isSame(old, words));
  const found = [
    now.findIndex((words) => words.id === id),
    now[choice.index]?.text === text ? choice.index : -1,
    now.findIndex((words) => words.text === text),
    now.findIndex(
      (words, i) => i === choice.index && isNew(words) && now.length === choice.among.length,
    ),
  ].find((index) => index >= 0);
  return found !== undefined && options[found]?.enabled ? found : -1;
}

export const findNamedOption = ({ text, id, action }: Named, options: StoryOption[]): number =>
  options.findIndex(
    (option) =>
      !action && option.enabled && wordsOf(option).text === text && (!id || option.id === id),
  );
