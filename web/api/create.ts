// What SceneManager.create() waits for: the project, and then the core that it needs, with the
// dialogue's code if it needs that too.
import { needsStory } from '../dialogue/needed.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Bundled } from '../load/bundled.js';
import { urlOf } from '../load/download.js';
import { textOf } from '../load/encoding.js';
import { beginText, headStart } from '../load/head-start.js';
import type { Folder } from '../load/media.js';
import { atMost } from '../runtime/promises.js';
import { Runtime, type StageExports } from '../runtime/runtime.js';
import { unplayableEndings } from '../sound/link.js';
import { moduleFor } from '../wasm/choose.js';
import { Instance } from '../wasm/instance.js';
import type { SceneManager } from './manager.js';
import { importPlayer } from './player.js';
import type { ProjectSource } from './sources.js';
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

function plainProject(source: ProjectSource, bundled: Bundled): Project {
  const project = { ...bundled.plain(source) } as Project;
  if (project.scenes?.constructor === Object)
    project.scenes = Object.fromEntries(
      Object.entries(project.scenes).map(([name, scene]) => [name, bundled.plain(scene)]),
    );
  return project;
}

/** How long the choice of a module waits for the project's file. */
const PATIENCE = 5000;

/** A first look at the project's file; empty if that fails, for the core to try again and say why. */
async function peek({ begun, url }: Folder): Promise<Partial<Project>> {
  let seen: Partial<Project> = {};
  const read = async () => {
    const file = await begun?.get(url.href);
    if (file) seen = { ...JSON.parse(textOf(file.bytes)) };
  };
  await atMost(PATIENCE, read());
  return seen;
}

/** @internal `known` is the project, if an earlier try has read it. */
export async function create(
  element: Element,
  options: CreateOptions,
  construct: Construct,
  known?: Project,
): Promise<SceneManager> {
  requireArguments(element, options ?? {});
  const { project, signal, loadTimeout, memoryBudget, historyLimit } = options;
  const bundled = new Bundled();
  const inline =
    typeof project === 'string' || project instanceof URL ? null : plainProject(project, bundled);
  const path = inline ? (inline.base?.replace?.(/[^/]$/, '$&/') ?? '') : String(project);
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
    const folder: Folder = {
      url,
      bundled,
      begun: inline ? undefined : headStart(url, abort.signal, options.prepare),
    };
    const seen = known ?? inline ?? (await Promise.race([peek(folder), aborted]));
    const first = options.foresee?.(seen);
    if (first && folder.begun) beginText(folder.begun, urlOf(first, url), abort.signal);
    if (needsStory(seen, options)) importPlayer().catch(() => undefined);
    const core = moduleFor(seen, url, options).then((module) =>
      Instance.create<StageExports>(module, 'pull'),
    );
    const unplayable = unplayableEndings();
    const { connection } = navigator as { connection?: { saveData?: boolean } };

    const wasm = await Promise.race([core, aborted]);
    abort.signal.throwIfAborted();
    const runtime = new Runtime(wasm);
    runtime.signal.addEventListener('abort', () => abort.abort());
    const [made, adopt] = construct(runtime, folder);
    manager = made;
    const opening = runtime.request<Project, Call.Open>(Call.Open, [
      inline ? 'the project' : path,
      inline,
      { loadTimeout, memoryBudget, historyLimit },
      unplayable,
      !!connection?.saveData,
    ]);
    // The core tries a file again, so it may read one that the first look missed.
    const fits = (read: Project) =>
      !!known ||
      (needsStory(read, options) === needsStory(seen, options) && read.wasm === seen.wasm);
    folder.opened = opening.then((read) => (fits(read) ? adopt(read) : aborted));
    folder.opened.catch(() => undefined);
    const read = await Promise.race([opening, aborted]);
    if (!fits(read)) {
      stop();
      return await create(element, options, construct, read);
    }
    await Promise.race([folder.opened, aborted]);
    signal?.throwIfAborted();
    return made;
  } catch (error) {
    stop();
    throw signal?.aborted ? signal.reason : error;
  }
}
