// The author's place, which is carried across a reload: the moves that led to it, and a save that
// is in no slot for more than a moment.
import type { SceneManager } from '../api/manager.js';
import { recall, remember } from './memory.js';
import { type Recorder, SLOT } from './recorder.js';
import type { Trail } from './steps.js';

export interface Place {
  /** The project's id. Another story may be served at this address next. */
  game?: string;
  scene?: string;
  trail: Trail;
  /** What the story showed. It may be between two of these, or not be running. */
  view: 'line' | 'wait' | 'between' | 'none';
  save?: string;
  /** The author has asked to stay wherever the replay stops. */
  partial?: boolean;
}

/** A save waits for a switch, which may never end. */
const PATIENCE = 3000;

export const keptPlace = (): Place | undefined => recall('place');

export const setPlace = (place: Place | undefined): void => remember('place', place);

async function exported(manager: SceneManager): Promise<string> {
  await manager.saveGame(SLOT);
  return manager.exportSave(SLOT).finally(() => manager.deleteSave(SLOT));
}

function viewOf({ dialogue }: SceneManager, { hasFailed, isAsking }: Recorder): Place['view'] {
  if (dialogue.options.length || dialogue.exploring || isAsking) return 'wait';
  if (dialogue.line) return 'line';
  return dialogue.node || hasFailed ? 'between' : 'none';
}

export async function keepPlace(manager: SceneManager, recorder: Recorder): Promise<void> {
  const { id, splash, story } = manager.project;
  if (splash?.includes(manager.current?.name ?? '')) return;
  if (manager.dialogue.auto || manager.dialogue.skip)
    Object.assign(manager.dialogue, { auto: false, skip: false });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  // Without a story, a save would hold only what an edit to the scene is meant to replace.
  const save = story
    ? await Promise.race([exported(manager), late]).catch(() => undefined)
    : undefined;
  const { trail } = recorder;
  const scene = manager.current?.name;
  if (scene || trail.steps.length)
    setPlace({ game: id, scene, trail, view: viewOf(manager, recorder), save });
}

export async function loadPlace(manager: SceneManager, save: string): Promise<void> {
  await manager.importSave(SLOT, save);
  await manager.loadGame(SLOT).finally(() => manager.deleteSave(SLOT));
}
