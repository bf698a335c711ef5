// The chapel on its rock, in four kinds of weather: the title and the endings.
import { type Random, seeded } from '../random.js';
import {
  across,
  blurred,
  both,
  brush,
  circle,
  clip,
  ellipse,
  fade,
  faint,
  glow,
  line,
  mix,
  path,
  place,
  points,
  rect,
  repeat,
  ribbon,
  sheet,
  turn,
  vertical,
} from '../shapes.js';
import { arch, stage } from './room.js';
import { bell, BRASS } from './things.js';

export interface Weather {
  sky: string[];
  sea: string[];
  light: string;
  rock: string;
  wall: string;
  window: string;
}

export const DUSK: Weather = {
  sky: ['#101c3c', '#25486c', '#6c7c8c', '#f0a070', '#ffd690'],
  sea: ['#f0b07c', '#5c7484', '#1c3450', '#101c34'],
  light: '#ffd08a',
  rock: '#1c2a42',
  wall: '#5c5c74',
  window: '#ffcc70',
};
const DAWN: Weather = {
  sky: ['#2c5c8c', '#5c9cb8', '#b4d0c8', '#ffdcb0', '#fff2c4'],
  sea: ['#ffe8b8', '#7cbcbc', '#2c7490', '#1a4464'],
  light: '#fff4cc',
  rock: '#2f5058',
  wall: '#c4a898',
  window: '#4c5470',
};
const FOG: Weather = {
  sky: ['#34444f', '#586c74', '#8c9c9c', '#aab4ac'],
  sea: ['#9caaa6', '#5c747a', '#283c48'],
  light: '#c8d0c4',
  rock: '#566a72',
  wall: '#76868a',
  window: '#56646c',
};
const WINTER: Weather = {
  sky: ['#080e24', '#14244a', '#2c4470', '#5c7498'],
  sea: ['#4c6890', '#1c3054', '#0a1228'],
  light: '#c8dcf4',
  rock: '#121c34',
  wall: '#46547a',
  window: '#101830',
};

/** The rock meets the water at y = 0, and the tower's tip is at y = -640. */
export function islet({ rock, wall, window, light }: Weather, hung = false): string {
  const crag =
    'M-520 0L-452 -40L-400 -48L-344 -112L-270 -130L-214 -176H230L300 -138L356 -126L410 -62L476 -44L540 0Z';
  const slate = mix(rock, wall, 0.25);
  const stone = across([0, mix(wall, light, 0.35)], [0.3, wall], [1, mix(wall, rock, 0.5)]);
  const belfry = `M-160 -170V-530H-30V-170Z${arch(-128, -516, 66, 88)}`;
  return [
    rect(-40, -300, 240, 130, stone),
    path('M-40 -372H170L218 -294H-40Z', slate),
    line('M170 -372V-408M158 -396H182', slate, 6),
    repeat(3, (t) => path(arch(4 + t * 130, -272, 28, 64), window)),
    `<path d="${belfry}" fill="${stone}" fill-rule="evenodd"/>`,
    hung ? place(-95, -502, 0.25, bell(BRASS)) : '',
    line('M-122 -496H-68', slate, 5),
    path('M-176 -526L-95 -616L-14 -526Z', slate),
    line('M-95 -612V-642M-110 -632H-80', slate, 4),
    rect(-166, -420, 142, 9, slate),
    path(arch(-107, -384, 24, 70), slate),
    path(arch(-120, -256, 50, 86), mix(window, rock, 0.3)),
    path(crag, vertical(mix(rock, wall, 0.2), rock)),
    faint(
      0.2,
      path(
        'M-452 -40L-400 -48L-344 -112L-270 -130L-214 -176H-150L-250 -96L-322 -84L-380 -14ZM-60 -120L40 -140L-10 -70L-110 -30ZM200 -110L290 -126L240 -50L170 -24Z',
        light,
      ),
    ),
    faint(
      0.55,
      repeat(9, (t) =>
        rect(-122 - t * 90 + 30 * Math.sin(t * 5), -166 + t * 150, 52 + t * 14, 7, wall, 3),
      ),
    ),
  ].join('');
}

export const gull = (x: number, y: number, size: number, colour: string): string =>
  place(x, y, size, turn(-10, both(brush('-2 2, 16 -12, 42 -4', colour, 6))));

/** The sky down to the horizon and the water below it, with the light at `sun`. */
export function seascape(random: Random, weather: Weather, horizon: number, sun: number): string {
  const { sky, sea, light, rock } = weather;
  const cloud = (t: number): string => {
    const [x, y, long] = [random(0, 1920), horizon * (0.2 + t * 0.68), random(160, 380)];
    const colour = mix(sky[1] ?? rock, light, 0.12 + t * t * 0.8);
    return faint(
      0.5,
      ellipse(x, y, long, 15 - t * 8, colour),
      ellipse(x + 70, y - 14, long * 0.5, 15 - t * 6, colour),
    );
  };
  const glint = (t: number): string =>
    faint(
      0.75 - t * 0.6,
      ellipse(
        sun + random(-1, 1) * (40 + t * 260),
        horizon + 6 + t * t * 330,
        random(20, 60 + t * 70),
        1.5 + t * 3,
        light,
      ),
    );
  return [
    rect(0, 0, 1920, horizon, vertical(...sky)),
    glow(sun, horizon, 700, light, 0.7),
    repeat(14, cloud),
    faint(
      0.35,
      path(
        `M0 ${horizon}V${horizon - 50}Q200 ${horizon - 84} 380 ${horizon - 36}T760 ${horizon}Z`,
        rock,
      ),
    ),
    rect(0, horizon, 1920, 1080 - horizon, vertical(...sea)),
    repeat(46, glint),
  ].join('');
}

