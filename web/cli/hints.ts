// What a built page does for its first frame: it holds the definitions, and hints at all the rest.
import type { Project } from '../generated/definitions.js';
import { needsStory } from '../dialogue/needed.js';
import { Media } from '../generated/media.js';
import { LONGEST_KEPT, urlOf } from '../load/download.js';
import { fileOf, languageOf } from '../words/fetch.js';
import type { Contents } from './contents.js';
import type { OwnModule } from './module.js';
import { escapeMarkup } from './page.js';
import type { Need } from './survey.js';

/** What site/hints.ts fetches and decodes before the core asks for it. */
const EARLY = [Media.Scene, Media.Prefab, Media.Style, Media.Font, Media.Text, Media.Image];
/** The bytes of definitions that the page itself may hold. With the rest of it, compressed, they
 * still fit a connection's first flight. */
const ROOM_IN_PAGE = 40 << 10;

/** A key that waits for butai-layout.js, in a definition's text. */
const LAID_OUT = /"(layout|scroll|shape|hover)"\s*:/;
/** The same for butai-story-screens.js, and braces that may hold a value. */
export const BOUND = /"(if|bind)"\s*:|"(text|alt)"\s*:\s*"([^"\\]|\\.)*?\{([^"\\}]|\\.)*?[$(]/;

/** A hint is used only by a request of the same kind: a module by import(), and everything else,
 * even an image or a font, by load/request.ts. */
export function hint(url: string, media: Media): string {
  const href = `href="${escapeMarkup(url)}"`;
  if (media === Media.Script) return `<link rel="modulepreload" ${href} />`;
  const mark = EARLY.includes(media) ? ` data-butai="${escapeMarkup(url)}"` : '';
  const kind = media === Media.Image ? ' data-picture' : '';
  return `<link rel="preload" ${href} as="fetch"${mark}${kind} />`;
}

/** In JSON a `<` can only be inside a string, where it has an escape. */
export const inScript = (json: string): string => json.replaceAll('<', '\\u003c');

const held = (url: string, json: string) =>
  `<script type="application/json" data-butai="${escapeMarkup(url)}">${inScript(json)}</script>`;

/** The stock module that wasm/choose.ts may take, if any. One on another site cannot be asked
 * whether it plays stories. */
export function stockModuleOf(project: Project | null, own?: OwnModule): string | undefined {
  if (needsStory(project ?? {})) return own?.playsStories ? undefined : 'butai-story.wasm';
  return own ? undefined : 'butai.wasm';
}

const localesOf = (project: Project | null): string[] => [
  ...new Set([project?.locale ?? 'en', ...Object.keys(project?.locales ?? {})]),
];

/** The files of Butai's own words that some player of a project fetches. */
export const wordFilesOf = (project: Project | null): string[] =>
  localesOf(project)
    .flatMap((locale) => languageOf(locale) ?? [])
    .map(fileOf);

/** As src/player/dialogue/casting.c decides. */
const castNeedsCode = ({ dim, characters = {} }: Project): boolean =>
  dim !== undefined ||
  Object.values(characters).some(({ side, name }) => side || name?.includes('{'));

/** Butai's own files that the first scene waits for. */
function runtimeNeeds({ project, code }: Contents, needs: Need[], own?: OwnModule): Set<string> {
  const names = new Set(['butai.js']);
  const stock = stockModuleOf(project, own);
  const has = (kind: Media) => needs.some(({ media }) => media === kind);
  const isBound = project.gallery?.achievements || needs.some(({ text = '' }) => BOUND.test(text));
  const isRemote = own && !own.components; // or the site would not be built
  if (stock && !isRemote) names.add(stock);
  if (needsStory(project)) names.add('butai-dialogue.js');
  if (stock && (project.persistent || project.gallery)) names.add('butai-story-lasting.js');
  if (stock && project.story && (project.renamed || castNeedsCode(project)))
    names.add('butai-story-rare.js');
  if (stock && project.gallery) names.add('butai-story-load.js');
  if (stock && project.story && isBound) names.add('butai-story-screens.js');
  if (has(Media.Text)) for (const name of code) names.add(name);
  if (localesOf(project).length === 1) for (const name of wordFilesOf(project)) names.add(name);
  if (has(Media.Audio)) names.add('butai-sound.js');
  if (needs.some(({ text = '' }) => LAID_OUT.test(text))) names.add('butai-layout.js');
  if (project.voice || has(Media.Video)) names.add('butai-cinema.js');
  if (stock && names.has('butai-cinema.js')) names.add(stock.replace('.wasm', '-late.js'));
  return names;
}

const ROOT = new URL('https://site.invalid/');

/** A path in the site as the page writes it. */
export const addressOf = (path: string): string => urlOf(path, ROOT).href.slice(ROOT.href.length);

export interface Hint {
  address: string;
  line: string;
}

/** The page's hints, and the lines that hold the project and the definitions that there is room for. */
export function hintsFor(
  contents: Contents,
  module: OwnModule | undefined,
  needs: Need[],
  inFrame: Map<string, Media> = new Map(),
): { hints: Hint[]; definitions: string[] } {
  const { files, runtime, story, project, sources, rename } = contents;
  const sizes = new Map(
    [files, runtime, story].flatMap(({ entries }) => entries.map(({ path, size }) => [path, size])),
  );
  const hints = new Map<string, Hint & { size: number }>();
  const add = (path: string, media: Media, address = addressOf(path)) => {
    const size = sizes.get(path) ?? 0;
    if (media !== Media.Video && (media !== Media.Audio || size <= LONGEST_KEPT))
      hints.set(address, { address, size, line: hint(address, media) });
  };

  const definitions = [held(`${files.folder}project.json`, JSON.stringify(project))];
  const hrefs: URL[] = [];
  let room = ROOM_IN_PAGE;
  for (const { media, path: own, text, url, parent = 0 } of needs) {
    const path = files.folder + rename(own);
    const href = url ? new URL(rename(url), hrefs[parent]) : urlOf(path, ROOT);
    const address = href.href.slice(ROOT.href.length);
    hrefs.push(href);
    if (own in sources) {
      if (story.files[0]) add(story.folder + story.files[0].path, media);
    } else if (text && Buffer.byteLength(text) <= room) {
      room -= Buffer.byteLength(text);
      definitions.push(held(address, rename(text)));
    } else {
      add(path, media, address);
    }
  }
  // An expression may have chosen one.
  for (const [address, media] of inFrame) if (!hints.has(address)) add('', media, address);
  if (module?.components) add(files.folder + module.path, Media.Data);
  for (const name of runtimeNeeds(contents, needs, module))
    add(runtime.folder + name, name.endsWith('.js') ? Media.Script : Media.Data);
  // HTTP/1.1 has six connections. A small file that waits for one still arrives before a large one.
  return { hints: [...hints.values()].sort((a, b) => b.size - a.size), definitions };
}
