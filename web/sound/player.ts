// Plays the core's tracks through Web Audio: track -> its gain -> its channel's gain -> out.
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { AudioPeer } from '../load/media.js';
import type { Runtime } from '../runtime/runtime.js';

interface Track {
  source: AudioBufferSourceNode | HTMLAudioElement;
  gain: GainNode;
  /** An effect that has to wait for a gesture has missed its moment. */
  fleeting: boolean;
  began: number;
  tuned?: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** Seconds: the shortest change of volume that does not click. */
const DECLICK = 0.015;

/** The endings of the sound files that this browser cannot play. */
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
  };
  return Object.entries(types).flatMap(([ending, type]) =>
    audio.canPlayType(`audio/${type}`) ? [] : `.${ending}`,
  );
}

/** Returns a function that opens the sound device ahead of need. Opening it stalls the page, and the
 * first sound usually plays just as a scene begins to fade in. */
export function playSound(runtime: Runtime): () => unknown {
  let context: AudioContext | undefined;
  const channels = new Map<string, GainNode>();
  const levels = new Map<string, number>();
  const tracks = new Map<number, Track>();

  function ramp({ gain }: GainNode, to: number, milliseconds: number): void {
    const now = context?.currentTime ?? 0;
    const from = gain.value;
    gain.cancelScheduledValues(now).setValueAtTime(from, now);
    gain.linearRampToValueAtTime(to, now + Math.max(DECLICK, milliseconds / 1000));
  }

  function end(id: number): void {
    const track = tracks.get(id);
    if (!track) return;
    tracks.delete(id);
    clearTimeout(track.timer);
    track.gain.disconnect();
    const { source } = track;
    source.onended = null;
    if ('stop' in source) return source.stop();
    source.onerror = null;
    source.pause();
    source.removeAttribute('src');
    source.load();
  }

  function finish(id: number): void {
    end(id);
    runtime.tell(Call.TrackEnded, id);
  }

  /** Makes the browser agree with what should be heard. Without a gesture it may refuse, for now. */
  function sync(): void {
    const ignore = () => undefined;
    if (context && context.state !== 'closed')
      context[document.hidden ? 'suspend' : 'resume']().catch(ignore);
    for (const { source } of tracks.values()) {
      if ('stop' in source) continue;
      if (document.hidden) source.pause();
      else if (source.paused && !source.ended) source.play().catch(ignore);
    }
  }

  // A call or a locked phone interrupts the context, which does not come back unasked.
  const open = () => (context ??= Object.assign(new AudioContext(), { onstatechange: sync }));

  let gestured = false;
  function onGesture(): void {
    if (!gestured && context?.state !== 'running')
      for (const [id, { fleeting, began }] of tracks)
        if (fleeting && performance.now() - began > 500) finish(id);
    gestured = true;
    sync();
  }

  function channel(context: AudioContext, name: string): GainNode {
    const node = channels.get(name) ?? new GainNode(context, { gain: levels.get(name) ?? 1 });
    channels.set(name, node);
    node.connect(context.destination);
    return node;
  }

  function stream(
    context: AudioContext,
    id: number,
    { url, path }: AudioPeer,
    gain: GainNode,
  ): HTMLAudioElement {
    const element = new Audio();
    element.crossOrigin = 'anonymous';
    element.src = url;
    element.onerror = () => {
      const message = `${path}: this browser cannot play the sound; it may be damaged, so export it again`;
      runtime.report(new ButaiError('invalid', message, { cause: element.error }));
      finish(id);
    };
    context.createMediaElementSource(element).connect(gain);
    return element;
  }

  const { signal } = runtime;
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'touchend', 'click'])
    addEventListener(type, onGesture, { capture: true, signal });
  document.addEventListener('visibilitychange', sync, { signal });
  signal.addEventListener('abort', () => {
    for (const id of tracks.keys()) end(id);
    void context?.close();
  });

  runtime.handle({
    [Effect.Play]: (id, audioId, name, loop) => {
      const audio = runtime.peer<AudioPeer>(audioId);
      if (!audio) return;
      const context = open();
      const gain = new GainNode(context, { gain: 0 });
      gain.connect(channel(context, name));
      const source = audio.buffer
        ? new AudioBufferSourceNode(context, { buffer: audio.buffer })
        : stream(context, id, audio, gain);
      source.loop = loop;
      source.onended = () => finish(id);
      tracks.set(id, {
        source,
        gain,
        fleeting: !loop && name !== 'music',
        began: performance.now(),
      });
      if ('stop' in source) {
        source.connect(gain);
        source.start();
      }
      sync();
    },

    [Effect.Tune]: (id, volume, fade, loop) => {
      const track = tracks.get(id);
      if (!track) return;
      track.source.loop = loop;
      if (fade || track.tuned) ramp(track.gain, volume, fade);
      else track.gain.gain.value = volume; // a ramp would blunt its attack
      track.tuned = true;
    },

    [Effect.Stop]: (id, fade) => {
      const track = tracks.get(id);
      if (!track || !fade || context?.state !== 'running') return end(id);
      ramp(track.gain, 0, fade);
      track.timer = setTimeout(end, fade, id);
    },

    [Effect.Channel]: (name, level) => {
      levels.set(name, level);
      const node = channels.get(name);
      if (node) ramp(node, level, 0);
    },
  });
  return open;
}
