// Fetches and decodes what the core asks for. When, and whether again, is the core's to decide.
import type { FontDefinition } from '../api/types.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { Media, Outcome } from '../generated/media.js';
import type { showDissolves } from '../late/dissolve.js';
import { likeness } from '../page/dom.js';
import { describe, type Peer, type Runtime } from '../runtime/runtime.js';
import type { Sound } from '../sound/main.js';
import { type Bundled, mayPass } from './bundled.js';
import { abandon, companion, importAnew } from './companion.js';
import { type Download, download, Failure, LONGEST_KEPT, traffic, urlOf } from './download.js';
import { textOf, utf8Of } from './encoding.js';
import type { HeadStart } from './head-start.js';
import { blobUrl, pictureOf, release } from './picture.js';

/** Where the project is, and those of its files that are already on their way. */
export interface Folder {
  url: URL;
  begun?: HeadStart;
  bundled: Bundled;
  /** Resolves once the manager is whole, and a script may use it. */
  opened?: Promise<unknown>;
}

export interface ImagePeer extends Peer {
  image: HTMLImageElement;
}

export interface ScriptPeer extends Peer {
  path: string;
  main(subject: object, exports: object): unknown;
}

/** A short sound is decoded whole, and any other is streamed from its URL. */
export interface AudioPeer extends Peer {
  path: string;
  url: string;
  buffer?: AudioBuffer;
}

export interface Job {
  id: number;
  url: URL;
  detail: unknown;
  peer: Partial<ImagePeer & ScriptPeer & AudioPeer> & { path: string };
  /** Aborts when the file is abandoned or released. */
  signal: AbortSignal;
  get(limit?: number | true, url?: URL): Promise<Download>;
}

/** Resolves to the bytes of memory that the file takes, or to a text's own bytes. */
export type Loader = (job: Job) => Promise<number | Uint8Array>;

/** The loaders of the kinds of file that only the cinema uses. */
export type CinemaLoaders = Partial<Record<Media, Loader>>;

const sheets = new WeakMap<Runtime, Map<number, CSSStyleSheet>>();
/** By a script's URL: its imports that came to nothing, and how many of those the network does not
 * explain. */
const imports = new Map<string, { failed: number; unexplained: number }>();

/** A style sheet, which a scene can adopt before it has arrived. */
export function sheetOf(runtime: Runtime, id: number): CSSStyleSheet {
  const known = sheets.get(runtime) ?? new Map<number, CSSStyleSheet>();
  const sheet = known.get(id) ?? new CSSStyleSheet();
  sheets.set(runtime, known.set(id, sheet));
  return sheet;
}

const image: Loader = async ({ peer, get, signal }) => {
  peer.image = await pictureOf(await get(), signal);
  return Math.max(1, peer.image.naturalWidth * peer.image.naturalHeight * 4);
};

/** The core tries a companion again, as it does a file that got no answer. */
function dropped(cause: unknown): never {
  throw new Failure(Outcome.Dropped, cause);
}

interface LatePart {
  link(exports: object): Promise<void>;
  showDissolves?: typeof showDissolves;
}

const CINEMA = 'butai-cinema.js';

const lateParts: Record<string, () => Promise<LatePart>> = {
  'butai-actions.js': () => import('part:actions'),
  'butai-late.js': () => import('../late/main.js'),
  'butai-story-chapters.js': () => import('part:story-chapters'),
  'butai-story-rare.js': () => import('part:story-rare'),
  'butai-story-lasting.js': () => import('part:story-lasting'),
  'butai-story-late.js': () => import('part:story-late'),
  'butai-story-load.js': () => import('part:story-load'),
  'butai-story-numerals.js': () => import('part:story-numerals'),
  'butai-story-screens.js': () => import('part:story-screens'),
  'butai-story-tables.js': () => import('part:story-tables'),
};

/** The core names the file of a late part, or the cinema, whose C is in one, or the layouts. */
const late =
  (
    runtime: Runtime,
    loadCinema: () => Promise<unknown>,
    loadLayout: () => Promise<unknown>,
  ): Loader =>
  async ({ peer: { path }, signal }) => {
    const { exports, hasLateParts } = runtime.wasm;
    const cinemaPart = 'story' in exports ? 'butai-story-late.js' : 'butai-late.js';
    const file = path === CINEMA ? cinemaPart : path;
    release(signal, () => [path, file].forEach(abandon));
    if (path === 'butai-layout.js') return loadLayout().then(() => 0, dropped);
    const [part] = await Promise.all([
      hasLateParts && companion(file, lateParts[file] as () => Promise<LatePart>),
      path === CINEMA && loadCinema(),
    ]).catch(dropped);
    if (!part) return 0;
    part.showDissolves?.(runtime, likeness);
    await part.link(exports);
    return 0;
  };

const audio =
  (loadSound: () => Promise<Sound>): Loader =>
  async ({ peer, get, signal, url, detail: isMusic }) => {
    release(signal, () => abandon('butai-sound.js'));
    const player = loadSound().catch(dropped);
    const [file, sound] = await Promise.all([get(LONGEST_KEPT), player]);
    peer.url = file.whole ? blobUrl(file.blob, signal) : url.href;
    const size = await sound.read(peer as AudioPeer, file, !!isMusic);
    if (!signal.aborted) sound.open();
    return size;
  };

const font: Loader = async ({ get, detail, signal }) => {
  const { family, weight = 'normal', style = 'normal' } = detail as FontDefinition;
  const face = await new FontFace(family, (await get()).bytes, {
    weight: String(weight),
    style,
  }).load();
  document.fonts.add(face);
  release(signal, () => document.fonts.delete(face));
  return 0;
};

