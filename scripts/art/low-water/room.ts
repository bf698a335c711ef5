// What the rooms share: their walls and light, and the pictures that mark a hotspot.
import { readFileSync } from 'node:fs';
import type { Random } from '../random.js';
import {
  blurred,
  ellipse,
  faint,
  halo,
  mix,
  place,
  type Point,
  radial,
  rect,
  repeat,
  svg,
} from '../shapes.js';

const MARGIN = 24;

type Box = readonly [x: number, y: number, width: number, height: number];

export interface Room {
  picture: string;
  /** What can be searched, by the name of its hover picture. */
  spots: Record<string, string>;
}

/** A hover picture is centred on its button's shape, so it is cut out round that of the scene file. */
export function hover(room: string, spot: string, drawing: string): string {
  const file = new URL(`../../../examples/low-water/scenes/${room}.json`, import.meta.url);
  const scene = JSON.parse(readFileSync(file, 'utf8')) as {
    objects: { hover?: string; shape?: Point[] }[];
  };
  const shape = scene.objects.find((object) => object.hover === `images/lit/${spot}.webp`)?.shape;
  if (!shape) throw new Error(`scenes/${room}.json has no hotspot for '${spot}'`);
  const [xs, ys] = [shape.map(([x]) => x), shape.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [right, bottom] = [Math.max(...xs) + MARGIN, Math.max(...ys) + MARGIN];
  return svg(right - left, bottom - top, place(-left, -top, 1, halo('#ffe2a0', drawing)));
}

/** A whole stage, darker towards its corners. */
export function stage(shade: number, ...parts: string[]): string {
  const corners = radial([0.45, '#0a1020', 0], [1, '#0a1020', shade]);
  return svg(1920, 1080, ...parts, rect(-380, -260, 2680, 1600, corners));
}

export const shadow = (x: number, y: number, width: number): string =>
  faint(0.5, blurred(5, ellipse(x, y, width, 10 + width / 14, '#0a0e1a')));

/** Courses of stones, bricks or boards, no two of quite one colour. */
export function courses(
  random: Random,
  [x, y, width, height]: Box,
  long: number,
  high: number,
  colour: string,
): string {
  const course = (row: number): string =>
    repeat(Math.ceil(width / long) + 1, (_, i) => {
      const start = x + (i - (row % 2) / 2) * long;
      const [left, right] = [Math.max(x, start), Math.min(x + width, start + long)];
      const tint = mix(colour, random(0, 1) < 0.5 ? '#ffe8c8' : '#101828', random(0, 0.09));
      return right - left > 4
        ? rect(left + 2, y + row * high + 2, right - left - 4, high - 4, tint, 5)
        : '';
    });
  return (
    rect(x, y, width, height, mix(colour, '#101828', 0.25)) +
    repeat(Math.floor(height / high), (_, row) => course(row))
  );
}

/** The outline of a pointed arch that stands on y + height. */
export function arch(x: number, y: number, width: number, height: number): string {
  const spring = y + width * 0.75;
  const shoulder = y + width * 0.22;
  return `M${x} ${y + height}V${spring}Q${x} ${shoulder} ${x + width / 2} ${y}Q${x + width} ${shoulder} ${x + width} ${spring}V${y + height}Z`;
}
