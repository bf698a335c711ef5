// Plays the core's tracks through Web Audio: track -> its gain -> its channel's gain -> out.
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { AudioPeer } from '../load/media.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Device } from './link.js';
import { release } from './release.js';

interface Track {
  source: AudioBufferSourceNode | HTMLAudioElement;
  gain: GainNode;
  /** An effect or a voice that has to wait for a gesture has missed its moment. */
  fleeting: boolean;
  began: number;
  /** Its element is one of the device's spare ones. */
  borrowed: boolean;
  tuned?: boolean;
  /** Seconds: where a streamed loop comes back to, which an element cannot do by itself. */
  loopStart?: number;
  fadeOut?: ReturnType<typeof setTimeout>;
  /** Runs while the browser refuses a fleeting track. */
  refusal?: ReturnType<typeof setTimeout>;
}

/** Seconds: the shortest change of volume that does not click. */
const DECLICK = 0.015;
/** Milliseconds: how old a fleeting track may be for the first gesture to start it. */
const MOMENT = 500;
/** Milliseconds: a context never says that it was refused, so silence for this long is a refusal. */
const PATIENCE = 2000;

const ignore = () => undefined;

/** An iPhone's silent switch mutes Web Audio, unless the page says that it plays media. */
function claimPlayback(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession?.type === 'auto') audioSession.type = 'playback';
}

function setLoop(track: Track, loop: boolean, start: number): void {
  const { source } = track;
  if ('stop' in source) {
    source.loopEnd = source.buffer?.duration ?? 0;
    source.loopStart = start < source.loopEnd ? start : 0;
  } else {
    track.loopStart = loop ? start : 0;
  }
  source.loop = loop && !track.loopStart;
}

export function playSound(runtime: Runtime, device: Device) {
  const { levels, spare } = device;
  const channels = new Map<string, GainNode>();
  const tracks = new Map<number, Track>();
  /** An element can be given a node only once. */
  const nodes = new WeakMap<HTMLAudioElement, AudioNode>();

  function ramp({ gain, context }: GainNode, to: number, milliseconds: number): void {
    const now = context.currentTime;
    const from = gain.value;
    gain.cancelScheduledValues(now).setValueAtTime(from, now);
    gain.linearRampToValueAtTime(to, now + Math.max(DECLICK, milliseconds / 1000));
  }

  const isHeld = () => document.hidden || device.suspended;
  const isRunning = () => device.context?.state === 'running';

  function end(id: number): void {
    const track = tracks.get(id);
    if (!track) return;
    tracks.delete(id);
    clearTimeout(track.fadeOut);
    clearTimeout(track.refusal);
    track.gain.disconnect();
    const { source } = track;
    source.onended = null;
    if ('stop' in source) return source.stop();
    nodes.get(source)?.disconnect();
    source.pause();
    release(source, () => track.borrowed && spare.push(source));
  }

  function finish(id: number): void {
    end(id);
    runtime.tell(Call.TrackEnded, id);
  }

  /** Returns whether a track that has reached its end plays on. */
  function comeBack(id: number): boolean {
    const { source, loopStart } = tracks.get(id) as Track & { source: HTMLAudioElement };
    if (!loopStart) return false;
    source.currentTime = loopStart < source.duration ? loopStart : 0;
    source.play().catch(ignore);
    return true;
  }

  /** The core may be waiting for a fleeting track to end, so one that is refused ends unheard. */
  function watchForRefusal(id: number, track: Track): void {
    const { source } = track;
    const playing = isRunning() && ('stop' in source || !source.paused);
    if (track.fleeting && !playing && !isHeld()) {
      track.refusal ??= setTimeout(finish, PATIENCE, id);
    } else {
      clearTimeout(track.refusal);
      track.refusal = undefined;
    }
  }

  /** Makes the browser agree with what should be heard. Without a gesture it may refuse, for now. */
  function sync(): void {
    const { context } = device;
    if (context && context.state !== 'closed')
      context[isHeld() ? 'suspend' : 'resume']().catch(ignore);
    for (const [id, track] of tracks) {
      const { source } = track;
      if (!('stop' in source)) {
        if (isHeld()) source.pause();
        else if (source.paused && !source.ended) source.play().catch(ignore);
      }
      watchForRefusal(id, track);
    }
  }

  /** Opening the device stalls the page, and the first sound usually plays just as a scene begins to
   * fade in. So the loader calls this ahead of need. */
  function open(): AudioContext {
    device.context ??= new AudioContext();
    // A call or a locked phone interrupts the context, which does not come back unasked.
    device.context.onstatechange = sync;
    return device.context;
  }

  let gestured = false;
  function onGesture(): void {
    if (!gestured && !isRunning() && !isHeld())
      for (const [id, { fleeting, began }] of tracks)
        if (fleeting && performance.now() - began > MOMENT) finish(id);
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
    const element = spare.shift() ?? new Audio();
    element.crossOrigin = 'anonymous';
    element.src = url;
    element.onerror = () => {
      const message = `${path}: this browser cannot play the sound; it may be damaged, so export it again`;
      runtime.report(new ButaiError('invalid', message, { cause: element.error }));
      finish(id);
    };
    const node = nodes.get(element) ?? context.createMediaElementSource(element);
    nodes.set(element, node);
    node.connect(gain);
    return element;
  }

  const { signal } = runtime;
  document.addEventListener('visibilitychange', sync, { signal });
  signal.addEventListener('abort', () => {
    for (const id of tracks.keys()) end(id);
  });

  runtime.handle({
    [Effect.Play]: (id, audioId, name, loop) => {
      const audio = runtime.peer<AudioPeer>(audioId);
      if (!audio) return;
      claimPlayback();
      const context = open();
      const gain = new GainNode(context, { gain: 0 });
      gain.connect(channel(context, name));
      const borrowed = !audio.buffer && spare.length > 0;
      const source = audio.buffer
        ? new AudioBufferSourceNode(context, { buffer: audio.buffer })
        : stream(context, id, audio, gain);
      source.loop = loop;
      source.onended = () => comeBack(id) || finish(id);
      tracks.set(id, {
        source,
        gain,
        fleeting: !loop && name !== 'music',
        began: performance.now(),
        borrowed,
      });
      if ('stop' in source) {
        source.connect(gain);
        source.start();
      }
      sync();
    },

    [Effect.Tune]: (id, volume, fade, loop, start) => {
      const track = tracks.get(id);
      if (!track) return;
      setLoop(track, loop, start / 1000);
      if (fade || track.tuned) ramp(track.gain, volume, fade);
      else track.gain.gain.value = volume; // a ramp would blunt its attack
      track.tuned = true;
    },

    [Effect.Stop]: (id, fade) => {
      const track = tracks.get(id);
      if (!track || !fade || !isRunning()) return end(id);
      ramp(track.gain, 0, fade);
      track.fadeOut = setTimeout(end, fade, id);
    },

    [Effect.Channel]: (name, level) => {
      levels.set(name, level);
      const node = channels.get(name);
      if (node) ramp(node, level, 0);
    },
  });
  return { open, onGesture, sync };
}
