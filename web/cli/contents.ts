// Works out all that a site holds but its page: three shelves, and the project as the page has it.
import type { Project } from '../generated/definitions.js';
import { Tool } from '../generated/tools.js';
import { textOf } from '../load/encoding.js';
import { bytesOf, type Entry, Shelf, textEntry, totalOf } from './entry.js';
import type { Folder } from './folder.js';
import { optimized } from './optimize/main.js';
import { pathOf } from './optimize/writing.js';
import { RUNTIME } from './page.js';
import {
  packageRenamer,
  publishedFiles,
  SCRIPT,
  textsOf,
  withPackagesRenamed,
} from './published.js';
import { isLean, runtimeFiles, type Uses } from './runtime-files.js';
import type { Site } from './site.js';
import type { BuiltStory, Survey } from './survey.js';
import { Progress } from './terminal.js';

export interface Contents {
  /** The project's own files, Butai's, and the compiled story's. */
  files: Shelf;
  runtime: Shelf;
  story: Shelf;
  /** With each scene's pictures, the lines that have a recording, and the compiled story's paths. */
  project: Project;
  /** The text of the files that the build has put something else in place of, by their paths. */
  sources: Record<string, string>;
  /** The late parts that the story begins with. */
  code: string[];
  isScripted: boolean;
  /** Gives a text with the paths that the project's files have in the site. */
  rename(text: string): string;
}

/** What stands for the story's folder until that has its name. */
const STORY_FOLDER = 'story folder/';

function sourcePathsOf({ story, locales = {} }: Project, built: BuiltStory | null): string[] {
  const compiled = built
    ? [...(Array.isArray(story) ? story : []), ...Object.values(locales).flat()]
    : [];
  return ['project.json', ...compiled.map(pathOf)];
}

/** A script that may fetch such a file by itself has its name in it, or at least its ending. */
const isNamedIn = (scripts: string[], path: string) =>
  scripts.some((text) => text.includes(path === 'project.json' ? path : path.replace(/.*\./, '.')));

function storyFiles(built: BuiltStory | null, rename: (text: string) => string): Entry[] {
  return Object.entries(built?.files ?? {}).map(([name, content]) =>
    textEntry(name, rename(typeof content === 'string' ? content : JSON.stringify(content))),
  );
}

export async function contentsOf(folder: Folder, survey: Survey, site: Site): Promise<Contents> {
  const { module } = survey;
  const own = survey.project as Project;
  const published = publishedFiles(folder, survey, site);
  const isScripted = textsOf(published, /\.json$/).some((text) => /"script"\s*:/.test(text));
  const scripts = isScripted ? textsOf(published, SCRIPT) : undefined;
  // A module of the project's own may be of a Butai that reads no compiled story.
  const built = own.story && !own.wasm ? survey.ask(Tool.Built, [STORY_FOLDER, !scripts]) : null;
  const uses: Uses = { project: own, module, scripts, isCompiled: !!built };

  const sourcePaths = new Set(sourcePathsOf(own, built));
  const isShipped = ({ path }: Entry) => !sourcePaths.has(path) || isNamedIn(scripts ?? [], path);
  const rename = packageRenamer(published);
  const shipped = withPackagesRenamed(
    (await optimized(published, own, folder)).filter(isShipped),
    rename,
  );
  const progress = new Progress('Reading', totalOf(shipped));
  const files = await Shelf.of('files', shipped, (bytes) => progress.add(bytes));
  progress.end();
  const story = await Shelf.of('story', storyFiles(built, rename));

  const project = {
    ...own,
    ...(built && { story: built.story, locales: own.locales && built.locales }),
    pictures: survey.ask(Tool.Pictures, []),
    recordings: survey.ask(Tool.Recordings, []),
  };
  const text = rename(JSON.stringify(project)).replaceAll(
    `"${STORY_FOLDER}`,
    `"../../${story.folder}`,
  );
  return {
    files,
    story,
    runtime: await Shelf.of(RUNTIME, runtimeFiles(uses)),
    project: JSON.parse(text) as Project,
    sources: Object.fromEntries(
      published
        .filter(({ path }) => sourcePaths.has(path))
        .map((file) => [file.path, textOf(bytesOf(file))]),
    ),
    code: built ? [...(isLean(uses) ? [] : ['butai-story-chapters.js']), ...built.code] : [],
    isScripted,
    rename,
  };
}
