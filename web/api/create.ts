// What SceneManager.create() waits for: the core, the project, and the dialogue's code if that is
// needed. All three are fetched at once.
import { needsDialogue } from '../dialogue/needed.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { textOf } from '../load/encoding.js';
import { headStart } from '../load/head-start.js';
import type { Folder } from '../load/media.js';
import { Runtime, type StageExports } from '../runtime/runtime.js';
import { unplayableEndings } from '../sound/player.js';
import { compile } from '../wasm/compile.js';
import { Instance } from '../wasm/instance.js';
import type { SceneManager } from './manager.js';
import { importPlayer } from './player.js';
import type { CreateOptions, Project } from './types.js';

/** Makes the manager, and a function that gives it its project. */
type Construct = (
  runtime: Runtime,
  folder: Folder,
) => [SceneManager, (project: Project) => unknown];

function requireArguments(element: Element, { project, signal }: Partial<CreateOptions>): void {
  if (element?.nodeType !== 1 || !project)
    throw new ButaiError(
      'invalid',
      "create: pass an element, and { project: 'story/project.json' }",
    );
  if (signal && !signal.throwIfAborted)
    throw new ButaiError('invalid', "create: pass the controller's signal");
  signal?.throwIfAborted();
}

/** @internal */
export async function create(
  element: Element,
  options: CreateOptions,
  construct: Construct,
): Promise<SceneManager> {
  requireArguments(element, options ?? {});
  const { project, signal, loadTimeout, memoryBudget } = options;
  const inline = typeof project === 'string' || project instanceof URL ? null : project;
  const path = inline ? (inline.base?.replace?.(/(?<=[^/])$/, '/') ?? '') : String(project);
  const url = new URL(path, document.baseURI);

  const abort = new AbortController();
  const aborted = new Promise<never>((_, reject) =>
    abort.signal.addEventListener('abort', () => reject(abort.signal.reason as Error)),
  );
  aborted.catch(() => undefined);
  let manager: SceneManager | undefined;
  const stop = () => {
    abort.abort(signal?.reason);
    manager?.destroy();
  };
  signal?.addEventListener('abort', stop, { signal: abort.signal });

  try {
    const core = compile(
      options.wasm ?? new URL('./butai.wasm', import.meta.url),
      loadTimeout,
    ).then((module) => Instance.create<StageExports>(module, 'pull'));
    const folder: Folder = { url, begun: inline ? undefined : headStart(url, abort.signal) };
    folder.begun
      ?.get(url.href)
      ?.then(({ bytes }): unknown => needsDialogue(JSON.parse(textOf(bytes))) && importPlayer())
      .catch(() => undefined);
    const unplayable = unplayableEndings();
    const { connection } = navigator as { connection?: { saveData?: boolean } };

    const wasm = await Promise.race([core, aborted]);
    abort.signal.throwIfAborted();
    const runtime = new Runtime(wasm);
    runtime.signal.addEventListener('abort', () => abort.abort());
    const [made, adopt] = construct(runtime, folder);
    manager = made;
    folder.opened = runtime
      .request<Project, Call.Open>(Call.Open, [
        inline ? 'the project' : path,
        inline,
        { loadTimeout, memoryBudget },
        unplayable,
        !!connection?.saveData,
      ])
      .then(adopt);
    await Promise.race([folder.opened, aborted]);
    signal?.throwIfAborted();
    return made;
  } catch (error) {
    stop();
    throw signal?.aborted ? signal.reason : error;
  }
}
