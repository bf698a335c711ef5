// Carries the author's place across a reload, as a save that is in no slot for more than a moment.
import type { SceneManager } from '../api/manager.js';
import { recall, remember } from './memory.js';

interface Place {
  /** The project's id. Another story may be served at this address next. */
  game?: string;
  scene: string;
  save?: string;
}

const SLOT = 'butai-dev';
/** A save waits for a switch, which may never end. */
const PATIENCE = 3000;

async function exported(manager: SceneManager): Promise<string> {
  await manager.saveGame(SLOT);
  return manager.exportSave(SLOT).finally(() => manager.deleteSave(SLOT));
}

export const isResuming = (): boolean => !!recall('place');

/** If the story has no place now, because it failed to resume, the earlier one stands. */
export async function keepPlace(manager: SceneManager | undefined): Promise<void> {
  const scene = manager?.current?.name;
  if (!manager || !scene || isResuming() || manager.project.splash?.includes(scene)) return;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  // Without a story, a save would hold only what an edit to the scene is meant to replace.
  const save = manager.project.story
    ? await Promise.race([exported(manager), late]).catch(() => undefined)
    : undefined;
  remember('place', { game: manager.project.id, scene, save } satisfies Place);
}

export const forgetPlace = (): void => remember('place', undefined);

async function enter(manager: SceneManager, { scene, save }: Place): Promise<unknown> {
  if (!save) return manager.switchScene(scene, { fadeDuration: 0 });
  await manager.importSave(SLOT, save);
  return manager.loadGame(SLOT).finally(() => manager.deleteSave(SLOT));
}

/** Goes to the kept place, or else calls `start`. While the project is `broken` the place is kept
 * through a failure, for when it is mended. */
export async function resume(
  manager: SceneManager,
  start: () => Promise<void>,
  broken: () => Promise<boolean>,
): Promise<void> {
  const place = recall<Place>('place');
  try {
    if (place && place.game === manager.project.id) {
      await enter(manager, place);
      return forgetPlace();
    }
  } catch (error) {
    if ((error as { code?: string }).code === 'script' || (await broken())) throw error;
    console.warn('Starting over: the edit took away the place to resume at.', error);
  }
  forgetPlace();
  await start();
}
