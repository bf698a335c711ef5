// A program written against the release. Each part runs in a page of its own, and notes what it sees.
import * as dialogue from './dialogue.js';
import * as element from './element.js';
import { notes, reported } from './kit.js';
import * as scenes from './scenes.js';

export const parts = { ...scenes, ...dialogue, ...element };

export async function run(name) {
  await parts[name]();
  return { ...notes, reported: reported.map(({ message }) => message) };
}
