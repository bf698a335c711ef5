// The files that a built page holds, and those that it hints at. They are fetched and decoded before
// the engine is here, which then takes them over.
import { type Download, download, fileOf, traffic } from '../load/download.js';
import type { Prepare } from '../load/head-start.js';
import { pictureOf } from '../load/picture.js';
import { network } from '../load/request.js';

const lasting = new AbortController().signal;
/** These three are by URL. */
const hints = new Set<string>();
const held = new Map<string, Download>();
const fetched = new Map<string, Promise<Download>>();

/** fetch(), taking up a hint of the page's if there is one. WebKit gives a hint's bytes only to a
 * request with no CORS, so that is how a built page hints. If the host redirects it to another
 * origin, the answer cannot be read, and is asked for in the ordinary way. */
async function hinted(url: string, init: RequestInit): Promise<Response> {
  const response =
    hints.has(url) && (await fetch(url, { ...init, mode: 'no-cors', credentials: 'include' }));
  return response && response.status ? response : fetch(url, init);
}

/** A mark is on a hint, or on a script element that holds the file itself. */
export function beginMarked(): void {
  network.first = hinted;
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('[as=fetch]')) hints.add(href);
  for (const { dataset, textContent } of document.querySelectorAll<HTMLElement>('[data-butai]')) {
    const url = new URL(dataset.butai as string, document.baseURI);
    delete dataset.butai;
    if (textContent) {
      held.set(url.href, fileOf(new TextEncoder().encode(textContent)));
      continue;
    }
    const file = download(url, lasting, true);
    fetched.set(url.href, file);
    file
      .then((file): unknown => 'picture' in dataset && pictureOf(file, lasting))
      .catch(() => undefined);
  }
}

/** One that is marked, by its address in the page. */
export const markedFile = (address: string): Promise<Download> =>
  fetched.get(new URL(address, location.href).href) ?? Promise.reject(new Error(address));

/** The engine makes its own try at a file that has failed, and is the one to tell of that. */
export const takeUp: Prepare = (begun, signal, engine) => {
  engine.network.first = hinted;
  for (const [url, file] of held) begun.set(url, Promise.resolve(file));
  for (const [url, file] of fetched) {
    const relay = (event: Event) => engine.traffic.dispatchEvent(new CustomEvent(url, event));
    traffic.addEventListener(url, relay, { signal });
    const retried = file.catch(() => engine.download(new URL(url), signal, true));
    retried.catch(() => undefined);
    begun.set(url, retried);
  }
  fetched.clear();
};
