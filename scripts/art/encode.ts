// Turns SVG and samples into the files the examples ship.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { RATE } from './synth.js';

export type Picture = [stem: string, draw: () => string, quality: number, edges?: number];
export type Sound = [stem: string, play: () => Float32Array];

/** Writes `<stem>.webp`. `quality` is for colour and `edges` for transparency, both up to 100. */
export function writePicture(stem: string, markup: string, quality: number, edges: number): void {
  mkdirSync(dirname(stem), { recursive: true });
  const scratch = mkdtempSync(join(tmpdir(), 'butai-art-'));
  try {
    const png = join(scratch, 'picture.png');
    execFileSync('rsvg-convert', ['-o', png], { input: markup });
    const options = `-quiet -m 6 -sharp_yuv -sns 70 -f 70 -q ${quality} -alpha_q ${edges}`.split(
      ' ',
    );
    execFileSync('cwebp', [...options, png, '-o', `${stem}.webp`]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Writes `<stem>.ogg` and `<stem>.mp3`. */
export function writeSound(stem: string, samples: Float32Array): void {
  mkdirSync(dirname(stem), { recursive: true });
  const input = new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength);
  const source = `-v error -y -f f32le -ar ${RATE} -ac 1 -i - -fflags +bitexact -flags +bitexact`;
  const codecs = {
    ogg: '-c:a libopus -b:a 22k -vbr constrained',
    mp3: '-c:a libmp3lame -ar 24000 -b:a 32k',
  };
  for (const [extension, codec] of Object.entries(codecs)) {
    execFileSync('ffmpeg', [...`${source} ${codec}`.split(' '), `${stem}.${extension}`], { input });
  }
}