const script: Loader = async ({ peer, get, url, signal }) => {
  const record = imports.get(url.href) ?? { failed: 0, unexplained: 0 };
  imports.set(url.href, record);
  release(signal, () => peer.main || record.failed++);
  try {
    const module = (await importAnew(url.href, record.failed)) as { default?: ScriptPeer['main'] };
    if (typeof module.default !== 'function')
      throw new TypeError('it has no default export to call');
    peer.main = module.default;
    return 0;
  } catch (cause) {
    record.failed++;
    // An import does not say why it failed. A plain request does, and if that works so may a retry.
    await get();
    throw mayPass(cause) && !record.unexplained++ ? new Failure(Outcome.Dropped, cause) : cause;
  }
};

/** A sheet's pictures are decoded with it, so that they are in the first frame too. */
const style =
  (runtime: Runtime): Loader =>
  async ({ id, get, url, signal }) => {
    const css = textOf((await get(true)).bytes);
    const references = /url\(\s*(["']?)(?!["']?(?:data:|#))(.+?)\1\s*\)/g;
    const paths = new Set(
      [...css.replace(/\/\*[^]*?\*\//g, '').matchAll(references)].map((match) => match[2] ?? ''),
    );
    let outage: Failure | undefined;
    const load = async (path: string) => {
      const picture = new URL(path, url);
      const decoded = await get(undefined, picture)
        .then((file) => pictureOf(file, signal))
        .catch((failure: Failure) => {
          // Another site's picture may only lack CORS, and is left to the browser.
          const passes = failure.outcome === Outcome.Dropped || failure.status >= 500;
          if (passes && picture.origin === url.origin) outage = failure;
          return undefined;
        });
      release(signal, () => decoded?.remove()); // and until then it is kept decoded
      return [path, decoded?.src ?? picture.href] as const;
    };
    const urls = new Map(await Promise.all([...paths].map(load)));
    sheetOf(runtime, id).replaceSync(
      css.replace(references, (_, __, path: string) => `url("${urls.get(path)}")`),
    );
    if (outage) throw outage;
    return 0;
  };

export function loadMedia(
  runtime: Runtime,
  folder: Folder,
  recallSeen: () => Promise<unknown>,
  loadSound: () => Promise<Sound>,
  loadCinema: () => Promise<CinemaLoaders>,
  loadLayout: () => Promise<unknown>,
): void {
  const { bundled } = folder;
  const text: Loader = async ({ get }) => utf8Of((await get(true)).bytes);
  const inCinema =
    (media: Media): Loader =>
    (job) =>
      loadCinema().then((added) => added[media]?.(job) ?? 0, dropped);
  const loaders: Record<Media, Loader> = {
    [Media.Project]: async ({ get }) => utf8Of((await get(true, folder.url)).bytes),
    [Media.Scene]: (job) => {
      const lazy = bundled.scenes.get(job.peer.path);
      return lazy ? bundled.read(lazy) : text(job);
    },
    [Media.Prefab]: text,
    [Media.Late]: late(runtime, loadCinema, loadLayout),
    [Media.Script]: async (job) => {
      job.peer.main = bundled.scripts.get(job.peer.path);
      await Promise.all([job.peer.main || script(job), folder.opened]);
      return 0;
    },
    [Media.Style]: style(runtime),
    [Media.Font]: font,
    [Media.Story]: () => recallSeen().then(() => 0),
    [Media.Text]: text,
    [Media.Image]: image,
    [Media.Audio]: audio(loadSound),
    [Media.Data]: ({ get }) => get().then(() => 0),
    [Media.Video]: inCinema(Media.Video),
    [Media.Captions]: inCinema(Media.Captions),
  };

  function unload(id: number): void {
    runtime.peers.get(id)?.forget?.();
    runtime.peers.delete(id);
  }

  async function load(id: number, media: Media, path: string, detail: unknown, urgent: boolean) {
    unload(id);
    const abort = new AbortController();
    const { signal } = abort;
    const ended = new AbortController();
    const peer = runtime.keep(id, { path, forget: () => abort.abort() });
    release(signal, () => ended.abort());
    let report: [number, Outcome, number, string?, number?, number?, number?];
    let bytes: Uint8Array | undefined;
    try {
      const url = urlOf(path, folder.url);
      const get: Job['get'] = (limit, from = url) => {
        const hear = (event: Event) =>
          runtime.tell(Call.Receiving, id, (event as CustomEvent).detail);
        traffic.addEventListener(from.href, hear, { signal: ended.signal });
        const begun = folder.begun?.get(from.href);
        folder.begun?.delete(from.href);
        return begun ?? download(from, signal, urgent, limit);
      };
      const result = await loaders[media]({ id, url, detail, peer, signal, get });
      if (typeof result !== 'number') bytes = result;
      const { naturalWidth, naturalHeight } = (peer as Job['peer']).image ?? {};
      const size = bytes ? 0 : (result as number);
      report = [id, Outcome.Loaded, size, undefined, 0, naturalWidth, naturalHeight];
    } catch (error) {
      const { outcome, cause, status } =
        error instanceof Failure ? error : new Failure(Outcome.Unreadable, error);
      report = [id, outcome, status, describe(cause), runtime.remember(cause)];
    }
    ended.abort();
    if (!signal.aborted) runtime.callThen(Call.Loaded, report, () => undefined, bytes);
  }

  addEventListener('online', () => runtime.tell(Call.Retry), { signal: runtime.signal });
  runtime.handle({ [Effect.Fetch]: (...args) => void load(...args), [Effect.Unload]: unload });
}
