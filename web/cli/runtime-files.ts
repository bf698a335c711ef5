// Which of Butai's own files a site has: no more than its project can use.
import fs from 'node:fs';
import type { Project } from '../generated/definitions.js';
import { copyOf, type Entry } from './entry.js';
import { stockModuleOf, wordFilesOf } from './hints.js';
import type { OwnModule } from './module.js';
import { inPackage, playerFiles } from './package.js';

export interface Uses {
  project: Project;
  module: OwnModule | undefined;
  /** The text of its scripts; undefined if no script is ever run. */
  scripts: string[] | undefined;
  /** Its story is compiled ahead. */
  isCompiled: boolean;
}

const OF_STORY_MODULE = /^butai-story\b/;
const OF_SCENES_MODULE = /^butai(\.wasm|-(actions|late)\.js)$/;

/** With no script and nothing left to compile, a smaller module does. */
export const isLean = ({ scripts, isCompiled }: Uses): boolean => isCompiled && !scripts;

/** A script that compiles Yarn with the class Story does so on butai-story.wasm. */
function isNeeded(name: string, { project, module, scripts }: Uses): boolean {
  const stock = stockModuleOf(project, module);
  if (name.startsWith('butai-words-')) return wordFilesOf(project).includes(name);
  if (scripts && !module) return true;
  if (OF_SCENES_MODULE.test(name)) return stock === 'butai.wasm';
  if (name === 'butai-story-load.js' && module) return true; // for its thumbnails
  if (!OF_STORY_MODULE.test(name)) return true;
  return stock === 'butai-story.wasm' || !!scripts?.some((text) => /\bStory\b/.test(text));
}

export function runtimeFiles(uses: Uses): Entry[] {
  const files = ['site.js', 'butai-offline.js', 'butai-opening.js', ...playerFiles()]
    .filter((name) => name !== 'shell.js' && isNeeded(name, uses))
    .map((name) => copyOf(inPackage(`dist/${name}`), name));
  if (!isLean(uses)) return files;
  const lean = fs.readdirSync(inPackage('dist/lean'));
  return [
    ...files.filter(({ path }) => !OF_STORY_MODULE.test(path)),
    ...lean.map((name) => copyOf(inPackage(`dist/lean/${name}`), name)),
  ];
}
