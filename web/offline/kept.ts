// The copy of a built site that the browser keeps. The page fills it, and the worker serves it.
//
// A file is stored under the digest of its content, so an update fetches only what has changed. The
// list of a build is stored last: until then the copy of the one before stays whole.

/** A file's address from the site's root, its bytes, and its digest. */
export type Listed = [address: string, size: number, digest: string];

export const WORKER = 'butai-worker.js';
export const PAGE = 'index.html';

export class Kept {
  constructor(readonly root: string) {}

  /** Sites on one origin each have their own. */
  get name(): string {
    return `butai:${this.root}`;
  }

  /** Of a file's digest, or of `list`. */
  keyOf(name: string): string {
    return `${this.root}kept/${name}`;
  }

  get(name: string): Promise<Response | undefined> {
    return caches.match(this.keyOf(name), { cacheName: this.name });
  }

  /** The files of the build that is kept whole, if one is. */
  async list(): Promise<Listed[] | undefined> {
    return (await this.get('list'))?.json() as Promise<Listed[]> | undefined;
  }
}
