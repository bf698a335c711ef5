// Two loops and two effects. The bell is heard only once it has been won back.
import { effect, pluck, score } from '../music.js';
import { seeded } from '../random.js';
import { add, bell, drone, flute, gust, level, reverberate, silence } from '../synth.js';

/** A slow waltz in A minor, over the wash of the sea. */
export function ebb(): Float32Array {
  const random = seeded(81);
  const beat = 0.56;
  const track = silence(48 * beat);
  const tune = score(
    beat,
    'E4 A4 B4 | C5:2 B4 | A4:1.5 G4:.5 E4 | G4:3',
    'F4 A4 C5 | E5:2 D5 | B4:1.5 C5:.5 B4 | Ab4:3',
    'E4 A4 B4 | C5:2 E5 | D5:1.5 C5:.5 A4 | F4:3',
    'E4 A4 C5 | B4:2 Ab4 | A4:6',
  );
  const bass = score(
    beat,
    'A2 E3 C4 | A2 E3 C4 | C3 G3 E4 | E3 B3:2',
    'F2 C3 A3 | C3 G3 E4 | D3 F3 B3 | E2 E3 B3',
    'A2 E3 C4 | A2 E3 C4 | D3 A3 F4 | D3 A3:2',
    'C3 E3 A3 | E2 E3 D4 | A2 E3 C4 | A2 E3:2',
  );
  for (const { pitch, at } of tune) add(track, bell(pitch + 12, 2.2), at + 0.09, 0.45);
  pluck(track, bass, 0.35, 0.6);
  reverberate(track, 3, 0.7);
  for (let at = 0; at < 44 * beat; at += 12 * beat)
    add(track, gust(random, 8, random(380, 620)), at, 0.7);
  return level(track, -24, -3);
}

/** The same waltz in A major, on a whistle, with the chapel's bell. */
export function flood(): Float32Array {
  const random = seeded(83);
  const beat = 0.48;
  const track = silence(48 * beat);
  const tune = score(
    beat,
    'E4 A4 B4 | Db5:2 B4 | A4:1.5 Gb4:.5 E4 | Gb4:3',
    'Gb4 A4 Db5 | E5:2 D5 | B4:1.5 Db5:.5 B4 | Ab4:3',
    'E4 A4 B4 | Db5:2 E5 | Gb5:1.5 E5:.5 D5 | A4:3',
    'E4 A4 Db5 | B4:2 Ab4 | A4:4',
  );
  const bass = score(
    beat,
    'A2 E3 Db4 | A2 E3 Db4 | Db3 A3 E4 | D3 A3:2',
    'Gb2 Db3 A3 | A2 E3 Db4 | D3 Gb3 B3 | E2 E3 B3',
    'A2 E3 Db4 | A2 E3 Db4 | D3 A3 Gb4 | D3 A3:2',
    'Db3 E3 A3 | E2 E3 D4 | A2 E3 Db4 | A2 E3:2',
  );
  for (const { pitch, at, length } of tune)
    add(track, flute(random, pitch + 12, length), at + 0.06, 0.26);
  pluck(track, bass, 0.55, 0.65);
  for (const at of [0, 24 * beat, 42 * beat]) {
    add(track, bell(57, 5), at + 0.09, 0.5);
    add(track, drone(45, 6), at, 0.08);
  }
  reverberate(track, 2.6, 0.6);
  return level(track, -23, -3);
}

export const clue = (): Float32Array =>
  effect(1.2, -13, [bell(76, 0.8), 0.004], [bell(83, 1), 0.14]);
export const coins = (): Float32Array =>
  effect(0.5, -14, [bell(98, 0.2), 0.004], [bell(102, 0.2), 0.07], [bell(100, 0.3), 0.16]);
