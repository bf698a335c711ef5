// The loads that begin while the core is still on its way: the project's file, and those that a
// built page marks as the first frame's. The core's loader takes each over when it asks for it.
import { Media } from '../generated/media.js';
import { type Download, download } from './download.js';
import { pictureOf } from './picture.js';

/** By URL. */
export type HeadStart = Map<string, Promise<Download>>;

export function headStart(project: URL, signal: AbortSignal): HeadStart {
  const begun: HeadStart = new Map([[project.href, download(project, signal, true, true)]]);
  for (const hint of document.querySelectorAll<HTMLLinkElement>('link[data-butai]')) {
    const isPicture = Number(hint.dataset.butai) === Number(Media.Image);
    const file = download(new URL(hint.href), signal, true);
    delete hint.dataset.butai; // another manager has no use for it
    begun.set(hint.href, file);
    // A failure is the loader's to tell, if the file is ever asked for.
    file.then((file): unknown => isPicture && pictureOf(file, signal)).catch(() => undefined);
  }
  return begun;
}
