// butai-offline.js: the menu's offer to keep the whole game, and the download behind it.
import type { CreateOptions } from '../api/types.js';
import { part } from '../dialogue/parts.js';
import type { Word } from '../menu/words.js';
import { buildOf } from '../site/build.js';
import { keepAll, lacking, NoRoom, sizeOf } from './fetching.js';
import { Kept, type Listed, PAGE, WORKER } from './kept.js';

const RETRY = 10_000;

const WORDS = {
  kept: 'The whole game is on this device.',
  cut: 'The download will go on when the connection is back.',
  full: 'There is not enough room on this device.',
} satisfies Record<string, Word>;

type State = 'offered' | 'fetching' | keyof typeof WORDS;

function sizeIn(locale: string, bytes: number): string {
  const [unit, value] = bytes < 1e9 ? ['megabyte', bytes / 1e6] : ['gigabyte', bytes / 1e9];
  return Math.max(value, 0.1).toLocaleString(locale, {
    style: 'unit',
    unit,
    maximumFractionDigits: value < 10 ? 1 : 0,
  });
}

/** The site was built with `offline` once, and no longer is. */
async function forget(kept: Kept): Promise<undefined> {
  const registration = await navigator.serviceWorker.getRegistration(kept.root);
  if (registration?.active?.scriptURL !== kept.root + WORKER) return;
  await registration.unregister();
  await caches.delete(kept.name);
}

/** `list` is the address of the build's files. Resolves to what adds its row to the menu. */
export async function serveOffline(
  root: URL,
  list?: string,
): Promise<CreateOptions['addPreference']> {
  const kept = new Kept(root.href);
  if (!list) return forget(kept);
  const [, response] = await Promise.all([
    navigator.serviceWorker.register(kept.root + WORKER, { updateViaCache: 'none' }),
    fetch(new URL(list, root)),
  ]);
  const build = buildOf(document.head.innerHTML) ?? '';
  const files: Listed[] = [
    ...((await response.json()) as Listed[]),
    [list, 0, `${build}-list`],
    [PAGE, 0, build],
  ];
  const total = sizeOf(files);
  let received = total - sizeOf(await lacking(kept, files));
  let state: State = 'offered';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let draw = (): void => undefined;

  async function download(): Promise<void> {
    if (state === 'fetching' || state === 'kept') return;
    clearTimeout(timer);
    state = 'fetching';
    draw();
    try {
      await (await caches.open(kept.name)).put(kept.keyOf('wanted'), new Response());
      await keepAll(kept, files, (bytes) => ((received = bytes), draw()));
      (await navigator.serviceWorker.ready).active?.postMessage('kept');
      state = 'kept';
    } catch (error) {
      state =
        error instanceof NoRoom || (error as Error).name === 'QuotaExceededError' ? 'full' : 'cut';
      if (state === 'cut') timer = setTimeout(() => void download(), RETRY);
    }
    draw();
  }

  addEventListener('online', () => state === 'cut' && void download());
  // A player who has asked once has the rest fetched, and each update.
  if (await kept.get('wanted')) void download();

  return (form, word) => {
    const row = part('div', 'offline', form);
    const button = part('button', '', row, {
      onclick: () => {
        void navigator.storage?.persist?.();
        void download();
      },
    });
    const bar = part('progress', '', row, { max: total, ariaLabel: word('Play offline') });
    const words = part('p', '', row, { role: 'status' });
    const size = (bytes: number) => sizeIn(document.documentElement.lang, bytes);
    (draw = () => {
      const share =
        state === 'offered' || state === 'kept' ? '' : `${size(Math.min(received, total))} / `;
      const text = state in WORDS ? word(WORDS[state as keyof typeof WORDS]) : '';
      button.textContent = `${word('Play offline')} (${share}${size(total)})`;
      button.ariaDisabled = `${state === 'fetching' || state === 'kept'}`;
      bar.hidden = state !== 'fetching' && state !== 'cut';
      bar.value = received;
      if (words.textContent === text) return;
      words.textContent = text;
      // The row is the last of its page, so on a phone its words come below the edge.
      if (row.matches(':focus-within,:hover')) row.scrollIntoView({ block: 'nearest' });
    })();
  };
}
