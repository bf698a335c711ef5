// Makes one picture a WebP: lossy where that will not show, and else lossless.
import type { Metadata, Sharp } from 'sharp';
import { required, versionsWith } from './libraries.js';
import { mustStayPng } from './png.js';
import type { Use } from './uses.js';

export const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

const SETTINGS = {
  lossy: { quality: 88, alphaQuality: 100, smartSubsample: true },
  /** Pixel art, flat drawings and grey masks have no more colours than this. */
  fewColors: 256,
  /** Detailed paintings come to about 8 of 255; dithering and thin coloured lines, to far more. */
  mostError: 12,
  /** A loss must buy at least a tenth of the source's bytes, and a fifth of a lossless copy's. */
  mostOfSource: 0.9,
  mostOfLossless: 0.8,
};

/** All that decides a result, besides the picture and its use. */
export const pictureSettings = () => [SETTINGS, versionsWith('sharp')];

/** Red, green, blue and alpha, a byte each. */
const pixelsOf = (picture: Sharp) =>
  picture.clone().toColourspace('srgb').ensureAlpha().raw().toBuffer();

function hasFewColors(pixels: Buffer): boolean {
  const colors = new Set<number>();
  for (let at = 0; at < pixels.length && colors.size <= SETTINGS.fewColors; at += 4)
    if (pixels[at + 3]) colors.add(pixels.readUIntLE(at, 3));
  return colors.size <= SETTINGS.fewColors;
}

/** The root mean square of the differences, where each pixel counts by how opaque it is. */
function errorBetween(pixels: Buffer, copy: Buffer): number {
  let [sum, weight] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3] ?? 0;
    for (let i = at; i < at + 3; i++) sum += alpha * ((pixels[i] ?? 0) - (copy[i] ?? 0)) ** 2;
    weight += 3 * alpha;
  }
  return Math.sqrt(sum / (weight || 1));
}

/** Whether a WebP of it would move, lie or be coloured otherwise. */
function mustStay(bytes: Buffer, { format, pages = 1, orientation = 1, icc, space }: Metadata) {
  const isRgb = space !== 'cmyk' && (!icc || icc.toString('latin1', 16, 19) === 'RGB');
  // Browsers agree on turning a JPEG only.
  if (pages > 1 || !isRgb || (orientation > 1 && format !== 'jpeg')) return true;
  return format === 'png' ? mustStayPng(bytes) : !['jpeg', 'gif', 'webp'].includes(format);
}

/** A WebP has the chunk VP8L if it is lossless. */
function isLossyWebp(bytes: Buffer): boolean {
  for (let at = 12; at + 8 <= bytes.length;) {
    if (bytes.toString('latin1', at, at + 4) === 'VP8L') return false;
    const length = bytes.readUInt32LE(at + 4);
    at += 8 + length + (length % 2);
  }
  return true;
}

/** Gives nothing for a picture that is best left, and throws for one that cannot be converted. */
export async function convertPicture(bytes: Buffer, { isExact, cover }: Use) {
  const { default: sharp } = await required('sharp', import('sharp'));
  const picture = sharp(bytes).autoOrient().keepIccProfile();
  const about = await picture.metadata();
  if (mustStay(bytes, about)) return undefined;

  const { width, height } = about.autoOrient;
  const shrinks = cover && width > cover[0] && height > cover[1];
  if (shrinks) picture.resize(...cover, { fit: 'outside' });
  const isLossy = about.format === 'jpeg' || (about.format === 'webp' && isLossyWebp(bytes));
  if (isLossy && (isExact || (about.format === 'webp' && !shrinks))) return undefined;

  const losslessCopy = () => picture.clone().webp({ lossless: true }).toBuffer();
  const pixels = await pixelsOf(picture);
  if (isExact || (!isLossy && hasFewColors(pixels))) return losslessCopy();

  const lossy = await picture.clone().webp(SETTINGS.lossy).toBuffer();
  const error = errorBetween(pixels, await pixelsOf(sharp(lossy).keepIccProfile()));
  const isGood =
    error <= SETTINGS.mostError && lossy.length <= bytes.length * SETTINGS.mostOfSource;
  if (isLossy) return isGood ? lossy : undefined;
  const lossless = await losslessCopy();
  return isGood && lossy.length <= lossless.length * SETTINGS.mostOfLossless ? lossy : lossless;
}
