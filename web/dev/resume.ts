// How a page begins: where the author was before an edit, at the end of a path, or at the start.
import type { SceneManager } from '../api/manager.js';
import type { Banner } from './banner.js';
import { exists } from './files.js';
import { recall, remember } from './memory.js';
import { NOT_A_PATH, pathIn } from './path.js';
import { keptPlace, loadPlace, type Place, setPlace } from './place.js';
import { Recorder } from './recorder.js';
import { type Goal, Replay } from './replay.js';
import { lastLines, movesOf } from './steps.js';

export interface Opening {
  manager: SceneManager;
  start: () => Promise<void>;
  banner: Banner;
  /** Whether the project has errors. The place is then kept through a failure, for when it is mended. */
  isBroken: () => Promise<boolean>;
}

let isOnPath = false;

/** Whether the page has yet to come to its place, or to the end of its path. */
export const isOnItsWay = (): boolean => isOnPath || !!keptPlace();

/** Begins again, with neither the place nor the path. */
export function startOver(): void {
  setPlace(undefined);
  remember('anew', true);
  history.replaceState(null, '', location.pathname);
  location.reload();
}

function askedPath(): string | undefined {
  const anew = recall('anew');
  remember('anew', undefined);
  const served = document.querySelector<HTMLMetaElement>('meta[name=butai-at]')?.content;
  return anew ? undefined : (new URLSearchParams(location.search).get('at') ?? served);
}

/** The id that the saved line has now. The core's own search follows it through an edit. */
async function whereabouts(save: string): Promise<string | null> {
  const { story } = JSON.parse(save) as { story?: { cues: { place: unknown }[] } };
  const place = JSON.stringify(story?.cues[0]?.place ?? null);
  const response = await fetch(`butai/line?${new URLSearchParams({ place })}`);
  return (await response.json()) as string | null;
}

async function hasScene({ project }: SceneManager, name: string): Promise<boolean> {
  return name in (project.scenes ?? {}) || exists(`scenes/${name}.json`);
}

async function goalOf(manager: SceneManager, { view, trail, save, scene }: Place): Promise<Goal> {
  if (view === 'wait') return { kind: 'wait' };
  if (view === 'none')
    return { kind: 'scene', name: scene && (await hasScene(manager, scene)) ? scene : undefined };
  const read = lastLines(trail.steps);
  const old = read.at(-1);
  const id = view === 'line' && (save ? await whereabouts(save) : old);
  if (id) return { kind: 'line', id, nth: read.filter((it) => it === old).length };
  return { kind: 'unread', read };
}

/** Resolves to why the replay did not come to the place, unless it did or may stay where it is. */
async function replayTo(opening: Opening, recorder: Recorder, place: Place) {
  const { manager, start, banner } = opening;
  const goal = await goalOf(manager, place);
  const replay = new Replay(manager, recorder, movesOf(place.trail), goal);
  if (place.partial) replay.mostGuesses = 0;
  const { misfit, guesses } = await replay.run(start);
  const isRenamed = goal.kind === 'scene' && !goal.name && place.scene;
  if (isRenamed && manager.current?.name === manager.project.start)
    return `the scene '${place.scene}' has gone`;
  // If the line has gone with its option, that choice is the nearest place to it.
  const mayStay = place.partial || (goal.kind === 'unread' && manager.dialogue.options.length);
  if (misfit && !mayStay) return misfit;
  if (misfit) banner.show(`The replay stops here: ${misfit}.`);
  else if (guesses.length)
    banner.show(
      `At a choice that is new or reworded, the replay took “${guesses.join('”, and then “')}”.`,
    );
  return undefined;
}

/** Where a replay cannot come, a save can: to the same line, on the stage as it was. */
async function fallBack({ manager, banner }: Opening, place: Place, misfit?: string) {
  if (!place.save) throw new Error(misfit);
  await loadPlace(manager, place.save);
  const told = 'This is your place, on the stage as it was before the edit';
  if (!misfit) return banner.show(`${told}: the choices that led to this save are not known.`);
  banner.show(`${told}: ${misfit}.`, 'Replay as far as it goes', () => {
    setPlace({ ...place, partial: true });
    location.reload();
  });
}

async function goBack(opening: Opening, recorder: Recorder, place: Place): Promise<void> {
  const { manager, banner, isBroken } = opening;
  const { scene, trail } = place;
  const giveUp = async (error: unknown) => {
    if ((error as { code?: string }).code === 'script' || (await isBroken())) throw error;
  };
  if (!manager.project.story && scene) {
    const entered = await manager.switchScene(scene, { fadeDuration: 0 }).catch(giveUp);
    if (entered) return recorder.carryOn();
  }
  const misfit = trail.adrift ? undefined : await replayTo(opening, recorder, place);
  if (!misfit && !trail.adrift) return;
  try {
    await fallBack(opening, place, misfit);
    recorder.carryOn();
  } catch (error) {
    await giveUp(error);
    if (trail.adrift) await opening.start();
    banner.show(`The edit has taken away the place where you were${misfit ? `: ${misfit}` : ''}.`);
  }
}

/** Gives the recorder of the game, and what begins it. */
export function open(opening: Opening): [Recorder, () => Promise<void>] {
  const { manager, start, banner } = opening;
  const asked = askedPath();
  const place = keptPlace();
  if (place && place.game === manager.project.id) {
    const recorder = new Recorder(manager, place.trail);
    return [recorder, () => goBack(opening, recorder, place).then(() => setPlace(undefined))];
  }
  setPlace(undefined);
  const path = asked === undefined ? undefined : pathIn(asked);
  if (asked !== undefined && !path) banner.show(`?at= ${NOT_A_PATH}.`);
  if (!path) return [new Recorder(manager), start];

  // `butai test` plays as a player who has never played before.
  const recorder = new Recorder(manager, { seed: path.seed ?? 0, records: [], steps: [] });
  isOnPath = true;
  const follow = async () => {
    const { misfit } = await new Replay(manager, recorder, path.moves, { kind: 'finding' }).run(
      start,
    );
    isOnPath = !!misfit && (await opening.isBroken());
    if (misfit) banner.show(`This path no longer fits the story: ${misfit}.`);
  };
  return [recorder, follow];
}
