// The full-stage pictures of Lantern.
import {
  farmhouse,
  floatingLantern,
  foxStatue,
  gabledHouse,
  paperLantern,
  stoneLantern,
  torii,
  wayShrine,
  type HouseColours,
} from './buildings.js';
import {
  birds,
  cedar,
  fireflies,
  grass,
  mist,
  orb,
  pampas,
  peak,
  pine,
  ripple,
  spiderLily,
  stars,
  woodedHill,
} from './nature.js';
import { seeded, type Random } from './random.js';
import {
  across,
  brush,
  circle,
  clip,
  ellipse,
  faint,
  flip,
  glow,
  land,
  line,
  mix,
  path,
  place,
  points,
  radial,
  rect,
  repeat,
  ribbon,
  sheet,
  svg,
  transform,
  vertical,
} from './shapes.js';

interface VillageLight {
  /** The farthest and nearest ground; the terraces step from one to the other. */
  far: string;
  near: string;
  lane: string;
  house: HouseColours;
  smoke?: string;
}

/** Terraces and houses, rising to the right. */
function village(random: Random, light: VillageLight): string {
  const ground = (depth: number): string => mix(light.far, light.near, depth);
  const house = (x: number, y: number, scale: number, gabled: boolean): string =>
    place(
      x,
      y,
      scale,
      light.smoke && !gabled && scale < 0.9
        ? faint(0.5, brush('20 -120, 34 -170, 6 -220, 30 -275, -20 -340', light.smoke, 17))
        : '',
      (gabled ? gabledHouse : farmhouse)(light.house),
    );
  const terrace = (outline: string, depth: number): string => {
    const skyline = points(outline);
    const lip = ribbon(skyline, mix(ground(depth), light.lane, 0.3), () => 5);
    return land(skyline, vertical(ground(depth), ground(Math.min(1, depth + 0.35)))) + lip;
  };
  return [
    sheet(
      12,
      woodedHill(
        random,
        '-20 800, 500 790, 950 710, 1350 570, 1700 470, 1940 450',
        44,
        130,
        ground(0),
        ground(0.3),
      ),
    ),
    sheet(
      10,
      house(1480, 612, 0.62, false),
      house(1630, 574, 0.66, true),
      house(1800, 556, 0.6, false),
      terrace('-20 880, 600 850, 1100 730, 1450 618, 1700 572, 1940 556', 0.2),
    ),
    sheet(
      10,
      house(1090, 790, 0.72, true),
      house(1250, 752, 0.85, false),
      house(1700, 706, 0.95, false),
      cedar(random, 1850, 710, 230, ground(0.6)),
      cedar(random, 1905, 710, 290, ground(0.6)),
      terrace('-20 930, 600 890, 1000 808, 1300 746, 1650 708, 1940 700', 0.4),
    ),
    sheet(
      10,
      house(1560, 866, 1.3, true),
      house(1800, 864, 1.25, false),
      terrace('-20 975, 600 950, 1050 895, 1450 868, 1940 864', 0.62),
    ),
  ].join('');
}

