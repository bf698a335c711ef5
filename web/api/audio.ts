import { Call } from '../generated/calls.js';
import type { PlayOptions } from '../generated/definitions.js';
import type { Runtime } from '../runtime/runtime.js';

export type { PlayOptions };

export interface Channel {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  /** The path of its track, or null. */
  readonly playing: string | null;
}

/** The manager's sound. A channel has any name; `music`, `sound` and `voice` are the usual ones. */
export interface AudioControls {
  /** Plays a file, or the first of a list that the browser can play. */
  play(channel: string, source: string | string[], options?: PlayOptions): void;
  stop(channel: string, options?: { fade?: number }): void;
  channel(name: string): Channel;
  /** Silences every channel, video and the voice that reads aloud. They play on unheard. */
  muted: boolean;
}

/** @internal */
export const audioControls = (runtime: Runtime): AudioControls => ({
  play: (channel, source, options) => runtime.call(Call.Play, channel, source, options),
  stop: (channel, options) => runtime.call(Call.Stop, channel, options),
  get muted() {
    return runtime.query(Call.Mute);
  },
  set muted(muted) {
    runtime.call(Call.Mute, !!muted);
  },
  channel: (name) => ({
    get volume() {
      return runtime.query(Call.Channel, name).volume;
    },
    set volume(volume) {
      runtime.call(Call.Channel, name, { volume });
    },
    get muted() {
      return runtime.query(Call.Channel, name).muted;
    },
    set muted(muted) {
      runtime.call(Call.Channel, name, { muted });
    },
    get playing() {
      return runtime.query(Call.Channel, name).playing;
    },
  }),
});
