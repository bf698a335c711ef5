// The way to butai-buttons.js, which only an upright phone or tablet needs.
import { companion } from '../load/companion.js';
import { sheet } from '../page/dom.js';
import type { Stage } from '../page/stage.js';
import { once } from '../runtime/promises.js';
import type { Runtime } from '../runtime/runtime.js';
import { UPRIGHT } from './upright.js';

/** Returns a function to call when a scene has made a button. */
export function linkButtons(runtime: Runtime, stage: Stage): () => void {
  const upright = matchMedia(UPRIGHT);
  const load = once(async () => {
    const { showButtons } = await companion('butai-buttons.js', () => import('../buttons/main.js'));
    showButtons(stage, sheet, upright, runtime.signal);
  });
  // Without that file the scene's own buttons still work.
  const check = () => upright.matches && load().catch(() => undefined);
  return () => {
    upright.addEventListener('change', check, { signal: runtime.signal });
    void check();
  };
}
