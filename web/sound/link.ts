// The way from the manager to butai-sound.js, which comes beside the first audio file. Only what
// cannot wait for it is here.
import { Effect } from '../generated/effects.js';
import { companion } from '../load/companion.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Sound } from './main.js';

/** What the player takes over. */
export interface Device {
  context?: AudioContext;
  /** Idle elements that a gesture has unlocked, and that may therefore play at any time. */
  spare: HTMLAudioElement[];
  /** By the manager's suspend(). */
  suspended?: boolean;
  /** The volume of each channel. */
  levels: Map<string, number>;
}

/** Enough for two cross-fades, a voice and a long effect. */
const SPARE_ELEMENTS = 6;

/** The endings of the sounds and videos that this browser cannot play. */
export function unplayableEndings(): string[] {
  const audio = new Audio();
  const types = {
    ogg: 'ogg',
    oga: 'ogg',
    opus: 'ogg; codecs=opus',
    webm: 'webm',
    mp3: 'mpeg',
    m4a: 'mp4; codecs=mp4a.40.2',
    aac: 'aac',
    flac: 'flac',
    wav: 'wav',
    mp4: 'mp4; codecs=avc1.42E01E',
  };
  return Object.entries(types).flatMap(([ending, type]) =>
    audio.canPlayType(`${ending === 'mp4' ? 'video' : 'audio'}/${type}`) ? [] : `.${ending}`,
  );
}

/** Returns a function that loads the player. */
export function linkSound(runtime: Runtime): () => Promise<Sound> {
  const device: Device = { spare: [], levels: new Map() };
  let sound: Sound | undefined;
  let unlocked = false;

  /** WebKit forgets a gesture within seconds, but not the context or the elements that one has
   * started. Other browsers remember it, and are spared the opening of the device. */
  async function unlock(): Promise<void> {
    while (device.spare.length < SPARE_ELEMENTS) device.spare.push(new Audio());
    for (const element of device.spare) element.load();
    if (unlocked) return;
    await (device.context ??= new AudioContext()).resume();
    unlocked = true;
    if (!sound || device.suspended) await device.context.suspend();
  }

  function onGesture(): void {
    sound?.onGesture();
    if (navigator.vendor.startsWith('Apple')) unlock().catch(() => undefined);
  }

  const { signal } = runtime;
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'touchend', 'click'])
    addEventListener(type, onGesture, { capture: true, signal });
  signal.addEventListener('abort', () => void device.context?.close());
  runtime.handle({
    [Effect.Channel]: (name, level) => void device.levels.set(name, level),
    [Effect.Suspend]: (suspended) => {
      device.suspended = suspended;
      sound?.sync();
    },
  });

  return async () => {
    const { openSound } = await companion('butai-sound.js', () => import('../sound/main.js'));
    return (sound ??= openSound(runtime, device));
  };
}
