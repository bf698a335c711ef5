// Which module a project runs on. A manager has one instance, of one module.
import type { CreateOptions, Project } from '../api/types.js';
import { needsStory } from '../dialogue/needed.js';
import { urlOf } from '../load/download.js';
import { compile } from './compile.js';

const exportsOf = (module: WebAssembly.Module) =>
  WebAssembly.Module.exports(module).map(({ name }) => name);

/** A module that is given is used, unless it is the stock butai.wasm and the project needs the story. */
export async function moduleFor(
  project: Partial<Project>,
  url: URL,
  options: CreateOptions,
): Promise<WebAssembly.Module> {
  const { loadTimeout, storyWasm } = options;
  const withStory = needsStory(project, options);
  const own = options.wasm ?? (typeof project.wasm === 'string' && urlOf(project.wasm, url));
  if (own) {
    const module = await compile(own, loadTimeout);
    const names = exportsOf(module);
    if (!withStory || names.includes('story') || !names.includes('pull')) return module;
  }
  const stock = withStory
    ? (storyWasm ?? new URL('./butai-story.wasm', import.meta.url))
    : new URL('./butai.wasm', import.meta.url);
  return compile(stock, loadTimeout);
}
