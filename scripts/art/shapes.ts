// SVG primitives for cut paper. Every function returns markup or path data.
import { createHash } from 'node:crypto';

export type Point = readonly [x: number, y: number];
export type Stop = readonly [offset: number, colour: string, opacity?: number];

const definitions = new Map<string, string>();

/** Registers a gradient or clip and returns its `url(#…)`; `svg` includes the ones in use. */
function define(tag: string, attributes: string, body: string): string {
  const id = `d${createHash('sha256')
    .update(attributes + body)
    .digest('hex')
    .slice(0, 12)}`;
  definitions.set(id, `<${tag} id="${id}" ${attributes}>${body}</${tag}>`);
  return `url(#${id})`;
}

export function svg(width: number, height: number, ...parts: string[]): string {
  const body = parts.join('');
  const used = [...definitions].filter(([id]) => body.includes(id)).map(([, markup]) => markup);
  const root = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"`;
  return `<svg ${root}><defs>${used.join('')}</defs>${body}</svg>`;
}

/** Draws `count` things; `t` runs from 0 to 1 across them. */
export function repeat(count: number, draw: (t: number, index: number) => string): string {
  return Array.from({ length: count }, (_, i) => draw(count > 1 ? i / (count - 1) : 0.5, i)).join(
    '',
  );
}

