// The way from the manager to butai-layout.js, which the core asks for as a late part.
// It also shows the notices of Notify.
import type { SceneManager } from '../api/manager.js';
import type { CreateOptions } from '../api/types.js';
import type { ButaiError } from '../error.js';
import { Effect } from '../generated/effects.js';
import { companion } from '../load/companion.js';
import { sheet } from '../page/dom.js';
import { setters } from '../page/properties.js';
import type { Stage } from '../page/stage.js';
import type { Runtime } from '../runtime/runtime.js';

/** What the companion borrows or adds to, so that it need not hold second copies. */
const tools = { companion, sheet, setters };

export interface LayoutKit extends Readonly<typeof tools> {
  runtime: Runtime;
  stage: Stage;
  manager: SceneManager;
  options: CreateOptions;
  /** The project's, from which its paths lead. */
  url: URL;
}

/** Returns a function that loads it. */
export function linkLayout(parts: Omit<LayoutKit, keyof typeof tools>): () => Promise<unknown> {
  const { runtime } = parts;
  const load = async () => {
    const { openLayout } = await companion('butai-layout.js', () => import('../layout/main.js'));
    return openLayout({ ...tools, ...parts });
  };
  runtime.handlers[Effect.Notify] = (text) => {
    void load().then(
      (notify) => notify(text),
      (error: ButaiError) => runtime.report(error),
    );
    runtime.emit(0, 'story:notify', [{ text }]);
  };
  return load;
}