export function menu(): string {
  const random = seeded(11);
  const ink = '#0d1029';
  const house = { roof: '#1a1a3e', wall: '#575084', beam: '#171735', window: '#34366a' };
  const walker = [
    line('M-6 -10L-11 -2H-16M8 -10L14 -2', '#f0c8a0', 4),
    path('M8 -64Q26 -76 25 -60Q30 -44 10 -52Z', '#2c6478'),
    path(
      'M-7 -81Q-15 -70 -12 -54Q-14 -30 -18 -9Q2 -4 20 -11Q12 -34 11 -54Q14 -72 5 -82Z',
      across([0, '#fa9660'], [1, '#b23a3e']),
    ),
    path('M-13 -62H12V-50H-13Z', '#2c6478'),
    line('M-26 -62L-66 -92', '#8c5432', 2),
    circle(-29, -64, 3.6, '#ffe3c8'),
    path('M-3 -79Q-12 -68 -26 -67Q-28 -46 -20 -35Q-8 -32 -3 -42Q8 -66 -3 -79Z', '#fa9660'),
    line('M-8 -79L4 -82', '#fcf0d8', 3),
    path('M-16 -103Q-17 -97 -19.5 -93L-17 -91.5Q-16 -82 -6 -82H6V-104Z', '#ffe3c8'),
    line('M-14 -95q2 2 4.5 0', '#33202e', 1.1),
    circle(-9.5, -90, 2.4, '#fab49c'),
    path('M-19 -99C-21 -120 13 -122 15 -98Q19 -84 11 -81Q2 -79 -4 -82Q-6 -90 -5 -100Z', '#16122c'),
    circle(4, -105, 3.8, '#fcf0d8'),
    circle(4, -105, 1.3, '#e2553f'),
    place(-65, -71, 0.21, paperLantern()),
  ];
  return svg(
    1920,
    1080,
    rect(0, 0, 1920, 720, vertical('#141840', '#2a2a62', '#6a4680', '#d9787a', '#fbbd82')),
    glow(1250, 600, 720, '#ffb070', 0.5),
    stars(random, 90, 0, 1920, 380),
    place(1590, 170, 1, glow(0, 0, 220, '#ffe9c0', 0.25), circle(0, 0, 52, '#fdebc4')),
    sheet(7, mist(1660, 236, 440, '#7a5590', 0.9), mist(940, 410, 340, '#c07488', 0.8)),
    sheet(10, place(1210, 350, 0.85, peak('#5c4a88', '#a8688c', '#f6c6b8'))),
    sheet(
      10,
      land(
        points('-20 600, 260 540, 560 620, 860 590, 1150 650, 1500 560, 1940 520'),
        vertical('#544280', '#37326c'),
      ),
    ),

    village(random, { far: '#2f3068', near: '#14183c', lane: '#8a6a9c', house }),
    sheet(12, land(points('-20 1030, 500 1020, 950 975, 1300 950, 1650 975, 1940 960'), '#12152f')),
    glow(1205, 850, 400, '#ff7a3c', 0.62),
    ellipse(1250, 964, 210, 22, radial([0, '#ffb060', 0.6], [1, '#ff7a3c', 0])),
    glow(1206, 848, 170, '#ffa850', 0.8),
    place(1310, 962, 1.6, ...walker),
    faint(0.6, ellipse(1206, 848, 20, 21, '#fff0b0')),
    glow(1206, 848, 70, '#ffe9a8', 0.7),
    fireflies(random, 6, [930, 800], [1150, 980]),
    pampas(random, 1810, 1090, 200, ink, '#75608c'),

    rect(
      0,
      0,
      1300,
      1080,
      across([0, ink, 0.86], [0.45, ink, 0.72], [0.75, ink, 0.28], [1, ink, 0]),
    ),
  );
}

export function home(): string {
  const random = seeded(11);
  const house = { roof: '#8a5c44', wall: '#fbebcd', beam: '#54393a', window: '#ffcf78' };
  const tree = { bark: '#3d3140', dark: '#1f4c52', light: '#5d9478' };
  return svg(
    1920,
    1080,
    rect(0, 0, 1920, 720, vertical('#7fb0c8', '#b9c9d0', '#f6cfba', '#ffdca0', '#ffe9b0')),
    orb(700, 520, 92, '#fffbe6', '#fff6d0'),
    sheet(5, mist(1560, 190, 520, '#fde6d4'), mist(870, 350, 360, '#ffefdc')),
    sheet(8, place(1210, 350, 0.85, peak('#9a96bc', '#ecc0b0', '#fff4ea'))),
    sheet(
      8,
      land(
        points('-20 600, 260 540, 560 620, 860 590, 1150 650, 1500 560, 1940 520'),
        vertical('#ab9fb8', '#f0cdb4', '#f0cdb4'),
      ),
    ),
    sheet(5, mist(560, 670, 520, '#fff1dc')),
    birds(random, 880, 215, 5, '#6a6084'),
    village(random, { far: '#6f9e98', near: '#6d8f4e', lane: '#fff0a8', house, smoke: '#fffaf0' }),
    glow(700, 560, 800, '#ffe2a0', 0.3),
    sheet(
      12,
      land(
        points('-20 990, 500 1010, 950 975, 1300 950, 1650 975, 1940 960'),
        vertical('#47745a', '#2c5650'),
      ),
    ),
    sheet(
      12,
      pine(
        random,
        '90 1100, 150 820, 80 560, 170 320, 130 120',
        84,
        '0.5 210, 0.72 300, 0.8 -130',
        tree,
      ),
    ),
    sheet(6, pampas(random, 1810, 1090, 200, '#244a48', '#fbe6c0')),
  );
}

