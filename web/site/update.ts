// A site that has been built anew has none of this page's files left. So when one cannot be had, the
// page asks whether that is why; and if so it saves, reloads and resumes.
import type { SceneManager } from '../api/manager.js';
import { Call } from '../generated/calls.js';
import { atMost } from '../runtime/promises.js';
import { link } from '../runtime/peers.js';
import { buildOf } from './build.js';

/** A game that could not be resumed stays here, for the player to see. */
const SLOT = 'update';
const PACE = 3000;
const PATIENCE = 10_000;

const own = buildOf(document.head.innerHTML);
let looking = false;
let lookedAt = -PACE;

/** The save travels in the history's entry, which a reload keeps even where storage is blocked. */
const carried = () => (history.state as { butaiSave?: string } | null)?.butaiSave;

export const wasInterrupted = (): boolean => !!carried();

async function isUpdated(): Promise<boolean> {
  const page = await fetch(location.href, {
    cache: 'reload',
    signal: AbortSignal.timeout(PATIENCE),
  });
  const build = buildOf(await page.text());
  return !!build && build !== own;
}

/** Saving may need a part of the engine that has gone too. The last autosave is then the way on. */
async function saveOf(manager: SceneManager): Promise<string> {
  let slot = 'auto';
  await atMost(
    PATIENCE,
    manager.saveGame(SLOT).then(() => (slot = SLOT)),
  );
  return manager.exportSave(slot);
}

/** A game that cannot be saved is left as it is, waiting. */
export async function lookForUpdate(manager?: SceneManager): Promise<void> {
  if (looking) return;
  looking = true;
  await new Promise((resolve) => setTimeout(resolve, lookedAt + PACE - performance.now()));
  lookedAt = performance.now();
  try {
    if (!(await isUpdated())) return;
    const runtime = manager?.[link];
    if (manager && runtime?.alive && runtime.query(Call.InGame))
      history.replaceState({ butaiSave: await saveOf(manager) }, '');
    location.reload();
  } catch {
    // The next setback asks again.
  } finally {
    looking = false;
  }
}

export function followUpdates(manager: SceneManager): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  const look = () => void lookForUpdate(manager);
  manager.on('error', ({ code }) => (code === 'not-found' || code === 'network') && look());
  manager.on('story:waiting', (wait) => {
    clearInterval(timer);
    if (!wait?.error) return;
    look();
    timer = setInterval(look, PACE); // a host may drop the old files before it has the new page
  });
}

/** Resolves to whether there was a game to go on with. */
export async function resume(manager: SceneManager): Promise<boolean> {
  const save = carried();
  if (!save) return false;
  try {
    await manager.importSave(SLOT, save);
    await manager.loadGame(SLOT);
    await manager.deleteSave(SLOT);
    return true;
  } catch (error) {
    manager.emit('error', error);
    return false;
  } finally {
    history.replaceState(null, '');
  }
}
