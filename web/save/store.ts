// What outlives the page, in IndexedDB: the saves, and what the core remembers of the player. Where storage is blocked, full
// or silent, saves last as long as the page does, and are written if it mends.
//
// A slot has two records: the whole under its name, and the summary alone under [name], so that a
// list need not read every save. Slots from before there were those have only the first.
import type { Kit } from '../api/player.js';
import type { SaveSummary } from '../dialogue/types.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { openDatabase } from './database.js';
import { askToPersist, isFleeting } from './lasting.js';
import { joinTabs } from './tabs.js';

export type Store = ReturnType<typeof createStore>;

export interface Summary extends SaveSummary {
  /** What the core makes `text` of in another language. It is stored, and never listed. */
  line?: unknown;
}

export interface Slot {
  summary: Summary;
  json: string;
}

export const AUTOSAVE = 'auto';

/** In JSON. An imported one could otherwise be made to fill the memory. */
const LONGEST_LINE = 8000;

const nothing = () => undefined;
const asEarlier = (summary: Summary, slot: string): Summary => ({
  ...summary,
  slot,
  earlier: true,
});
const copyOf = ({ summary, json }: Slot, slot: string) => ({
  summary: asEarlier(summary, slot),
  json,
});

function shelve(shelf: IDBObjectStore, record: Slot): IDBRequest {
  const { summary } = record;
  shelf.put({ summary }, [summary.slot]);
  return shelf.put(record, summary.slot);
}