export function mix(from: string, to: string, amount: number): string {
  const channel = (at: number): string => {
    const a = parseInt(from.slice(at, at + 2), 16);
    const b = parseInt(to.slice(at, at + 2), 16);
    return Math.round(a + (b - a) * amount)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

function stops(list: Stop[]): string {
  return list
    .map(
      ([at, colour, alpha = 1]) =>
        `<stop offset="${at}" stop-color="${colour}" stop-opacity="${alpha}"/>`,
    )
    .join('');
}

/** A gradient from the top of a shape to its bottom, with evenly spaced colours. */
export function vertical(...colours: string[]): string {
  return fade(...colours.map((colour, i): Stop => [i / (colours.length - 1), colour]));
}

export const fade = (...list: Stop[]): string =>
  define('linearGradient', 'x2="0" y2="1"', stops(list));
export const across = (...list: Stop[]): string => define('linearGradient', 'x2="1"', stops(list));
export const radial = (...list: Stop[]): string => define('radialGradient', '', stops(list));

export const path = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;

export function line(d: string, colour: string, width: number): string {
  const ends = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" ${ends}/>`;
}

export function rect(x: number, y: number, w: number, h: number, fill: string, round = 0): string {
  return `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${round}" fill="${fill}"/>`;
}

export function ellipse(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export const circle = (x: number, y: number, r: number, fill: string): string =>
  ellipse(x, y, r, r, fill);

export function glow(
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
): string {
  const falloff = [0, 0.15, 0.3, 0.5, 0.75, 1].map((t): Stop => [
    t,
    colour,
    strength * (1 - t) ** 2,
  ]);
  return circle(x, y, radius, radial(...falloff));
}

export function transform(by: string, ...parts: string[]): string {
  return `<g transform="${by}">${parts.join('')}</g>`;
}

export function place(x: number, y: number, scale: number, ...parts: string[]): string {
  return transform(`translate(${x} ${y}) scale(${scale})`, ...parts);
}

export const turn = (degrees: number, ...parts: string[]): string =>
  transform(`rotate(${degrees})`, ...parts);
export const flip = (...parts: string[]): string => transform('scale(-1 1)', ...parts);

/** Draws the parts and their mirror image about x = 0. */
export const both = (...parts: string[]): string => parts.join('') + flip(...parts);

export function faint(opacity: number, ...parts: string[]): string {
  return `<g opacity="${opacity}">${parts.join('')}</g>`;
}

export function clip(d: string, ...parts: string[]): string {
  return `<g clip-path="${define('clipPath', '', `<path d="${d}"/>`)}">${parts.join('')}</g>`;
}

function filter(effects: string, parts: string[]): string {
  const region = 'x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB"';
  return `<g filter="${define('filter', region, effects)}">${parts.join('')}</g>`;
}

/** One sheet of paper, `lift` pixels above what lies behind it, on which it casts a shadow. */
export function sheet(lift: number, ...parts: string[]): string {
  return filter(
    `<feGaussianBlur in="SourceAlpha" stdDeviation="${lift}"/>` +
      `<feOffset dx="${lift * 0.15}" dy="${lift * 0.3}" result="shadow"/>` +
      '<feFlood flood-color="#1a1030" flood-opacity="0.4"/>' +
      '<feComposite in2="shadow" operator="in" result="cast"/>' +
      '<feComposite in="SourceGraphic" in2="cast"/>',
    parts,
  );
}

/** Backs a figure with a slightly larger sheet, which parts it from dark scenery. */
export function mounted(colour: string, ...parts: string[]): string {
  return filter(
    '<feGaussianBlur in="SourceAlpha" stdDeviation="2.4"/>' +
      '<feComponentTransfer result="edge"><feFuncA type="linear" slope="9" intercept="-0.7"/>' +
      `</feComponentTransfer><feFlood flood-color="${colour}"/>` +
      '<feComposite in2="edge" operator="in"/><feComposite in="SourceGraphic"/>',
    parts,
  );
}

/** Light on a figure and a bright line round it, without the figure itself. */
export function halo(colour: string, ...parts: string[]): string {
  return filter(
    '<feGaussianBlur in="SourceAlpha" stdDeviation="4"/>' +
      '<feComponentTransfer><feFuncA type="linear" slope="12" intercept="-1"/></feComponentTransfer>' +
      '<feComposite in2="SourceAlpha" operator="arithmetic" k2="1" k3="-0.87" result="edge"/>' +
      `<feFlood flood-color="${colour}"/><feComposite in2="edge" operator="in"/>`,
    parts,
  );
}

export function blurred(radius: number, ...parts: string[]): string {
  return filter(`<feGaussianBlur stdDeviation="${radius}"/>`, parts);
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

/** The point a fraction `t` along a Catmull-Rom spline through `points`. */
export function along(points: readonly Point[], t: number): Point {
  const last = points.length - 1;
  const index = Math.max(0, Math.min(Math.floor(t * last), last - 1));
  const u = t * last - index;
  const axis = (k: 0 | 1): number => {
    const at = (offset: number): number =>
      points[Math.max(0, Math.min(index + offset, last))]?.[k] ?? 0;
    const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
    return b + 0.5 * u * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a)));
  };
  return [axis(0), axis(1)];
}

/** Reads "x y, x y, …", which keeps long outlines legible. */
export function points(list: string): Point[] {
  return list.split(',').map((pair) => {
    const [x = 0, y = 0] = pair.trim().split(/\s+/).map(Number);
    return [x, y];
  });
}

/** A band along a spline whose width varies along its length. */
export function ribbon(
  spine: readonly Point[],
  fill: string,
  width: (t: number) => number,
): string {
  const left: Point[] = [];
  const right: Point[] = [];
  const steps = spine.length * 10;
  for (let i = 0; i <= steps; i++) {
    const t = i / steps;
    const [x, y] = along(spine, t);
    const [ax, ay] = along(spine, Math.max(0, t - 0.01));
    const [bx, by] = along(spine, Math.min(1, t + 0.01));
    const half = width(t) / 2 / Math.hypot(bx - ax, by - ay);
    left.push([x - (by - ay) * half, y + (bx - ax) * half]);
    right.unshift([x + (by - ay) * half, y - (bx - ax) * half]);
  }
  return path(polygon([...left, ...right]), fill);
}

/** A trunk, branch or blade: `from` wide at its root and `to` wide at its tip. */
export function limb(spine: readonly Point[], fill: string, from: number, to = 0): string {
  return ribbon(spine, fill, (t) => to + (from - to) * (1 - t) ** 1.2);
}

/** A brush stroke, pointed at both ends. */
export function brush(spine: string, fill: string, width: number): string {
  return ribbon(points(spine), fill, (t) => width * Math.abs(Math.sin(Math.PI * t)) ** 0.7);
}

/** Land from a skyline down to the bottom of the stage. */
export function land(skyline: readonly Point[], fill: string): string {
  const top = Array.from({ length: 161 }, (_, i) => along(skyline, i / 160));
  return path(polygon([...top, [along(skyline, 1)[0], 1090], [along(skyline, 0)[0], 1090]]), fill);
}
