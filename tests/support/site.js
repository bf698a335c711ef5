// Reads what `butai build` has written, and serves it.
import assert from 'node:assert/strict';
import path from 'node:path';
import { butai, contents, folder } from './cli.js';

/** A path in a site without its folder's digest: a project's file as the project has it, and the
 * others as `butai/NAME` and `story/NAME`. */
export const plainPath = (name) =>
  name.replace(/(^|\/)files\/\w{10}\//, '$1').replace(/\b(butai|story)\/\w{10}\//, '$1/');

/** Every file of a site, by such a path. */
export const siteFiles = (site) =>
  Object.fromEntries(Object.entries(contents(site)).map(([name, body]) => [plainPath(name), body]));

/** A site's page, with such paths. */
export const pageOf = (site) =>
  String(contents(site)['index.html']).replace(/(?<=")[\w/]+\//g, plainPath);

/** The project, as a site's page holds it. */
export const projectOf = (site) =>
  JSON.parse(/project\.json">(\{.*)<\/script>/.exec(contents(site)['index.html'])[1]);

/** Builds a project, over `out` if that is given, and gives the site's folder. */
export async function built(dir, out = path.join(folder(), 'site')) {
  const { status, stderr } = await butai(dir, 'build', '--out', out);
  assert.equal(status, 0, stderr);
  return out;
}

/** Has a server answer with a site as it is now, and with no earlier one. Returns a function that gives
 * the server's name for a plain path. */
export function host(server, site, place = 'site/') {
  const files = contents(site);
  server.fallback = (name) =>
    name.startsWith(place) ? files[name.slice(place.length)] : undefined;
  return (plain) => place + Object.keys(files).find((name) => plainPath(name) === plain);
}
