// Keeps a replay from the player and from storage: it shows nothing, asks nothing and saves nothing.
import type { SceneManager } from '../api/manager.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { link } from '../runtime/peers.js';
import { focusStage } from './keyboard.js';
import { beforeEffect } from './tap.js';

const ANSWERED = [
  Effect.Menu,
  Effect.Control,
  Effect.StoreSave,
  Effect.AwaitPaint,
  Effect.DrawThumbnail,
] as const;
const DROPPED = [Effect.Notify, Effect.KeepAutosave, Effect.Remember] as const;

/** Returns its own undo. A path is in the words of the story's own language. */
export function playUnseen(manager: SceneManager, inSourceLanguage: boolean): () => void {
  const runtime = manager[link];
  const over = new AbortController();
  const { signal } = over;
  const answer = (id: number, value?: unknown) => {
    if (!signal.aborted) runtime.tell(Call.Settle, id, value);
    return !signal.aborted;
  };
  for (const effect of ANSWERED) beforeEffect(runtime, effect, (...[id]) => answer(id));
  for (const effect of DROPPED) beforeEffect(runtime, effect, () => !signal.aborted);
  beforeEffect(runtime, Effect.DescribeSave, (id) =>
    answer(id, { time: Date.now(), thumbnail: null }),
  );
  addEventListener('keydown', (event) => event.stopPropagation(), { capture: true, signal });
  document.documentElement.classList.add('replaying');

  // Preferences that come as if from another tab are not stored.
  const { skipUnseen, speak, locale } = manager.preferences;
  const language = inSourceLanguage ? (manager.project.locale ?? 'en') : locale;
  const tell = (preferences: object) => runtime.tell(Call.PreferredElsewhere, preferences);
  const translated = language !== locale;
  tell({ skipUnseen: true, speak: false, ...(translated && { locale: language }) });
  return () => {
    over.abort();
    tell({ skipUnseen, speak, ...(translated && { locale }) });
    document.documentElement.classList.remove('replaying');
    focusStage();
  };
}