export function shrine(): string {
  const random = seeded(23);
  const tree = { bark: '#121630', dark: '#11273f', light: '#2a5c6a' };
  const statue = foxStatue('#c3c0dc', '#4c5080');
  const steps = repeat(6, (t) => {
    const [x, y] = [960 + Math.sin(t * 5) * 26 * t, 790 + t * 130 + t * t * 140];
    return (
      ellipse(x, y + 5, 72 + t * 90, 10 + t * 20, '#1a2448') +
      ellipse(x, y, 70 + t * 88, 9 + t * 18, mix('#b08e92', '#48527e', t))
    );
  });
  return svg(
    1920,
    1080,
    rect(0, 0, 1920, 760, vertical('#1c2052', '#3f3a7c', '#8d5f98', '#e8929a', '#f8b890')),
    stars(random, 60, 300, 1620, 300),
    sheet(6, mist(960, 190, 340, '#8a68a4', 0.8)),
    sheet(
      8,
      woodedHill(
        random,
        '-20 480, 450 560, 960 640, 1450 560, 1940 470',
        34,
        230,
        '#6c5692',
        '#9a6e9c',
      ),
    ),
    sheet(
      12,
      woodedHill(random, '-20 620, 350 660, 640 770', 9, 480, '#3c3f78'),
      woodedHill(random, '1280 770, 1570 660, 1940 620', 9, 480, '#3c3f78'),
    ),
    sheet(
      12,
      land(
        points('-20 760, 450 735, 960 700, 1450 735, 1940 760'),
        vertical('#35507a', '#1b2c50', '#131c3a'),
      ),
    ),
    glow(960, 620, 480, '#ffae68', 0.55),
    sheet(6, place(960, 740, 0.76, wayShrine())),
    glow(960, 658, 130, '#ffe2a0', 0.5),
    steps,
    sheet(9, place(960, 790, 1.42, torii('#e0533f', '#a8353c', '#1b1c3e'))),
    sheet(6, place(640, 812, 1.15, flip(statue)), place(1280, 812, 1.15, statue)),
    place(450, 850, 1.3, stoneLantern('#6c6e9c', '#45487a')),
    place(1470, 850, 1.3, stoneLantern('#6c6e9c', '#45487a')),

    sheet(
      14,
      pine(
        random,
        '110 1100, 170 800, 100 520, 190 260, 160 50',
        104,
        '0.55 220, 0.8 400, 0.72 -120',
        tree,
      ),
      pine(
        random,
        '1830 1100, 1760 820, 1830 540, 1750 280, 1790 70',
        96,
        '0.6 -200, 0.84 -350, 0.7 110',
        tree,
      ),
      land(points('-20 960, 350 1010, 750 1090, 1150 1090, 1570 1010, 1940 960'), '#0e142c'),
    ),
    repeat(6, (t, i) =>
      spiderLily(
        (i % 2 ? 1290 : 330) + t * 300,
        random(1030, 1080),
        random(90, 150),
        '#1f4552',
        '#e8503f',
      ),
    ),
    fireflies(random, 7, [260, 470], [680, 640]),
    fireflies(random, 7, [1240, 470], [1660, 640]),
  );
}

function lanternsAfloat(): string {
  const random = seeded(9);
  const tints = ['#ffc05e', '#ffd27a', '#ffab5c', '#ffc05e', '#ff9a70'];
  const distant = repeat(80, () => {
    const [x, y] = [random(240, 1780), random(572, 604)];
    return rect(x, y - 6, 4.5, 6, '#ffdc8e') + faint(0.35, rect(x, y + 2, 4.5, 7, '#ffb060'));
  });
  const rows = repeat(8, (t, row) => {
    const count = Math.round(4 + 19 * (1 - t) ** 1.7);
    return repeat(count, (_, i) => {
      const x = 140 + ((i + random(0.25, 0.75)) / count) * 1700;
      const drop = (46 + 390 * t ** 1.9) * random(0.88, 1.12);
      const underJetty = x < 900 && drop > 150 && drop < 640 - x * 0.36;
      const tint = tints[(i + row) % tints.length] ?? '#ffc05e';
      return underJetty ? '' : place(x, 570 + drop, 0.08 + drop / 330, floatingLantern(tint));
    });
  });
  return (
    clip(
      'M0 566H1920V1080H0Z',
      transform('translate(1000 590) scale(1 0.3)', glow(0, 0, 1250, '#ff8a4c', 0.8)),
    ) +
    distant +
    rows
  );
}

