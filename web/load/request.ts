/** fetch(), taking up a hint of the page's if there is one. WebKit gives a hint's bytes only to a
 * request with no CORS, so that is how a built page hints. If the host redirects it to another
 * origin, the answer cannot be read, and is asked for in the ordinary way. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const hints = globalThis.document?.querySelectorAll<HTMLLinkElement>('link[as=fetch]') ?? [];
  const hinted = [...hints].some((hint) => hint.href === url && !hint.crossOrigin);
  const response =
    hinted && (await fetch(url, { ...init, mode: 'no-cors', credentials: 'include' }));
  return response && response.status ? response : fetch(url, init);
}
