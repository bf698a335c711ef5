import type { Project } from '../generated/definitions.js';

/** The file that start() will ask for first, unless the project holds that scene itself. The core
 * has yet to check the project, so this is a guess. */
export function firstScene({ splash, start, scenes }: Partial<Project>): string | undefined {
  const name = splash?.[0] ?? start;
  return typeof name === 'string' && !scenes?.[name] ? `scenes/${name}.json` : undefined;
}