function jetty(wood: string): string {
  const dark = '#13162f';
  const post = (x: number, y: number, scale: number): string =>
    place(
      x,
      y,
      scale,
      faint(0.35, rect(-10, 84, 20, 60, dark, 8)),
      ripple(0, 86, 90, 8, '#5d86ac'),
      rect(-11, -52, 22, 138, dark, 4),
      ellipse(0, -50, 11, 4, wood),
      line('M-11 -30H11M-11 -23H11', mix(wood, dark, 0.3), 3.5),
    );
  const planks = repeat(15, (_, i) => {
    const edge = (step: number): [string, string] => {
      const u = 1 - (1 - step / 15) ** 1.3;
      return [`${-420 + u * 1060} ${935 - u * 195}`, `${-60 + u * 880} ${1078 - u * 314}`];
    };
    const [[a, b], [c, d]] = [edge(i), edge(i + 0.92)];
    return path(`M${a}L${c}L${d}L${b}Z`, mix(wood, dark, 0.55 - i * 0.033 + (i % 3) * 0.04));
  });
  return [
    post(630, 738, 0.62),
    post(380, 786, 0.8),
    post(90, 840, 1),
    path('M-120 880L640 740L820 764V778L-60 1110Z', dark),
    planks,
    post(806, 772, 0.72),
    post(580, 860, 0.98),
    post(280, 968, 1.3),
  ].join('');
}

export function lake(festival: boolean): string {
  const random = seeded(31);
  const ink = '#0a1128';
  const tree = { bark: ink, dark: '#0c1d34', light: '#22506a' };
  const mountain = place(800, 262, 0.8, peak('#17265a', '#2f5a8a', '#b4c8e2'));
  const shores =
    woodedHill(random, '-20 420, 220 470, 480 540, 720 574', 18, 100, '#132850') +
    woodedHill(random, '1420 574, 1600 530, 1780 480, 1940 450', 14, 100, '#132850');
  const hills = land(points('-20 500, 400 490, 800 545, 1150 520, 1500 470, 1940 500'), '#20406c');
  const water = 'M0 566H1920V1080H0Z';
  const moonPath = repeat(24, (t) =>
    faint(
      0.9 - t * 0.62,
      ripple(
        1310 + random(-1, 1) * (14 + t * 60),
        576 + t ** 1.6 * 460,
        random(70, 170) + t * 180,
        4 + t * 11,
        '#f2f0d4',
      ),
    ),
  );
  const ripples = repeat(20, (t) =>
    faint(
      0.3,
      ripple(
        random(0, 1920),
        590 + t ** 1.5 * 470,
        random(90, 200) + t * 200,
        3 + t * 5,
        '#6fa4c4',
      ),
    ),
  );
  return svg(
    1920,
    1080,
    rect(0, 0, 1920, 570, vertical('#0e153c', '#1c3068', festival ? '#a86c8c' : '#4482a4')),
    stars(random, 70, 0, 1920, 420),
    orb(1310, 230, 88, '#fbf5da', '#cfe6f0'),
    faint(
      0.3,
      circle(1284, 206, 22, '#d8d4bc'),
      circle(1338, 250, 15, '#d8d4bc'),
      circle(1330, 192, 9, '#d8d4bc'),
    ),
    sheet(6, mist(1440, 312, 420, '#5c82b0', 0.9)),
    sheet(10, mountain),
    sheet(6, mist(560, 450, 400, '#6c98bc', 0.7)),
    sheet(8, hills),
    sheet(8, shores),
    path(water, vertical(festival ? '#45508a' : '#37709a', '#1b3468', '#0f1c44')),
    clip(
      water,
      faint(
        0.3,
        transform('translate(0 1019) scale(1 -0.8)', clip('M0 0H1920V566H0Z', hills, shores)),
      ),
    ),
    ripple(1000, 567, 1500, 4, '#9cc4d8'),
    festival ? '' : ripples,
    faint(festival ? 0.2 : 1, moonPath),
    festival ? lanternsAfloat() : '',
    sheet(8, jetty(festival ? '#c08a6c' : '#8496bc')),
    sheet(12, pine(random, '-60 760, 50 520, 30 300, 130 90', 80, '0.55 190, 0.84 350', tree)),
    land(points('1380 1095, 1600 1040, 1800 1000, 1940 990'), ink),
    pampas(random, 1810, 1020, 300, ink, '#8ea8c8'),

    grass(random, 1540, 1080, 130, ink),
  );
}
