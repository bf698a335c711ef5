// The page of a built site: shell.html, with hints that begin every fetch of the first frame.
import type { Project } from '../api/types.js';
import { needsDialogue } from '../dialogue/needed.js';
import { Media } from '../generated/media.js';
import { LONGEST_KEPT, urlOf } from '../load/download.js';
import { shellPage } from './package.js';
import type { Need } from './survey.js';

/** Where a site keeps the player's files. */
export const RUNTIME = 'butai';

/** What load/head-start.ts may fetch and decode before the core asks for it. */
const EARLY = [Media.Scene, Media.Prefab, Media.Style, Media.Font, Media.Text, Media.Image];

export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A hint is used only by a request of the same kind: a module by import(), and everything else,
 * even an image or a font, by load/request.ts. */
function hint(url: string, media: Media): string {
  const href = `href="${escapeMarkup(url)}"`;
  if (media === Media.Script) return `<link rel="modulepreload" ${href} />`;
  const mark = EARLY.includes(media) ? ` data-butai="${media}"` : '';
  return `<link rel="preload" ${href} as="fetch"${mark} />`;
}

/** The player's own files, past those that shell.html hints at. */
function runtimeNeeds(project: Project | null, needs: Need[]): Need[] {
  return [
    ...(needsDialogue(project ?? {})
      ? [{ media: Media.Script, path: `${RUNTIME}/butai-dialogue.js` }]
      : []),
    ...(needs.some(({ media }) => media === Media.Story)
      ? [{ media: Media.Data, path: `${RUNTIME}/butai-story.wasm` }]
      : []),
  ];
}

export function hintsFor(
  project: Project | null,
  needs: Need[],
  sizeOf: (path: string) => number,
): string[] {
  const base = new URL('https://site.invalid/');
  const files: (Need & { href: URL; size: number })[] = [];
  for (const need of [...needs, ...runtimeNeeds(project, needs)]) {
    const { path, url, parent = 0 } = need;
    const href = url ? new URL(url, files[parent]?.href) : urlOf(path, base);
    files.push({ ...need, href, size: sizeOf(path) });
  }
  const hints = files
    .filter(
      ({ media, size }) => media !== Media.Story && (media !== Media.Audio || size <= LONGEST_KEPT),
    )
    // HTTP/1.1 has six connections. A small file that waits for one still arrives before a large one.
    .sort((a, b) => b.size - a.size)
    .map(({ href, media }) => hint(href.href.slice(base.href.length), media));
  return [hint('project.json', Media.Project), ...hints];
}

/** `head` is more lines for the page's head. */
export function pageFor(project: Project | null, head: string[]): string {
  const escaped = (text: string | undefined, otherwise: string) => escapeMarkup(text ?? otherwise);
  return shellPage()
    .replaceAll('"dist/', `"${RUNTIME}/`)
    .replace(/ *<!--.*-->\r?\n/, '')
    .replace('<main>', '<main data-project="project.json">')
    .replace('</head>', () => `${head.map((line) => `  ${line}\n  `).join('')}</head>`)
    .replace('lang="en"', () => `lang="${escaped(project?.locale, 'en')}"`)
    .replace(/(?<=<title>).*(?=<\/title>)/, () => escaped(project?.title, 'Butai'));
}
