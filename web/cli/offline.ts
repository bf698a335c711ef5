// The files that the key `offline` adds to a site. web/offline/ is the browser's side of them.
import { type Listed, WORKER } from '../offline/kept.js';
import type { Contents } from './contents.js';
import { bytesOf, copyOf, digestOf, digestOfText, type Entry, textEntry } from './entry.js';
import { addressOf } from './hints.js';
import { pathOf } from './optimize/writing.js';
import { inPackage } from './package.js';
import { pictureSize } from './picture-size.js';
import type { Site } from './site.js';

export const WEB_MANIFEST = 'manifest.webmanifest';

function iconsOf({ project, files }: Contents): object[] {
  const icon = files.files.find(({ path }) => project.icon && path === pathOf(project.icon));
  if (!icon) return [];
  const sizes = pictureSize(bytesOf(icon))?.join('x') ?? 'any';
  return [{ src: addressOf(files.folder + icon.path), sizes }];
}

function webManifest(contents: Contents): Entry {
  const { title = 'Butai', description, locale } = contents.project;
  const manifest = {
    name: title,
    description,
    lang: locale,
    start_url: './',
    display: 'standalone',
    background_color: '#000',
    theme_color: '#000',
    icons: iconsOf(contents),
  };
  return textEntry(WEB_MANIFEST, JSON.stringify(manifest, null, 2));
}

/** `list` is the address of the one that lists the whole game. A site that has once had the worker
 * keeps it, as only a newer worker can replace one that players have. */
export async function offlineFiles(
  contents: Contents,
  site: Site,
): Promise<{ files: Entry[]; list?: string }> {
  const worker = copyOf(inPackage(`dist/${WORKER}`), WORKER);
  if (!contents.project.offline) return { files: site.last.files.includes(WORKER) ? [worker] : [] };

  const manifest = webManifest(contents);
  const listed = [contents.runtime, contents.story, contents.files].flatMap(
    ({ folder, files, digests }) =>
      files.map(({ path, size }): Listed => [
        addressOf(folder + path),
        size,
        digests.get(path) ?? '',
      ]),
  );
  listed.push([WEB_MANIFEST, manifest.size, await digestOf(manifest)]);
  const text = JSON.stringify(listed);
  const list = `offline-${digestOfText(text)}.json`;
  return { files: [textEntry(list, text), manifest, worker], list };
}
