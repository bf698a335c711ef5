// Trees, plants and weather. A motif with no position stands on the origin.
import type { Random } from './random.js';
import {
  along,
  both,
  brush,
  circle,
  faint,
  fade,
  glow,
  land,
  limb,
  line,
  mix,
  path,
  place,
  points,
  polygon,
  rect,
  repeat,
  transform,
  turn,
  type Point,
} from './shapes.js';

export interface Foliage {
  bark: string;
  dark: string;
  light: string;
}

/** A cushion of pine needles, built from overlapping fans as on a painted screen. */
export function needles(random: Random, [x, y]: Point, width: number, colours: Foliage): string {
  const radius = width / 7.2;
  const fans = repeat(3, (depth, row) => {
    const count = 3 + row * 2 - (row === 2 ? 1 : 0);
    const colour = mix(colours.light, colours.dark, depth);
    const rib = mix(colour, colours.light, 0.5);
    const shift = random(-0.3, 0.3) * radius;
    return repeat(count, (t) => {
      const ribs = repeat(5, (u) => turn((u - 0.5) * 120, path('M0 -2L-2.6 -39L2.6 -39Z', rib)));
      const fan = path('M-50 0A50 48 0 0 1 50 0Q30 14 0 12Q-30 14 -50 0Z', colour);
      return place(
        shift + (t - 0.5) * (count - 1) * radius * 1.15,
        (row - 2) * radius * 0.48 + random(-0.12, 0.12) * radius,
        (radius / 50) * random(0.85, 1.1),
        turn((t - 0.5) * 16, fan, row > 1 && width > 250 ? ribs : ''),
      );
    });
  });
  return place(x, y, 1, fans);
}

/** A leaning black pine. Each bough is [height along the trunk, reach to the side]. */
export function pine(
  random: Random,
  trunk: string,
  girth: number,
  boughs: string,
  colours: Foliage,
): string {
  const spine = points(trunk);
  let wood = limb(spine, colours.bark, girth, girth * 0.16);
  let green = '';
  for (const [height, reach] of points(boughs)) {
    const [x, y] = along(spine, height);
    const span = Math.abs(reach);
    const tip: Point = [x + reach, y - span * 0.12];
    const elbow: Point = [x + reach * 0.35, y - span * 0.07];
    const dip: Point = [x + reach * 0.72, y + span * 0.04];
    wood += limb([[x, y + 14], elbow, dip, tip], colours.bark, girth * (0.5 - height * 0.28), 4);
    if (span > girth * 3) {
      const fork: Point = [x + reach * 0.45, y - span * 0.26];
      wood += limb(
        [elbow, [x + reach * 0.45, y - span * 0.15], fork],
        colours.bark,
        girth * 0.14,
        3,
      );
      green += needles(random, fork, girth * 1.2 + span * 0.35, colours);
    }
    green += needles(random, tip, girth * 1.7 + span * 0.5, colours);
  }
  const streak = mix(colours.bark, colours.light, 0.3);
  const bark = repeat(girth > 45 ? 16 : 0, (t) => {
    const side = random(-0.26, 0.26) * girth * (1 - t * 0.7);
    const spots = [0, 0.03, 0.06].map((step) => along(spine, t * 0.66 + step));
    return brush(spots.map(([x, y]) => `${x + side} ${y}`).join(','), streak, girth * 0.055);
  });
  return wood + bark + green + needles(random, along(spine, 1), girth * 3.8, colours);
}

