// Plays the music room's tracks, one after another.
//
// It keeps out of the mixer, so nothing that it plays is saved, and the game's own sound is only
// muted meanwhile.
import { urlOf } from '../load/download.js';
import type { Menu } from '../menu/page.js';
import type { Track } from './unlocked.js';

export function createJukebox({ kit, onLeave }: Menu, tracks: Track[], channels: string[]) {
  const { manager, runtime } = kit;
  const audio = new Audio();
  let place = 0;
  let begun = false;
  const track = () => tracks[place] as Track;

  function begin(): void {
    const muted = channels.map((name) => manager.audio.channel(name)).filter((each) => !each.muted);
    const end = () => {
      runtime.signal.removeEventListener('abort', end);
      audio.removeAttribute('src');
      audio.load(); // which stops it, and its download
      if (runtime.alive) for (const channel of muted) channel.muted = false;
    };
    for (const channel of muted) channel.muted = true;
    runtime.signal.addEventListener('abort', end);
    onLeave(end);
    begun = true;
  }

  async function play(wanted: number): Promise<void> {
    if (!begun) begin();
    const { href } = urlOf((tracks[(place = wanted)] as Track).path, kit.url);
    if (audio.src !== href || audio.error) audio.src = href;
    audio.volume = manager.preferences.volume.music ?? 1;
    await audio.play().catch((error: Error) => {
      if (error.name !== 'AbortError') throw error; // that is another track taking its place
    });
  }

  const move = (step: number) => play((place + step + tracks.length) % tracks.length);
  audio.onended = () => move(1).catch(() => undefined);

  return {
    audio,
    track,
    move,
    /** Plays a track, or pauses the one that is playing. */
    toggle: (wanted = track()) =>
      wanted === track() && !audio.paused && !audio.error
        ? audio.pause()
        : play(tracks.indexOf(wanted)),
  };
}
