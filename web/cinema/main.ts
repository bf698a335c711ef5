// butai-cinema.js: the page's side of src/player/cinema.
import { playAnimations } from './animation.js';
import type { CinemaKit } from './link.js';
import { openMarkup } from './markup.js';
import { openMasks } from './mask.js';
import { Playback } from './playback.js';
import { playSheets } from './sheet.js';
import { openSlides } from './slides.js';
import { openVideo } from './video/open.js';

/** Takes over the effects, the keys and the types that wait for this file. */
export function openCinema(kit: CinemaKit): void {
  openMarkup(kit);
  openMasks(kit);
  openSlides(kit);
  const playback = new Playback(kit);
  playAnimations(kit, playback);
  playSheets(kit, playback);
  openVideo(kit);
}