/** A cedar in silhouette, with upswept tiers. */
export function cedar(random: Random, x: number, y: number, height: number, fill: string): string {
  const tiers = height > 300 ? 7 : height > 110 ? 5 : 3;
  const crown = repeat(tiers, (_, i) => {
    const t = (i + 1) / tiers;
    const w = (4 + 21 * t) * random(0.88, 1.12);
    const foot = -100 + t * 86;
    const top = Math.max(-102, foot - 210 / tiers);
    const sag = foot + 2.5;
    return path(
      `M0 ${top}Q${w * 0.3} ${foot - 4} ${w} ${foot - 1}Q${w * 0.6} ${sag} 0 ${foot}` +
        `Q${-w * 0.6} ${sag} ${-w} ${foot - 1}Q${-w * 0.3} ${foot - 4} 0 ${top}Z`,
      fill,
    );
  });
  return place(x, y, height / 100, path('M-1 -40H1L2 12H-2Z', fill), crown);
}

/** A hill with cedars along its skyline, gathered in groves. */
export function woodedHill(
  random: Random,
  outline: string,
  count: number,
  height: number,
  top: string,
  foot = top,
): string {
  const skyline = points(outline);
  const phase = random(0, 6);
  const trees = repeat(count, (t) => {
    const [x, y] = along(skyline, Math.min(1, Math.max(0, t + random(-0.4, 0.4) / count)));
    const grove = 0.72 + 0.28 * Math.sin(x / 110 + phase);
    return cedar(random, x, y + height * 0.2, height * grove * random(0.75, 1.15), top);
  });
  return trees + land(skyline, fade([0.12, top], [0.65, foot]));
}

/** A lone volcano with a cap of snow; its summit is at the origin. */
export function peak(rock: string, haze: string, snow: string): string {
  return (
    path(
      'M-760 440Q-260 310 -56 6L-26 0L-6 8L24 -2L54 6Q270 310 780 440V700H-760Z',
      fade([0, rock], [0.6, haze]),
    ) +
    path(
      'M-56 6L-26 0L-6 8L24 -2L54 6Q100 72 164 130L108 108L116 152L62 104L48 166L10 112' +
        'L-26 158L-44 104L-102 148L-96 106L-160 128Q-100 70 -56 6Z',
      snow,
    )
  );
}

/** Stepped bands of mist, as in picture scrolls. */
export function mist(x: number, y: number, width: number, colour: string, opacity = 1): string {
  const bands =
    rect(-50, 0, 78, 5.4, colour, 2.7) +
    rect(-20, -8.4, 70, 5.4, colour, 2.7) +
    path('M-8 -4V-3A1.5 1.5 0 0 1 -8 0V1H14V0A1.5 1.5 0 0 1 14 -3V-4Z', colour) +
    rect(32, 1.2, 12, 3, colour, 1.5);
  return faint(opacity, place(x, y, width / 100, bands));
}

/** A disc with paper halos: the sun or the moon. */
export function orb(x: number, y: number, radius: number, colour: string, halo: string): string {
  const rings = repeat(2, (_, i) => faint(0.075, circle(x, y, radius * (1.4 + i * 0.55), halo)));
  return glow(x, y, radius * 7, halo, 0.42) + rings + circle(x, y, radius, colour);
}

export function stars(
  random: Random,
  count: number,
  left: number,
  right: number,
  depth: number,
): string {
  return repeat(count, (_, i) => {
    const y = random(16, depth);
    const star =
      i % 8
        ? circle(0, 0, 2.2, '#fff3d6')
        : path('M0 -10Q1 -1 8 0Q1 1 0 10Q-1 1 -8 0Q-1 -1 0 -10Z', '#fff3d6');
    return faint(1 - (0.8 * y) / depth, place(random(left, right), y, random(0.6, 1.2), star));
  });
}

export function fireflies(
  random: Random,
  count: number,
  [left, top]: Point,
  [right, bottom]: Point,
): string {
  return repeat(count, () =>
    place(
      random(left, right),
      random(top, bottom),
      random(0.6, 1.2),
      glow(0, 0, 30, '#ffe08a', 0.6),
      circle(0, 0, 3.4, '#fff6c8'),
    ),
  );
}

