// Instruments and a reverb. Pitches are MIDI note numbers and times are seconds.
import type { Random } from './random.js';

export const RATE = 48000;
const TAU = Math.PI * 2;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export function silence(seconds: number): Float32Array {
  return new Float32Array(Math.round(seconds * RATE));
}

function render(seconds: number, sample: (time: number) => number): Float32Array {
  return silence(seconds).map((_, i) => sample(i / RATE));
}

/** Mixes `sound` into `track`. What runs past the end wraps to the start, closing the loop. */
export function add(track: Float32Array, sound: Float32Array, at: number, gain: number): void {
  const start = Math.round(at * RATE);
  sound.forEach((value, i) => {
    const index = (start + i) % track.length;
    track[index] = (track[index] ?? 0) + value * gain;
  });
}

export type Overtone = readonly [ratio: number, level: number, decay: number];

/** Something struck: a sum of decaying sines. */
export function strike(
  pitch: number,
  seconds: number,
  overtones: readonly Overtone[],
): Float32Array {
  const base = hertz(pitch);
  const audible = overtones.filter(([ratio]) => ratio * base < 9000);
  return render(seconds, (time) => {
    // A plucked string starts slightly sharp and settles.
    const phase = TAU * base * (time + 0.0003 * (1 - Math.exp(-time * 25)));
    let sum = 0;
    for (const [ratio, level, decay] of audible) {
      if (time * decay < 10) sum += level * Math.exp(-time * decay) * Math.sin(phase * ratio);
    }
    return sum * Math.min(1, time / 0.003, (seconds - time) / (seconds * 0.25));
  });
}

/** A string plucked near its bridge; `brightness` runs from 0 to 1. */
export function koto(pitch: number, brightness: number): Float32Array {
  const overtones = Array.from({ length: 14 }, (_, i): Overtone => {
    const n = i + 1;
    const level = (2 * Math.sin(n * Math.PI * 0.14)) / n ** (2.1 - brightness);
    return [n * (1 + 0.00008 * n * n), level, (0.9 + 0.62 * n) * (hertz(pitch) / 330) ** 0.4];
  });
  return strike(pitch, 3.2, overtones);
}

export function bell(pitch: number, seconds: number): Float32Array {
  const decay = 4.5 / seconds;
  return strike(pitch, seconds, [
    [1, 1, decay],
    [1.003, 0.3, decay],
    [2.76, 0.2, decay * 2.5],
    [5.4, 0.06, decay * 5],
  ]);
}

export function woodblock(pitch: number, seconds: number): Float32Array {
  const decay = 6 / seconds;
  return strike(pitch, seconds, [
    [1, 1, decay],
    [2.3, 0.35, decay * 2],
    [3.9, 0.15, decay * 3],
  ]);
}

/** Returns a source of noise in a band round a frequency that may move. */
function breath(random: Random, damping: number): (frequency: number) => number {
  let low = 0;
  let band = 0;
  return (frequency) => {
    const step = (TAU * frequency) / RATE;
    low += step * band;
    band += step * (random(-1, 1) - low - damping * band);
    return band;
  };
}

/** A bamboo flute: it scoops up to the note and gains vibrato as it holds. */
export function flute(random: Random, pitch: number, held: number): Float32Array {
  const air = breath(random, 0.25);
  const base = hertz(pitch);
  const seconds = held + 0.14;
  let phase = 0;
  return render(seconds, (time) => {
    const vibrato = Math.sin(TAU * 4.8 * time) * Math.min(1, (time / 1.2) ** 2);
    phase += (TAU * base * (1 - 0.02 * Math.exp(-time * 18) + 0.005 * vibrato)) / RATE;
    const edge = Math.min(1, time / 0.12, (seconds - time) / 0.3);
    const swell = 0.75 + 0.25 * Math.sin((Math.PI * time) / seconds) + 0.06 * vibrato;
    const tone = Math.sin(phase) + 0.22 * Math.sin(2 * phase) + 0.11 * Math.sin(3 * phase);
    const noise = air(base * 2) * (0.1 + 0.25 * Math.exp(-time * 9));
    return (tone + noise) * swell * Math.sin((edge * Math.PI) / 2) ** 2;
  });
}

/** One gust of wind, rising from silence and falling back to it. */
export function gust(random: Random, seconds: number, frequency: number): Float32Array {
  const air = breath(random, 0.45);
  let smoothed = 0;
  return render(seconds, (time) => {
    const force = Math.sin((Math.PI * time) / seconds) ** 2;
    smoothed +=
      0.12 * (air(frequency * (0.6 + 0.5 * force + 0.05 * Math.sin(time * 2.3))) - smoothed);
    return smoothed * force;
  });
}

/** A soft held note that swells and fades. */
export function drone(pitch: number, seconds: number): Float32Array {
  const speed = TAU * hertz(pitch);
  return render(
    seconds,
    (time) =>
      (Math.sin(speed * time) + 0.3 * Math.sin(speed * 2.002 * time)) *
      Math.sin((Math.PI * time) / seconds) ** 2,
  );
}

/** Adds a hall to a loop, with parallel damped combs and then all-passes. Its tail wraps round. */
export function reverberate(track: Float32Array, decay: number, amount: number): void {
  let wet = new Float32Array(track.length + Math.round(decay * 1.5 * RATE));
  for (const delay of [1433, 1601, 1867, 2053, 2251, 2399, 2687, 2903]) {
    const feedback = 0.001 ** (delay / RATE / decay);
    const buffer = new Float32Array(delay);
    let damped = 0;
    wet = wet.map((sum, i) => {
      const echo = buffer[i % delay] ?? 0;
      damped += 0.55 * (echo - damped);
      buffer[i % delay] = (track[i] ?? 0) + damped * feedback;
      return sum + echo / 8;
    });
  }
  for (const delay of [613, 449, 331, 227]) {
    const buffer = new Float32Array(delay);
    wet = wet.map((value, i) => {
      const echo = buffer[i % delay] ?? 0;
      const fed = value + 0.6 * echo;
      buffer[i % delay] = fed;
      return echo - 0.6 * fed;
    });
  }
  add(track, wet, 0.015, amount);
}

/** Scales a track to an RMS level, or less if it would pass the ceiling; both in dBFS. */
export function level(track: Float32Array, rms: number, ceiling: number): Float32Array {
  const power = track.reduce((sum, value) => sum + value * value, 0) / track.length;
  const peak = track.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const gain = Math.min(10 ** (rms / 20) / Math.sqrt(power), 10 ** (ceiling / 20) / peak);
  return track.map((value) => value * gain);
}
