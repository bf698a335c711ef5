// Video: the page's side of film.h, reel.h and screening.h in src/player/cinema.
import { Effect } from '../../generated/effects.js';
import { Media } from '../../generated/media.js';
import { fetchWords } from '../../words/fetch.js';
import type { CinemaKit } from '../link.js';
import { showCovers } from './cover.js';
import { loadCaptions, videoLoader } from './load.js';
import { showVideoObjects } from './objects.js';
import type { Projector } from './projector.js';

export function openVideo(kit: CinemaKit): void {
  const { runtime, stage, loaders } = kit;
  /** By the handle of an object, or of a cover. */
  const projectors = new Map<number, Projector>();
  const loadVideo = videoLoader(kit);
  loaders[Media.Video] = (job) => {
    // The words of its buttons come beside it, unless the story has brought them.
    if (!runtime.language) fetchWords(stage.letterbox.lang)?.catch(() => undefined);
    return loadVideo(job);
  };
  loaders[Media.Captions] = loadCaptions;
  showVideoObjects(kit, projectors);
  showCovers(kit, projectors);

  runtime.handle({
    [Effect.Film]: (id, shown, playing, loop, gain, posterId, captionsId) =>
      projectors.get(id)?.run({
        shown,
        playing,
        loop,
        gain,
        poster: runtime.peer(posterId),
        captions: runtime.peer(captionsId),
      }),
  });
}