export function birds(random: Random, x: number, y: number, count: number, colour: string): string {
  const bird = path('M0 0Q-10 -16 -28 -10Q-12 -8 0 7Q10 -10 27 -16Q8 -18 0 0Z', colour);
  return repeat(count, (t, i) =>
    place(
      x + i * 58 + random(-14, 14),
      y - t * 60 + (i % 2) * 38,
      1 - t * 0.45,
      turn(random(-14, 18), bird),
    ),
  );
}

export function grass(
  random: Random,
  x: number,
  y: number,
  height: number,
  colour: string,
): string {
  return repeat(5, (t) => {
    const lean = (t - 0.5) * height * random(0.9, 1.5);
    const rise = height * random(0.7, 1.1) * (1 - Math.abs(t - 0.5) * 0.8);
    const root = x + (t - 0.5) * height * 0.2;
    return limb(
      [
        [root, y + 8],
        [root + lean * 0.3, y - rise * 0.58],
        [root + lean, y - rise],
      ],
      colour,
      4 + height * 0.05,
    );
  });
}

/** Pampas grass with its plumes blown to the right. */
export function pampas(
  random: Random,
  x: number,
  y: number,
  height: number,
  stem: string,
  plume: string,
): string {
  const stalks = repeat(3, (t) => {
    const tip: Point = [(t - 0.35) * 60, -random(72, 104)];
    const hairs = repeat(4, (u) =>
      brush(`0 ${u * 9}, ${5 + u * 3} ${-11 + u * 15}, ${17 + u * 2} ${-15 + u * 24}`, plume, 3),
    );
    return (
      limb(
        [
          [0, 0],
          [tip[0] * 0.4, tip[1] * 0.55],
          [tip[0], tip[1] + 2],
        ],
        stem,
        1.6,
        0.7,
      ) + place(tip[0], tip[1], 1, turn((t - 0.6) * 30, hairs))
    );
  });
  return place(x, y, height / 100, stalks) + grass(random, x, y, height * 0.7, stem);
}

export function fern(x: number, y: number, size: number, colour: string): string {
  const spine = points('0 0, 10 -45, 34 -80, 70 -92');
  const leaves = repeat(8, (t) => {
    const [lx, ly] = along(spine, 0.16 + t * 0.82);
    const leaf = path('M0 -2Q10 -12 26 -8Q16 5 0 4Z', colour);
    return place(lx, ly, 1 - t * 0.72, turn(8 + t * 72, both(leaf)));
  });
  const frond = limb(spine, colour, 2.6, 0.8) + leaves;
  return place(
    x,
    y,
    size / 100,
    both(transform('rotate(26) scale(0.85)', frond)),
    turn(-16, frond),
  );
}

export function spiderLily(
  x: number,
  y: number,
  size: number,
  stem: string,
  petal: string,
): string {
  const petals = repeat(3, (t) =>
    line(`M0 0Q${10 + t * 26} ${-4 + t * 8} ${8 + t * 24} ${-30 + t * 14}`, petal, 1.5),
  );
  const curls = brush('0 0, 12 -6, 19 2', petal, 5) + brush('0 0, 7 -13, 15 -15', petal, 5);
  return place(
    x,
    y,
    size / 100,
    line('M0 0Q-5 -50 0 -90', stem, 3),
    place(0, -90, 1, both(petals, curls)),
  );
}

export function rock(x: number, y: number, size: number, dark: string, light: string): string {
  const body = polygon(points('-52 6, -42 -26, -14 -44, 22 -39, 44 -18, 54 6'));
  const facet = polygon(points('-42 -26, -14 -44, 22 -39, 44 -18, 8 -26, -20 -20'));
  return place(x, y, size / 100, path(body, dark), path(facet, light));
}

/** A sliver of light on water. */
export function ripple(
  x: number,
  y: number,
  width: number,
  thickness: number,
  colour: string,
): string {
  return path(
    `` +
      `M${x - width / 2} ${y}q${width / 2} ${-thickness} ${width} 0` +
      `q${-width / 2} ${thickness} ${-width} 0Z`,
    colour,
  );
}
