// The four parallax layers of the forest, in daylight colours: the engine adds dusk and mist.
import {
  birds,
  fern,
  grass,
  mist,
  orb,
  peak,
  pine,
  rock,
  spiderLily,
  woodedHill,
} from './nature.js';
import { seeded } from './random.js';
import { land, place, points, rect, repeat, ribbon, sheet, svg, vertical } from './shapes.js';

const WIDTH = 2400;

export function forestSky(): string {
  return svg(
    WIDTH,
    1080,
    rect(0, 0, WIDTH, 1080, vertical('#78b4cc', '#c4dcd0', '#ffe6b0', '#ffcf94', '#ffcf94')),
    orb(1240, 330, 84, '#fffceb', '#fff4c8'),
    sheet(5, mist(1400, 396, 440, '#fff4de'), mist(1900, 290, 380, '#f8f4e4')),
    birds(seeded(2), 930, 250, 4, '#5f7c90'),
    sheet(8, place(860, 370, 0.75, peak('#93aec4', '#dcd8bc', '#fffaf0'))),
    sheet(
      8,
      land(
        points('-20 520, 350 560, 800 610, 1250 560, 1700 470, 2050 520, 2420 480'),
        vertical('#a2c0bc', '#dfe0b8'),
      ),
    ),
  );
}

export function forestFar(): string {
  const random = seeded(41);
  return svg(
    WIDTH,
    1080,
    woodedHill(
      random,
      '-20 560, 400 600, 850 680, 1300 670, 1800 590, 2420 560',
      40,
      190,
      '#7cab9e',
      '#c2d4a8',
    ),
    sheet(
      8,
      woodedHill(
        random,
        '-20 700, 500 740, 1000 800, 1400 790, 1900 730, 2420 700',
        26,
        290,
        '#55917f',
        '#8fb888',
      ),
    ),
  );
}

export function forestMid(): string {
  const random = seeded(43);
  const tree = { bark: '#7c4e3c', dark: '#2a6a5a', light: '#86b468' };
  const trail = points('-40 930, 400 900, 850 930, 1300 890, 1800 925, 2440 890');
  return svg(
    WIDTH,
    1080,
    pine(
      random,
      '470 860, 510 680, 455 530, 520 400, 495 300',
      54,
      '0.42 -160, 0.6 160, 0.76 -130',
      tree,
    ),
    pine(
      random,
      '1590 860, 1550 680, 1615 500, 1570 340, 1620 220',
      50,
      '0.4 180, 0.56 -160, 0.78 140',
      tree,
    ),
    pine(random, '2080 860, 2110 680, 2060 540, 2100 400', 40, '0.5 150, 0.7 -120', tree),

    land(
      points('-20 810, 450 795, 1000 835, 1550 800, 2000 815, 2420 795'),
      vertical('#a2b85e', '#4f8850'),
    ),
    ribbon(trail, '#ecd096', (t) => 76 + 14 * Math.sin(t * 17)),
    rock(600, 846, 110, '#748884', '#c0c4a8'),
    rock(1470, 850, 90, '#748884', '#c0c4a8'),
    rock(1960, 856, 120, '#748884', '#c0c4a8'),
    repeat(11, (t) =>
      grass(random, t * WIDTH + random(-40, 40), random(848, 860), random(30, 46), '#5c9050'),
    ),
  );
}

export function forestNear(): string {
  const random = seeded(47);
  const tree = { bark: '#462e30', dark: '#16443f', light: '#3f8058' };
  return svg(
    WIDTH,
    1080,
    pine(random, '110 1120, 180 800, 110 500, 190 220, 150 -40', 140, '0.78 440', tree),
    pine(random, '2310 1120, 2230 820, 2300 520, 2220 230, 2270 -40', 136, '0.79 -470', tree),
    repeat(4, (t) =>
      grass(random, 800 + t * 760 + random(-50, 50), 1060, random(80, 140), '#24584a'),
    ),
    fern(330, 1030, 240, '#2c6a50'),
    fern(2060, 1030, 250, '#2c6a50'),

    repeat(4, (t, i) =>
      spiderLily((i % 2 ? 1660 : 540) + t * 230, 1070, random(120, 190), '#24584a', '#e8503a'),
    ),
    land(
      points('-20 980, 350 1010, 800 1056, 1300 1050, 1800 1040, 2150 1000, 2420 975'),
      '#173e3a',
    ),
  );
}
