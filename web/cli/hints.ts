// What a built page does for its first frame: it holds the definitions, and hints at all the rest.
import type { Project } from '../api/types.js';
import { needsStory } from '../dialogue/needed.js';
import { Media } from '../generated/media.js';
import { LONGEST_KEPT, urlOf } from '../load/download.js';
import { fileOf, languageOf } from '../words/fetch.js';
import type { OwnModule } from './module.js';
import { escapeMarkup, RUNTIME } from './page.js';
import type { Entry } from './site.js';
import type { Need } from './survey.js';

/** What load/head-start.ts fetches and decodes before the core asks for it. */
const EARLY = [
  Media.Project,
  Media.Scene,
  Media.Prefab,
  Media.Style,
  Media.Font,
  Media.Text,
  Media.Image,
];
/** The bytes of definitions that the page itself may hold. With the rest of it, compressed, they
 * still fit a connection's first flight. */
const ROOM_IN_PAGE = 40 << 10;

/** A key that waits for butai-layout.js, in a definition's text. */
const LAID_OUT = /"(layout|scroll|shape|hover)"\s*:/;
/** The same for butai-story-screens.js, and braces that may hold a value. */
const BOUND = /"(if|bind)"\s*:|"(text|alt)"\s*:\s*"([^"\\]|\\.)*?\{([^"\\}]|\\.)*?[$(]/;

/** A hint is used only by a request of the same kind: a module by import(), and everything else,
 * even an image or a font, by load/request.ts. */
function hint(url: string, media: Media): string {
  const href = `href="${escapeMarkup(url)}"`;
  if (media === Media.Script) return `<link rel="modulepreload" ${href} />`;
  const mark = EARLY.includes(media) ? ` data-butai="${escapeMarkup(url)}"` : '';
  const kind = media === Media.Image ? ' data-picture' : '';
  return `<link rel="preload" ${href} as="fetch"${mark}${kind} />`;
}

/** In JSON a `<` can only be inside a string, where it has an escape. */
const held = (url: string, json: string) =>
  `<script type="application/json" data-butai="${escapeMarkup(url)}">${json.replaceAll('<', '\\u003c')}</script>`;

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

/** The player's own files, past those that shell.html hints at. */
function runtimeNeeds(project: Project | null, files: Need[], own?: OwnModule): Need[] {
  const needs: Need[] = [];
  const stock = stockModuleOf(project, own);
  const isRemote = own && !own.components; // or the site would not be built
  if (own && !isRemote) needs.push({ media: Media.Data, path: own.path });
  if (stock && !isRemote) needs.push({ media: Media.Data, path: `${RUNTIME}/${stock}` });
  if (needsStory(project ?? {}))
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-dialogue.js` });
  if (stock && (project?.persistent || project?.gallery))
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-story-lasting.js` });
  if (stock && project?.story && (project.renamed || castNeedsCode(project)))
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-story-rare.js` });
  if (stock && project?.gallery)
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-story-load.js` });
  const isBound = project?.gallery?.achievements || files.some(({ text = '' }) => BOUND.test(text));
  if (stock && project?.story && isBound)
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-story-screens.js` });
  if (localesOf(project).length === 1)
    for (const file of wordFilesOf(project))
      needs.push({ media: Media.Script, path: `${RUNTIME}/${file}` });
  if (files.some(({ media }) => media === Media.Audio))
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-sound.js` });
  if (files.some(({ text = '' }) => LAID_OUT.test(text)))
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-layout.js` });
  if (project?.voice || files.some(({ media }) => media === Media.Video)) {
    needs.push({ media: Media.Script, path: `${RUNTIME}/butai-cinema.js` });
    const late = stock?.replace('.wasm', '-late.js');
    if (late) needs.push({ media: Media.Script, path: `${RUNTIME}/${late}` });
  }
  return needs;
}

/** The lines for the page's head: hints, and then the definitions that there is room for. */
export function hintsFor(
  project: Project | null,
  module: OwnModule | undefined,
  needs: Need[],
  entries: Entry[],
): string[] {
  const base = new URL('https://site.invalid/');
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const own: Need = {
    media: Media.Project,
    path: 'project.json',
    text: byPath.get('project.json')?.text,
  };
  const hrefs: URL[] = [];
  const hints: [size: number, line: string][] = [];
  const definitions: string[] = [];
  let room = ROOM_IN_PAGE;
  for (const { media, path, text, url, parent = 0 } of [
    ...needs,
    own,
    ...runtimeNeeds(project, needs, module),
  ]) {
    const href = url ? new URL(url, hrefs[parent]) : urlOf(path, base);
    const address = href.href.slice(base.href.length);
    const size = byPath.get(path)?.size ?? 0;
    hrefs.push(href);
    if (text && size <= room) {
      room -= size;
      definitions.push(held(address, text));
    } else if (media !== Media.Video && (media !== Media.Audio || size <= LONGEST_KEPT)) {
      hints.push([size, hint(address, media)]);
    }
  }
  // HTTP/1.1 has six connections. A small file that waits for one still arrives before a large one.
  hints.sort(([a], [b]) => b - a);
  return [...hints.map(([, line]) => line), ...definitions];
}
