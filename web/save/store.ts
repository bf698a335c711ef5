// What outlives the page, in IndexedDB: the saves and the seen lines. Where storage is blocked or
// full, they last as long as the page does.
import type { Kit } from '../api/player.js';
import type { SaveSummary } from '../dialogue/types.js';
import { ButaiError } from '../error.js';

export type Store = ReturnType<typeof createStore>;

export interface Slot {
  summary: SaveSummary;
  json: string;
}

const SHELVES = ['saves', 'seen'] as const;

export function createStore({ runtime, key }: Kit) {
  /** The saves that could not be written. They hide the older ones in their slots. */
  const unwritten = new Map<string, Slot>();
  let database: Promise<IDBDatabase> | undefined;

  const connect = () =>
    new Promise<IDBDatabase>((resolve, reject) => {
      const request = indexedDB.open(key, 1);
      request.onupgradeneeded = () => SHELVES.map((name) => request.result.createObjectStore(name));
      request.onerror = () => {
        database = undefined; // the next use tries again
        reject(request.error);
      };
      request.onsuccess = () => {
        const opened = request.result;
        const close = () => {
          opened.close();
          database = undefined;
        };
        opened.onclose = opened.onversionchange = close;
        resolve(opened);
        // What is on its way when the manager goes is still written.
        if (runtime.alive) runtime.signal.addEventListener('abort', () => setTimeout(close));
        else setTimeout(close);
      };
    });

  /** One request is one transaction, so a tab that closes leaves the old value or the new. */
  async function use<Result>(
    shelf: (typeof SHELVES)[number],
    mode: IDBTransactionMode,
    ask: (shelf: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    const durability = shelf === 'saves' ? 'strict' : 'relaxed';
    const transaction = (await (database ??= connect())).transaction(shelf, mode, { durability });
    const request = ask(transaction.objectStore(shelf));
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  const nothing = () => undefined;

  return {
    unwritten,

    /** The ids of the lines that have been seen. */
    seen: () => use('seen', 'readonly', (shelf) => shelf.getAllKeys()).catch(() => []),
    see: (id: string) => void use('seen', 'readwrite', (shelf) => shelf.put(0, id)).catch(nothing),

    get: async (slot: string): Promise<Slot | undefined> =>
      unwritten.get(slot) ?? use('saves', 'readonly', (shelf) => shelf.get(slot)).catch(nothing),

    async list(): Promise<SaveSummary[]> {
      const written = await use<Slot[]>('saves', 'readonly', (shelf) => shelf.getAll()).catch(
        nothing,
      );
      return [
        ...(written ?? []).filter(({ summary }) => !unwritten.has(summary.slot)),
        ...unwritten.values(),
      ]
        .map(({ summary }) => summary)
        .sort((a, b) => b.time - a.time);
    },

    async put(record: Slot): Promise<void> {
      const { slot } = record.summary;
      try {
        await use('saves', 'readwrite', (shelf) => shelf.put(record, slot));
        unwritten.delete(slot);
      } catch (cause) {
        const message = `the save '${slot}' will be lost with this page, as storage is blocked or full; export it`;
        const known = unwritten.has(slot);
        unwritten.set(slot, record);
        if (!known) runtime.report(new ButaiError('storage', message, { cause }), 'warning');
      }
    },

    async delete(slot: string): Promise<void> {
      unwritten.delete(slot);
      await use('saves', 'readwrite', (shelf) => shelf.delete(slot)).catch(nothing);
    },
  };
}
