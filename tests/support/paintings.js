// Pictures and fonts that a build can make smaller.
import fs from 'node:fs';
import sharp from 'sharp';

/** A sharp whose pixels are `color(x, y)`: red, green, blue and perhaps alpha. */
export function drawn(width, height, color) {
  const channels = color(0, 0).length;
  const pixels = Buffer.alloc(width * height * channels);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.set(color(x, y), (y * width + x) * channels);
  return sharp(pixels, { raw: { width, height, channels } });
}

/** From 0 to 1, and the same for the same point. */
export const noise = (x, y) => Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;

/** Two gradients with a little grain, which is dear to keep exactly. */
export const paint = (x, y) => [40 + x, 60 + y, 120].map((value) => value + 8 * noise(x, y));

export const painting = () => drawn(128, 96, paint);

export const lobster = (file) =>
  fs.readFileSync(new URL(import.meta.resolve(`@fontsource/lobster/files/lobster-${file}`)));
