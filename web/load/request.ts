/** The URLs whose last request has not been answered well. */
const doubtful = new Set<string>();

/** A built page has a way of its own to make a first request. */
export const network = { first: (url: string, init: RequestInit) => fetch(url, init) };

/** fetch(), as a request of its own where the last one failed or hangs: a browser would serve that
 * failure from its cache, or queue this one behind it. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const again = doubtful.has(url);
  doubtful.add(url);
  const response = await (again
    ? fetch(url, { ...init, cache: 'reload' })
    : network.first(url, init));
  if (response.ok) doubtful.delete(url);
  return response;
}