/** `changed` is called when a save turns out not to be kept, and when all are kept again. */
export function createStore(kit: Kit, changed: () => void) {
  const { runtime } = kit;
  /** The saves that are on their way, or `failed`. They hide the older ones in their slots. */
  const unwritten = new Map<string, Slot>();
  const failed = new Set<string>();
  /** Where the stored autosave is to be copied as it is replaced, and the writes that wait on that. */
  let keepIn: string | undefined;
  let keeping: Promise<unknown> = Promise.resolve();
  /** Keys whose write has failed. They go with the next. */
  let unremembered: IDBValidKey[] = [];
  let unreadable = false;
  let fleeting = false;
  const lifeKnown = isFleeting().then((answer) => (fleeting = answer));
  const warned = new Set<string>();

  const use = openDatabase(kit, () => {
    unreadable = false;
    changed();
    retry();
    void recallSeen();
  });

  const tellTabs = joinTabs(kit, ({ seen, slot }) => {
    if (seen) runtime.tell(Call.Seen, seen);
    if (slot === AUTOSAVE) runtime.tell(Call.AutosavedElsewhere);
    if (slot && failed.has(slot)) forget(slot);
  });

  function forget(slot: string): void {
    unwritten.delete(slot);
    if (!failed.delete(slot)) return;
    warned.delete(slot);
    if (!failed.size) changed();
  }

  function writeInto(shelf: IDBObjectStore, record: Slot): IDBRequest {
    const { slot } = record.summary;
    const copy = slot === AUTOSAVE && keepIn;
    // This comes even after the deadline.
    shelf.transaction.addEventListener('complete', () => {
      if (copy) keepIn = undefined;
      if (unwritten.get(slot) === record) forget(slot);
      tellTabs({ slot });
    });
    if (copy) {
      const old = shelf.get(slot);
      old.onsuccess = () => old.result && shelve(shelf, copyOf(old.result as Slot, copy));
    }
    const request = shelve(shelf, record);
    // Without this, the write would need the page to outlive it.
    if (!copy) shelf.transaction.commit();
    return request;
  }

  function write(record: Slot): Promise<unknown> {
    const run = () => use('saves', 'readwrite', (shelf) => writeInto(shelf, record));
    return keepIn && record.summary.slot === AUTOSAVE ? (keeping = keeping.then(run, run)) : run();
  }

  function retry(): void {
    for (const [slot, record] of unwritten) if (failed.has(slot)) write(record).catch(nothing);
  }

  function warn({ slot, earlier }: Summary, fate: string, cause?: unknown): void {
    if (earlier || warned.has(slot)) return;
    warned.add(slot);
    const message = `the save '${slot}' will be lost ${fate}; export it`;
    runtime.report(new ButaiError('storage', message, { cause }), 'warning');
    changed();
  }

  async function put(record: Slot): Promise<void> {
    const { summary } = record;
    unwritten.set(summary.slot, record);
    askToPersist(summary.slot !== AUTOSAVE && !summary.earlier);
    try {
      await write(record);
    } catch (cause) {
      if (unwritten.get(summary.slot) !== record) return;
      failed.add(summary.slot);
      return warn(summary, 'with this page, as storage is blocked, full or silent', cause);
    }
    retry();
    if (await lifeKnown) warn(summary, "as the browser quits, being in another site's frame");
  }

  const read = (slot: string) =>
    use<Slot | undefined>('saves', 'readonly', (shelf) => shelf.get(slot));

  async function get(slot: string): Promise<Slot | undefined> {
    const held = unwritten.get(slot);
    return held ?? read(slot === keepIn ? AUTOSAVE : slot).catch(nothing);
  }

  async function storedSummaries(): Promise<Map<string, Summary>> {
    const [keys, briefs] = await Promise.all([
      use('saves', 'readonly', (shelf) => shelf.getAllKeys(IDBKeyRange.upperBound([], true))),
      use<Slot[]>('saves', 'readonly', (shelf) => shelf.getAll(IDBKeyRange.lowerBound([]))),
    ]);
    const known = new Map(briefs.map((brief) => [brief.summary.slot, brief]));
    const found = new Map<string, Summary>();
    for (const slot of keys as string[]) {
      const record = known.get(slot) ?? (await read(slot));
      if (record) found.set(slot, record.summary);
    }
    return found;
  }

  function inPlayersLanguage({ line, ...summary }: Summary): Summary {
    if (!line || JSON.stringify(line).length > LONGEST_LINE) return summary;
    let text;
    while (runtime.alive && (text = runtime.query(Call.Caption, line)) === null) runtime.flush(); // which answers the plural that it needs
    return { ...summary, text: text ?? summary.text };
  }

  /** Newest first, with the earlier autosaves. */
  async function list(): Promise<Summary[]> {
    const earlierPuts = new Set(unwritten.keys());
    const stored = await storedSummaries().catch(nothing);
    unreadable = !stored;
    const all = stored ?? new Map<string, Summary>();
    const toKeep = all.get(AUTOSAVE);
    if (keepIn && toKeep) all.set(keepIn, asEarlier(toKeep, keepIn));
    for (const [slot, { summary }] of unwritten)
      if (earlierPuts.has(slot) || failed.has(slot)) all.set(slot, summary);
    return [...all.values()].map(inPlayersLanguage).sort((a, b) => b.time - a.time);
  }

  async function remove(slot: string): Promise<void> {
    const stored = slot === keepIn ? AUTOSAVE : slot;
    forget(slot);
    if (stored === AUTOSAVE) keepIn = undefined;
    await use('saves', 'readwrite', (shelf) => {
      shelf.delete([stored]);
      return shelf.delete(stored);
    }).then(retry, nothing);
    tellTabs({ slot });
  }

  const recallSeen = () =>
    use('seen', 'readonly', (shelf) => shelf.getAllKeys()).then(
      (lines) => runtime.tell(Call.Seen, lines),
      nothing,
    );

  return {
    get,
    list,
    put,
    delete: remove,
    recallSeen,

    /** Whether every save will outlive the browser, as far as can be told. */
    isSound: () => !failed.size && !unreadable && !fleeting,
    /** Whether the last list had all that is stored. */
    isReadable: () => !unreadable,

    /** Copies the autosave to a slot, and does so before it is next written. */
    keep(slot: string): void {
      const held = unwritten.get(AUTOSAVE);
      if (held) void put(copyOf(held, slot));
      else keepIn = slot;
    },

    /** These are keys alone: src/player/lasting/record.h says why tabs need no more. */
    remember(added: IDBValidKey[], replaced?: IDBValidKey | null): void {
      const keys = unremembered.concat(added);
      unremembered = [];
      tellTabs({ seen: added });
      use('seen', 'readwrite', (shelf) => {
        if (replaced) shelf.delete(replaced);
        const [request] = keys.map((key) => shelf.put(0, key));
        shelf.transaction.commit();
        return request as IDBRequest;
      }).catch(() => (unremembered = unremembered.concat(keys)));
    },
  };
}
