// The scores: three loops and four short effects.
import { seeded } from './random.js';
import {
  add,
  bell,
  drone,
  flute,
  gust,
  koto,
  level,
  reverberate,
  silence,
  woodblock,
} from './synth.js';

interface Note {
  pitch: number;
  at: number;
  length: number;
}

/** Reads notes such as "A4:1.5" (name, octave, beats; one beat if left out). "-" is a rest. */
export function score(beat: number, ...bars: string[]): Note[] {
  const notes: Note[] = [];
  let at = 0;
  for (const word of bars.join(' ').split(/[\s|]+/)) {
    const [name = '', beats = '1'] = word.split(':');
    const length = Number(beats) * beat;
    if (name !== '-') {
      const step = 'C.D.EF.G.A.B'.indexOf(name.charAt(0)) - (name.includes('b') ? 1 : 0);
      notes.push({ pitch: 12 * (Number(name.slice(-1)) + 1) + step, at, length });
    }
    at += length;
  }
  return notes;
}

/**
 * Plays plucked notes a little unevenly. They all come slightly late, so that the loop's seam
 * falls in the quiet before the first beat, where a codec's edge is least audible.
 */
export function pluck(track: Float32Array, notes: Note[], brightness: number, gain: number): void {
  const random = seeded(notes.length);
  for (const { pitch, at } of notes) {
    add(track, koto(pitch, brightness), at + random(0.08, 0.1), gain * random(0.8, 1));
  }
}

export function theme(): Float32Array {
  const beat = 0.8;
  const track = silence(40 * beat);
  pluck(
    track,
    score(
      beat,
      'A4 D5 E5:1.5 G5:.5',
      'E5:.5 D5:.5 B4 A4:2',
      'G4 A4:.5 B4:.5 D5 B4:.5 A4:.5',
      'E4:1.5 G4:.5 A4:2',
      'A4 D5 E5:1.5 G5:.5',
      'A5:1.5 G5:.5 E5 D5',
      'B4 D5:.5 E5:.5 D5 B4:.5 A4:.5',
      'G4:1.5 A4:.5 B4 E4',
      'G4:.5 A4:.5 B4:.5 A4:.5 G4 E4 | D4:4',
    ),
    0.9,
    1,
  );
  pluck(
    track,
    score(
      beat,
      'D3 A3 D4 A3 | D3 A3 E4 D4 | G2 D3 B3 D3 | A2 E3 D4 E3',
      'D3 A3 D4 A3 | E3 B3 G4 B3 | G2 D3 B3 G3 | E3 B3 G3 B3',
      'G2 D3 A2 E3 | D3 A3:3',
    ),
    0.5,
    0.48,
  );
  pluck(track, score(beat, '-:15 D5:.25 E5:.25 A5:22 D5:.25 E5:.25 A5'), 0.4, 0.22);
  reverberate(track, 2.6, 0.6);
  return level(track, -23, -3);
}

export function forest(): Float32Array {
  const random = seeded(71);
  const track = silence(32);
  pluck(
    track,
    score(
      1,
      'D4 G4:.5 A4:2.5 | Bb4:.5 A4:.5 G4 Eb4:2 | D4:4 | -:1 A4:.5 D5:.5 Eb5:2',
      'D5:1.5 Bb4:.5 A4:2 | G4 A4:.5 Bb4:.5 A4:2 | Eb4:1.5 G4:.5 D4:2',
    ),
    0.7,
    0.9,
  );
  pluck(track, score(1, 'D3:4 G2:4 D3:1.5 A3:2.5 G3:4 D3:4 G2:4 Eb3:2 D3:2.5 A3'), 0.4, 0.6);
  for (const { pitch, at } of score(1, '-:10.5 D6:.4 A5:18.6 A5:.4 D6'))
    add(track, bell(pitch, 2.5), at, 0.12);
  for (let at = 3; at < 32; at += 8) add(track, drone(50, 10), at, 0.07);
  reverberate(track, 3.4, 0.8);
  for (let at = 0; at < 32; at += 5.4)
    add(track, gust(random, random(7, 10), random(420, 900)), at, random(0.5, 0.9));
  return level(track, -24, -3);
}

export function lake(): Float32Array {
  const random = seeded(73);
  const beat = 1;
  const track = silence(36 * beat);
  const melody = score(
    beat,
    '-:1 B4 D5 E5 | D5:2.5 B4:.5 A4 | G4 A4:.5 B4:.5 E5:1.5 D5:.5 | A4:3 -:1',
    'B4 D5 G5:1.5 A5:.5 | G5 E5 D5:1.5 -:.5 | E5 D5:.5 B4:.5 A4 B4:.5 A4:.5 | G4:3.5',
  );
  for (const { pitch, at, length } of melody)
    add(track, flute(random, pitch, length), at + 0.05, 0.42);
  pluck(
    track,
    score(
      beat,
      'G2 D3 B3 D4 | G3 D4 B3 D3 | E3 B3 G4 B3 | D3 A3 E4 D4',
      'E3 B3 D4 G4 | C3 G3 E4 G3 | A2 E3 D3 A3 | G2 D3 B3 D4 | G4:.5 A4:.5 D5 A4 D4',
    ),
    0.4,
    0.62,
  );
  for (const { pitch, at, length } of score(beat, 'G3:8 E3:4 D3:4 E3:8 D3:4 G3:7'))
    add(track, drone(pitch, length + 1), at, 0.07);
  reverberate(track, 3.2, 0.7);
  return level(track, -23, -3);
}

export function effect(
  seconds: number,
  peak: number,
  ...sounds: [sound: Float32Array, at: number][]
): Float32Array {
  const track = silence(seconds);
  for (const [sound, at] of sounds) add(track, sound, at, 1);
  return level(track, 0, peak);
}

export const chime = (): Float32Array =>
  effect(2, -11, [bell(81, 1.6), 0], [bell(86, 1.6), 0.1], [bell(93, 1.7), 0.22]);
export const tap = (): Float32Array => effect(0.14, -12, [woodblock(79, 0.11), 0.004]);
export const caught = (): Float32Array =>
  effect(0.6, -9, [woodblock(62, 0.12), 0.004], [bell(81, 0.35), 0.01], [bell(86, 0.5), 0.08]);
export const missed = (): Float32Array =>
  effect(0.45, -9, [woodblock(57, 0.22), 0.004], [woodblock(50, 0.32), 0.11]);
