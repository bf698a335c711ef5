// Saving, loading, importing and exporting. The director writes and checks the story's part.
import type { Kit } from '../api/player.js';
import type { Engine } from '../dialogue/engine.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Order } from '../generated/director.js';
import type { Setting, Stagehand } from './stagehand.js';
import type { Store } from './store.js';

/** The keys of a save that the glue reads. docs/saves.md has the rest. */
interface Save extends Setting {
  time: number;
  thumbnail: string | null;
  caption: { text?: string };
  checksum?: number;
}

const THUMBNAIL_WIDTH = 320;

function named(slot: string): string {
  if (slot && typeof slot === 'string') return slot;
  throw new ButaiError('invalid', "a slot is named by a string, such as '1'");
}

export function createSaves(kit: Kit, engine: Engine, stagehand: Stagehand, store: Store) {
  const { runtime, manager, stage } = kit;
  const { order } = engine;
  const { id, title } = manager.project;
  const game = id ?? title ?? '';
  let lastTime = 0;

  function thumbnail(): string | null {
    const canvas = document.createElement('canvas');
    canvas.width = THUMBNAIL_WIDTH;
    canvas.height = (THUMBNAIL_WIDTH * stage.size[1]) / stage.size[0];
    try {
      return manager.draw(canvas) ? canvas.toDataURL('image/jpeg', 0.75) : null;
    } catch {
      return null; // a script has drawn another site's picture
    }
  }

  const bodyOf = (save: Partial<Save>) => JSON.stringify({ ...save, checksum: undefined });

  const put = (slot: string, save: Save) =>
    store.put({
      json: JSON.stringify(save),
      summary: {
        slot,
        time: save.time,
        scene: save.stage.scene ?? null,
        text: save.caption.text ?? '',
        thumbnail: save.thumbnail,
      },
    });

  async function read(json: string, imported: boolean): Promise<Save> {
    let save: Save;
    try {
      save = JSON.parse(json.trim());
    } catch (cause) {
      throw new ButaiError('invalid', 'the save is cut short, or is not a save; load another', {
        cause,
      });
    }
    await engine.load();
    order(Order.Check, [save, bodyOf(save), game, imported]);
    return save;
  }

  async function exportSave(slot: string): Promise<string> {
    const found = await store.get(named(slot));
    if (found) return found.json;
    throw new ButaiError('not-found', `there is no save '${slot}'; listSaves() gives the slots`);
  }

  return {
    /** It is of the moment of the call, unless the stage is then between two scenes. */
    async save(slot: string): Promise<void> {
      named(slot);
      if (!engine.compile()) await engine.load();
      for (let id; (id = runtime.call(Call.AwaitCapture));) await runtime.promise(id);
      const save = {
        ...order(Order.Save, [game]),
        ...stagehand.capture(),
        // Two saves in one millisecond still have an order.
        time: (lastTime = Math.max(Date.now(), lastTime + 1)),
        thumbnail: thumbnail(),
      } as Save;
      save.checksum = order(Order.Checksum, [bodyOf(save)]);
      await put(slot, save);
    },

    async load(slot: string): Promise<void> {
      const [json] = await Promise.all([exportSave(slot), engine.download()]);
      const save = await read(json, false);
      let loaded = false;
      await stagehand.load(save, () => {
        order(Order.Load, [save]);
        loaded = true;
      });
      if (!loaded) throw new ButaiError('state', 'a later switch or load overtook this load');
    },

    import: async (slot: string, json: string) => put(named(slot), await read(json, true)),
    export: exportSave,
    delete: async (slot: string) => store.delete(named(slot)),
    list: store.list,
  };
}