/** The islet, upside down in the water and then itself. */
export function mirrored(x: number, y: number, size: number, drawing: string): string {
  const reflection = `<g transform="scale(1 -0.55)">${drawing}</g>`;
  return place(x, y, size, faint(0.4, blurred(7, reflection)), drawing);
}

export function causeway(spine: string, width: number, { rock, wall, light }: Weather): string {
  const band = (colour: string, share: number) =>
    ribbon(points(spine), colour, (t) => share * (14 + width * t * t));
  return (
    place(0, 9, 1, band(rock, 1.1)) + band(vertical(mix(wall, light, 0.4), mix(wall, rock, 0.5)), 1)
  );
}

function boat(colour: string, sail: string): string {
  return [
    line('M0 0V-230', colour, 7),
    path('M8 -220Q110 -130 120 -34H8ZM-10 -196L-104 -30H-10Z', sail),
    path('M-140 -26Q0 -4 140 -22Q122 26 90 26H-96Q-126 16 -140 -26Z', colour),
  ].join('');
}

function view(weather: Weather, hung: boolean, ...parts: string[]): string {
  const random = seeded(11);
  const post = (x: number, y: number, high: number) =>
    line(`M${x} ${y}l5 ${-high}`, mix(weather.rock, '#060a14', 0.5), high / 7);
  return stage(
    0.55,
    seascape(random, weather, 730, 880),
    mirrored(1370, 780, 1, islet(weather, hung)),
    ...parts,
    sheet(
      8,
      path(
        'M1380 1090L1500 1010L1590 1000L1680 944L1800 930L1930 880V1090Z',
        mix(weather.rock, '#060a14', 0.55),
      ),
    ),
    post(1700, 980, 190),
    post(1790, 960, 240),
  );
}

function stars(count: number): string {
  const random = seeded(5);
  return repeat(count, () =>
    faint(
      random(0.3, 0.9),
      circle(random(0, 1920), random(0, 1) ** 2 * 300, random(1, 2.4), '#fff6e0'),
    ),
  );
}

export const dusk = (): string =>
  view(
    DUSK,
    false,
    causeway('1186 778, 1170 830, 1120 910, 1050 1010, 1000 1140', 210, DUSK),
    glow(1275, 570, 110, DUSK.window, 0.6),
    glow(1450, 540, 170, DUSK.window, 0.4),
    stars(70),
    gull(1640, 300, 1, '#16243c'),
    gull(1740, 370, 0.6, '#16243c'),
  );

export const dawn = (): string =>
  view(
    DAWN,
    true,
    clip('M0 0H1920V730H0Z', glow(800, 724, 260, '#ffffff', 0.9), circle(800, 724, 62, '#fffdf0')),
    glow(1275, 310, 130, '#fff0b0', 0.7),
    mirrored(1090, 930, 0.8, boat('#22364a', '#c8583c')),
    mirrored(1500, 860, 0.42, boat('#22364a', '#f4e4c4')),
    repeat(6, (t, i) =>
      gull(1400 + t * 380, 300 - t * 140 + (i % 2) * 80, 1.1 - t * 0.5, '#fffaf0'),
    ),
  );

export function fog(): string {
  const random = seeded(8);
  const bank = (t: number) =>
    faint(
      0.4,
      ellipse(random(200, 1900), 240 + t * 600, random(500, 800), random(50, 90), '#b0bcb6'),
    );
  return view(
    FOG,
    false,
    blurred(40, repeat(13, bank)),
    mirrored(560, 850, 1.25, boat('#22323c', '#465860')),
    glow(410, 770, 190, '#ffc060', 0.9),
    line('M392 820L410 750', '#22323c', 5),
    circle(410, 770, 10, '#fff0c0'),
  );
}

export function winter(): string {
  const random = seeded(9);
  const flake = () =>
    faint(random(0.3, 0.9), circle(random(0, 1920), random(0, 1080), random(1.5, 5), '#e8f0ff'));
  const snow = path(
    'M-176 -526L-95 -616L-14 -526L-60 -548L-95 -536L-130 -552ZM-30 -372H170L200 -324L120 -336L50 -320L-30 -334ZM-270 -130L-214 -176H230L300 -138L180 -150L60 -136L-60 -156L-180 -146Z',
    fade([0, '#dce8fc'], [1, '#8ca4cc']),
  );
  return view(
    WINTER,
    false,
    glow(860, 260, 340, '#c8dcf4', 0.6),
    circle(860, 260, 58, '#eef4ff'),
    place(1370, 780, 1, snow),
    repeat(220, flake),
  );
}
