// Takes up the files that a built page holds, and those that it has begun to fetch.
import type { Prepare } from '../load/head-start.js';

/** fetch(), taking up a hint of the page's if there is one. WebKit gives a hint's bytes only to a
 * request with no CORS, so that is how a built page hints. If the host redirects it to another
 * origin, the answer cannot be read, and is asked for in the ordinary way. */
async function hinted(url: string, init: RequestInit): Promise<Response> {
  const hints = document.querySelectorAll<HTMLLinkElement>('link[as=fetch]');
  const response =
    [...hints].some((hint) => hint.href === url) &&
    (await fetch(url, { ...init, mode: 'no-cors', credentials: 'include' }));
  return response && response.status ? response : fetch(url, init);
}

/** A mark is on a hint, or on a script element that holds the file itself. */
export const takeUpHints: Prepare = (begun, signal, { download, fileOf, pictureOf, network }) => {
  network.first = hinted;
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
};
