// Scripts and scenes from the page's own bundle. The core knows each as a file, and loads it as one.
import type { SceneModule, SceneSource } from '../api/sources.js';
import { Outcome } from '../generated/media.js';
import { isPlain } from '../runtime/plain.js';
import { describe } from '../runtime/runtime.js';
import { Failure } from './download.js';

type Main = (subject: object, exports: object) => unknown;

/** So that a path in an old save never leads to another function. */
let serial = Date.now();
const paths = new WeakMap<object, string>();

/** Whether an import may have failed for want of a connection. It does not say. */
export const mayPass = (cause: unknown): boolean =>
  cause instanceof TypeError && /fetch|load|import/i.test(describe(cause));

export class Bundled {
  /** These two are by path. */
  readonly scripts = new Map<string, Main>();
  readonly scenes = new Map<string, () => Promise<SceneModule>>();

  /** A scene or a project as plain data, with a path in place of a script that is a function. */
  plain<Source>(source: Source): Source {
    const main = (source as SceneSource | undefined)?.script;
    if (typeof main !== 'function') return source;
    const script = paths.get(main) ?? `function ${serial++}`;
    paths.set(main, script);
    this.scripts.set(script, main as Main);
    return { ...source, script };
  }

  /** Resolves to the file of a lazy scene. */
  async read(load: () => Promise<SceneModule>): Promise<Uint8Array> {
    try {
      const module = await load();
      const given = module && 'default' in module ? module.default : module;
      const source = this.plain(typeof given === 'function' ? { script: given } : given);
      // Hooks, or a module with no default, would pass for an empty scene.
      if (!source || Symbol.toStringTag in source || !isPlain(source))
        throw new TypeError('it gave neither a scene nor a script');
      return new TextEncoder().encode(JSON.stringify(source));
    } catch (cause) {
      throw mayPass(cause) ? new Failure(Outcome.Dropped, cause) : cause;
    }
  }
}
