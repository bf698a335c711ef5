// The pictures of the persimmon-catching game.
import { farmhouse, gabledHouse } from './buildings.js';
import { birds, grass, mist, orb, pampas, stars, woodedHill } from './nature.js';
import { seeded, type Random } from './random.js';
import {
  along,
  brush,
  circle,
  clip,
  faint,
  land,
  limb,
  line,
  mix,
  path,
  place,
  points,
  radial,
  rect,
  repeat,
  sheet,
  svg,
  transform,
  turn,
  vertical,
} from './shapes.js';

const LIGHTS = {
  day: {
    sky: ['#8cc2d4', '#c8e2dc', '#fbf0cc', '#fbe8bc'],
    sun: '#fffbe8',
    sunY: 400,
    cloud: '#fffaf0',
    far: '#b9cfc0',
    near: '#86ac84',
    ground: '#4f7c48',
    bark: '#54382f',
    leaves: ['#35684a', '#5c9050', '#9cb458', '#e0a840'],
    plume: '#fff4d8',
    window: '#8a6a50',
  },
  dusk: {
    sky: ['#2c2c66', '#65488a', '#d07c88', '#fbb878'],
    sun: '#ffe6b0',
    sunY: 790,
    cloud: '#dc90a0',
    far: '#97648e',
    near: '#4c3e74',
    ground: '#20224a',
    bark: '#1e1832',
    leaves: ['#182640', '#233c52', '#3a5660', '#8c5448'],
    plume: '#dca8ac',
    window: '#ffd27a',
  },
};
type Light = (typeof LIGHTS)[keyof typeof LIGHTS];

/** A persimmon of radius 46 about the origin. */
function fruit(): string {
  const sepal = path('M0 0C-14 -6 -12 -20 0 -29C12 -20 14 -6 0 0Z', '#4c7038');
  return [
    circle(0, 0, 46, '#dc561c'),
    circle(-2, -3, 42, radial([0, '#ffa436'], [0.7, '#fa8626'], [1, '#ee7020'])),
    faint(0.7, brush('-33 6, -32 -9, -23 -21', '#ffdca0', 7)),
    transform(
      'translate(0 -29) scale(1 0.6)',
      repeat(4, (_, i) => turn(48 + i * 90, sepal)),
      circle(0, 0, 9, '#6c9048'),
    ),
    line('M0 -30Q0 -38 4 -42', '#54382f', 5),
  ].join('');
}

function bough(random: Random, outline: string, girth: number, light: Light): string {
  const spine = points(outline);
  const leaves = (count: number, tones: string[]): string =>
    repeat(count, (t, i) => {
      const [x, y] = along(spine, t);
      const colour = tones[i % tones.length] ?? light.bark;
      const leaf =
        path('M0 0C-30 20 -26 62 0 88C26 62 30 20 0 0Z', colour) +
        path('M0 0C30 20 26 62 0 88Z', mix(colour, '#ffffff', 0.1));
      return place(
        x + random(-16, 16),
        y + random(-14, 10),
        random(0.7, 1.1),
        turn((i % 2) * 180 + random(-70, 70), leaf),
      );
    });
  const fruits = repeat(4, (t) => {
    const [x, y] = along(spine, 0.2 + t * 0.72 + random(-0.04, 0.04));
    const drop = random(44, 70);
    return line(`M${x} ${y}v${drop}`, light.bark, 4) + place(x, y + drop, 0.5, fruit());
  });
  return (
    sheet(6, leaves(34, light.leaves.slice(0, 2)), limb(spine, light.bark, girth, 7)) +
    sheet(4, leaves(19, light.leaves.slice(1)), girth > 40 ? fruits : '')
  );
}

export function orchard(time: keyof typeof LIGHTS): string {
  const light = LIGHTS[time];
  const random = seeded(61);
  const house = {
    roof: mix(light.bark, light.near, 0.45),
    wall: mix(light.plume, light.near, 0.4),
    beam: mix(light.bark, light.near, 0.3),
    window: light.window,
  };
  return svg(
    1920,
    1080,
    rect(0, 0, 1920, 1000, vertical(...light.sky)),
    time === 'dusk' ? stars(seeded(7), 50, 0, 1920, 480) : '',
    faint(0.85, orb(1500, light.sunY, 66, light.sun, light.sun)),
    mist(340, 480, 420, light.cloud, 0.45),
    mist(1620, 590, 380, light.cloud, 0.45),
    time === 'day' ? faint(0.5, birds(seeded(8), 180, 640, 3, '#6a8c98')) : '',
    sheet(
      6,
      land(
        points('-20 800, 300 740, 700 830, 1100 790, 1500 840, 1940 770'),
        vertical(light.far, mix(light.far, light.sun, 0.4)),
      ),
    ),
    sheet(
      6,
      woodedHill(
        random,
        '-20 880, 450 905, 950 940, 1450 915, 1940 870',
        56,
        66,
        mix(light.far, light.near, 0.55),
      ),
    ),
    sheet(
      6,
      place(260, 950, 0.6, farmhouse(house)),
      place(390, 956, 0.52, gabledHouse(house)),
      land(points('-20 945, 450 958, 1000 975, 1500 960, 1940 940'), light.near),
    ),
    sheet(
      8,
      pampas(random, 50, 1010, 220, light.ground, light.plume),
      pampas(random, 1830, 1010, 240, light.ground, light.plume),
      repeat(15, (t) =>
        grass(random, t * 1920 + random(-40, 40), 1002, random(20, 38), light.ground),
      ),
      rect(-20, 1000, 1960, 100, vertical(light.ground, mix(light.ground, light.bark, 0.6))),
    ),
    bough(random, '500 -30, 800 30, 1100 20, 1420 -10', 30, light),
    bough(random, '-40 110, 220 60, 480 100, 700 70, 900 105', 66, light),
    bough(random, '1960 80, 1720 110, 1480 60, 1260 100, 1050 80', 66, light),
  );
}

export function persimmon(): string {
  return svg(96, 96, place(48, 48, 1, fruit()));
}

export function peg(): string {
  return svg(
    64,
    64,
    circle(32, 32, 31, vertical('#8c5836', '#54342a')),
    circle(32, 31, 26, vertical('#f6dca8', '#dcac70')),
    line('M32 12A19 19 0 1 1 14 25M33 20A11 11 0 1 1 22 27', '#c08c54', 2),
    circle(32, 31, 3.2, '#b07844'),
  );
}

export function basket(): string {
  const bowl = 'M10 18H270C266 80 246 128 206 137H74C34 128 14 80 10 18Z';
  const weave = repeat(6, (v, row) =>
    repeat(11, (_, i) => {
      const width = 27 - v * v * 5;
      const x = 140 + (i - 5.5 + (row % 2) * 0.5) * width;
      return rect(
        x,
        25 + row * 18.5,
        width - 3,
        16,
        mix((i + row) % 2 ? '#ecc47c' : '#d8a45c', '#a06a3a', v * 0.45),
        6,
      );
    }),
  );
  return svg(
    280,
    140,
    path(bowl, '#80502e'),
    clip(bowl, weave, line(bowl, '#80502e', 6)),
    rect(2, 4, 276, 23, vertical('#e8b86c', '#a86c3a'), 11.5),
    repeat(14, (t) => line(`M${21 + t * 246} 7l-8 17`, '#80502e', 2.5)),
  );
}
