// Keeps the project's files across a reload, so that an edit fetches only what it has changed.
// Texts are kept here. Any other file is in the browser's own cache, under its version.
import type { Prepare } from '../load/head-start.js';
import type { Changes, FileVersion } from './status.js';

interface Kept {
  version: string;
  files: [string, FileVersion][];
}

const NAME = 'butai-dev';

/** Where storage is blocked or full, every page gets all of the texts, in one answer. */
const nothing = () => undefined;

async function catchUp(): Promise<Map<string, FileVersion>> {
  const cache = await globalThis.caches?.open(NAME).catch(nothing);
  const stored = cache?.match(NAME).then((response) => response?.json() as Promise<Kept>);
  const kept = await stored?.catch(nothing);
  const response = await fetch(`butai/changes?since=${kept?.version ?? ''}`);
  const { version, whole, files: changed } = (await response.json()) as Changes;
  const files = new Map(whole ? [] : kept?.files);
  for (const [path, file] of changed)
    if (file) files.set(path, file);
    else files.delete(path);
  const fresh: Kept = { version, files: [...files] };
  if (changed.length) await cache?.put(NAME, new Response(JSON.stringify(fresh))).catch(nothing);
  return files;
}

const byPath = catchUp().catch(() => new Map<string, FileVersion>());

export const exists = async (path: string): Promise<boolean> => (await byPath).has(path);

const base = `${location.origin}/`;
const pathOf = (url: string) =>
  url.startsWith(base) ? decodeURIComponent(url.slice(base.length)) : '';

export const useKeptFiles: Prepare = (_, __, { network }) => {
  network.first = async (url, init) => {
    const file = (await byPath).get(pathOf(url));
    if (file?.text !== undefined) return new Response(file.text);
    return fetch(file ? `${url}?version=${file.version}` : url, init);
  };
};
