// The loads that begin while the core is still on its way: the project's file, its first scene's, and
// those that a built page marks as the first frame's. The core's loader takes each over when it asks.
import { type Download, download, fileOf } from './download.js';
import { pictureOf } from './picture.js';

/** By URL. */
export type HeadStart = Map<string, Promise<Download>>;

/** A mark is on a hint, or on a script element that holds the file itself. */
export function headStart(project: URL, signal: AbortSignal): HeadStart {
  const begun: HeadStart = new Map();
  for (const { dataset, textContent } of document.querySelectorAll<HTMLElement>(
    'head>[data-butai]',
  )) {
    const url = new URL(dataset.butai as string, document.baseURI);
    const file = textContent
      ? Promise.resolve(fileOf(new TextEncoder().encode(textContent)))
      : download(url, signal, true);
    delete dataset.butai; // another manager has no use for it
    begun.set(url.href, file);
    // A failure is the loader's to tell, if the file is ever asked for.
    file
      .then((file): unknown => 'picture' in dataset && pictureOf(file, signal))
      .catch(() => undefined);
  }
  beginText(begun, project, signal);
  return begun;
}

export function beginText(begun: HeadStart, url: URL, signal: AbortSignal): void {
  if (begun.has(url.href)) return;
  const file = download(url, signal, true, true);
  begun.set(url.href, file);
  file.catch(() => undefined);
}
