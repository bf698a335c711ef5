// The slots, for the core and for the manager's calls. What is in a save is the core's alone.
import type { Kit } from '../api/player.js';
import type { SaveSummary } from '../dialogue/types.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { atMost } from '../runtime/promises.js';
import { keepScriptState } from './scripts.js';
import { AUTOSAVE, type Store } from './store.js';
import { drawThumbnail, type SmallCopies } from './thumbnail.js';

const LONGEST_FRAME = 100;
/** The longest that a list waits for the code that words its captions in another language. */
const WORDING_PATIENCE = 3000;

/** Resolves once the next frame has been drawn, or is overdue: a page that is out of view draws none. */
function painted(): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(done, LONGEST_FRAME);
    requestAnimationFrame(() => setTimeout(done));
  });
}

/** A save's JSON as the core takes it: parsed if it can be, and as text with no spaces. */
function fileOf(json: string): { save: unknown; text: string } {
  try {
    const save: unknown = JSON.parse(json.trim());
    return { save, text: JSON.stringify(save) };
  } catch {
    return { save: undefined, text: '' };
  }
}

function named(slot: string): string {
  if (slot && typeof slot === 'string') return slot;
  throw new ButaiError('invalid', "a slot is named by a string, such as '1'");
}

/** Another page could not find such a script: see load/bundled.ts. */
function requireLoadable(save: unknown): void {
  const { stage } = save as { stage?: { definition?: { script?: string } } };
  if (/^function \d+$/.test(stage?.definition?.script ?? ''))
    throw new ButaiError(
      'state',
      'a scene whose script is a function needs a name; use defineScene',
    );
}

export function serveSaves(kit: Kit, store: Store) {
  const { runtime } = kit;
  const answer = (id: number, work: () => unknown) => void runtime.settle(id, 'the save', work);
  const copies: SmallCopies = new WeakMap();
  let picture: string | null = null;
  keepScriptState(runtime);
  runtime.handle({
    [Effect.DescribeSave]: (id, redraw) => {
      if (redraw) picture = drawThumbnail(kit, copies);
      runtime.tell(Call.Settle, id, { time: Date.now(), thumbnail: picture });
    },
    [Effect.AwaitPaint]: (id) => answer(id, painted),
    [Effect.DrawThumbnail]: (id) =>
      answer(id, async () => {
        await kit
          .companion('butai-story-load.js', () => import('part:story-load'))
          .then(
            ({ prepareThumbnail }) => prepareThumbnail(kit, copies, painted),
            () => undefined, // it is then drawn from the pictures themselves
          );
        const last = picture;
        picture = drawThumbnail(kit, copies);
        await painted(); // the answer may begin a write, which gets a frame of its own
        return picture !== last;
      }),
    [Effect.KeepAutosave]: store.keep,
    [Effect.StoreSave]: (id, save, summary) =>
      answer(id, async () => {
        requireLoadable(save);
        await store.put({ json: JSON.stringify(save), summary });
        runtime.emit(0, 'story:save', [{ slot: summary.slot }]);
      }),
    [Effect.ReadSave]: (id, slot) =>
      answer(id, () => store.get(slot).then((found) => found && fileOf(found.json))),
    [Effect.ListSaves]: (id) =>
      answer(id, async () => (await store.list()).map((save) => ({ ...save, thumbnail: null }))),
  });

  return {
    save: (slot: string) => runtime.request<undefined, Call.Save>(Call.Save, [slot]),
    load: (slot: string) => runtime.request<undefined, Call.Load>(Call.Load, [slot]),
    import: (slot: string, json: string) =>
      runtime.request<undefined, Call.Import>(Call.Import, [slot, fileOf(json)]),
    async export(slot: string): Promise<string> {
      const found = await store.get(named(slot));
      if (found) return found.json;
      throw new ButaiError('not-found', `there is no save '${slot}'; listSaves() gives the slots`);
    },
    /** The list leaves out the earlier autosaves, so they go with the autosave. */
    async delete(slot: string): Promise<void> {
      await store.delete(named(slot));
      if (slot !== AUTOSAVE) return;
      for (const save of await store.list()) if (save.earlier) await store.delete(save.slot);
    },
    async list(earlier?: boolean): Promise<SaveSummary[]> {
      if (kit.manager.project.locales)
        await atMost(WORDING_PATIENCE, runtime.request(Call.AwaitLate, [true]));
      return (await store.list()).filter((save) => earlier || !save.earlier);
    },
    exportAll: async () => JSON.stringify(await runtime.request(Call.Extras, ['export'])),
    importAll: (json: string) =>
      runtime.request<undefined, Call.Extras>(Call.Extras, ['import', fileOf(json).save]),
  };
}
