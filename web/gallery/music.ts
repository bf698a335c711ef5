// The music room: the list of tracks, and the controls of the one that plays.
import { part } from '../dialogue/parts.js';
import type { Menu } from '../menu/page.js';
import { icon, withIcon } from './icons.js';
import { createJukebox } from './jukebox.js';
import type { Track, Unlocked } from './unlocked.js';

const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

function showPosition({ language }: Menu, deck: HTMLElement, audio: HTMLAudioElement): void {
  const slider = part('input', 'position', deck, {
    type: 'range',
    ariaLabel: language.word('Position'),
    oninput: () => (audio.currentTime = slider.valueAsNumber),
  });
  const time = part('span', 'time', deck, { ariaHidden: 'true' });
  const update = () => {
    const length = Number.isFinite(audio.duration) ? audio.duration : 0;
    Object.assign(slider, { max: length, value: audio.currentTime, disabled: !length });
    slider.ariaValueText = time.textContent = `${clock(audio.currentTime)} / ${clock(length)}`;
  };
  audio.ontimeupdate = audio.ondurationchange = audio.onemptied = update;
  update();
}

export function listMusic(menu: Menu, body: HTMLElement, { music, channels }: Unlocked): void {
  const { word } = menu.language;
  const tracks = music.filter((track) => !!track);
  const buttons = new Map<Track, HTMLElement>();
  const jukebox = createJukebox(menu, tracks, channels);

  const list = part('ol', 'tracks', body);
  for (const [index, track] of music.entries()) {
    const item = part('li', '', list);
    const row = track
      ? menu.button(item, 'track', '', () => jukebox.toggle(track))
      : part('div', 'track locked', item);
    part('small', '', row, { textContent: String(index + 1).padStart(2, '0'), ariaHidden: 'true' });
    part('span', '', row, { textContent: track?.title ?? word('Locked'), dir: 'auto' });
    row.append(icon(track ? 'play' : 'lock'));
    row.id = `track-${index}`;
    if (track) buttons.set(track, row);
  }
  if (!tracks.length) return;

  const deck = part('div', 'deck', body);
  const title = part('b', '', deck, { dir: 'auto', ariaLive: 'polite' });
  const controls = part('div', 'deck-controls', deck, { dir: 'ltr' });
  const control = (name: string, press: () => unknown) =>
    menu.button(controls, `deck-button ${name}`, '', press);
  withIcon(
    control('previous', () => jukebox.move(-1)),
    'rewind',
    word('Previous'),
  );
  const toggle = control('play', () => jukebox.toggle());
  withIcon(
    control('following', () => jukebox.move(1)),
    'onward',
    word('Next'),
  );
  showPosition(menu, controls, jukebox.audio);

  function update(): void {
    const { paused, error } = jukebox.audio;
    const playing = !paused && !error;
    title.textContent = jukebox.track().title;
    withIcon(toggle, playing ? 'pause' : 'play', word(playing ? 'Pause' : 'Play'));
    for (const [track, button] of buttons) {
      const sounds = playing && track === jukebox.track();
      button.ariaPressed = String(sounds);
      button.lastElementChild?.replaceWith(icon(sounds ? 'pause' : 'play'));
    }
  }
  jukebox.audio.onplay = jukebox.audio.onpause = jukebox.audio.onerror = update;
  update();
}
