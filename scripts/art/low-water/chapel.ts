// Inside the chapel: the nave, the clock loft, and what is down the well.
import { seeded } from '../random.js';
import {
  across,
  blurred,
  circle,
  clip,
  ellipse,
  fade,
  faint,
  glow,
  line,
  path,
  place,
  radial,
  rect,
  repeat,
  sheet,
  turn,
  vertical,
} from '../shapes.js';
import { DUSK } from './islet.js';
import { wick } from './people.js';
import { arch, courses, type Room, shadow, stage } from './room.js';
import { bell, BRASS, lamp, ship } from './things.js';

const ROPE = '#dcc08c';
const GLASS = ['#f0b060', '#f8d890', '#4c9ca4', '#2c6c94', '#78c0b4', '#d86c50'];

const candle = (x: number, y: number, high: number): string =>
  rect(x - 7, y - high, 14, high, '#f4e4c0', 3) +
  glow(x, y - high - 14, 110, '#ffb858', 0.6) +
  ellipse(x, y - high - 14, 6, 13, '#fff4c8');

export function nave(): Room {
  const random = seeded(41);
  const light = arch(840, 170, 240, 440);
  const pane = (i: number): string => {
    const row = Math.floor(i / 6);
    const colour = GLASS[Math.floor(row < 7 ? random(0, 2.4) : random(2, 5.2))] ?? '';
    return place(
      840 + (i % 6) * 48 + (row % 2) * 24,
      170 + row * 36,
      1,
      path('M0 -34L22 0L0 34L-22 0Z', colour),
    );
  };
  const door = [
    path(arch(70, 340, 280, 500), '#6c7484'),
    path(arch(96, 372, 228, 468), across([0, '#3c2828'], [1, '#6c4430'])),
    line('M153 430V836M210 380V836M267 430V836', '#2a1c20', 4),
    line('M100 560H250M100 750H250', '#181820', 14),
    circle(292, 660, 14, BRASS),
  ].join('');
  const offering = [
    place(590, 330, 1.5, ship()),
    rect(480, 396, 220, 16, '#6c4430', 3),
    rect(500, 412, 180, 130, '#3c2828', 5),
    rect(514, 426, 152, 100, BRASS, 3),
    line('M540 452H640M532 476H648M554 500H626', '#5c3c1c', 5),
  ].join('');
  const well = [
    path(
      'M690 830V960Q880 1040 1070 960V830Z',
      across([0, '#3c485c'], [0.55, '#7c8490'], [1, '#38445a']),
    ),
    line(
      'M690 896Q880 976 1070 896M770 870V922M900 884V934M1010 862V916M830 936V996M960 932V990',
      '#2c3448',
      4,
    ),
    ellipse(880, 830, 196, 56, '#a4a4a4'),
    ellipse(880, 830, 150, 36, vertical('#1c2c3c', '#060a14')),
    line('M968 800L962 856', ROPE, 9),
    line('M950 788a18 14 0 1 0 36 0a18 14 0 1 0 -36 0', '#20222c', 7),
  ].join('');
  const sexton = place(1300, 490, 0.54, wick('calm'));
  const ladder =
    rect(1590, 160, 230, 50, '#080c16', 4) +
    line('M1640 190L1590 930M1770 190L1780 930', '#9a6c44', 20) +
    repeat(9, (t) => line(`M${1636 - t * 42} ${250 + t * 610}H${1771 + t * 8}`, '#b88454', 14));
  const pillar = (x: number) =>
    rect(x, 0, 76, 850, across([0, '#2c3850'], [0.5, '#606c80'], [1, '#2c3850'])) +
    rect(x - 14, 806, 104, 54, '#4c586c', 6) +
    rect(x - 14, 240, 104, 30, '#5c687c', 6);
  const picture = stage(
    0.85,
    courses(random, [0, 0, 1920, 840], 160, 70, '#3c4a62'),
    courses(random, [0, 840, 1920, 240], 320, 60, '#323c52'),
    sheet(
      12,
      line('M420 250Q470 -40 960 -120Q1450 -40 1500 250', '#525e74', 66),
      pillar(380),
      pillar(1464),
    ),
    path(arch(812, 132, 296, 502), '#68748a'),
    path(light, '#1c2030'),
    clip(
      light,
      repeat(84, (_, i) => pane(i)),
      line('M960 170V610', '#1c2030', 10),
    ),
    glow(960, 360, 620, '#ffcc88', 0.4),
    sheet(6, door, offering, ladder),
    sheet(
      4,
      rect(470, 690, 240, 16, '#6c4430', 3),
      line('M500 706V850M680 706V850', '#3c2828', 14),
    ),
    repeat(5, (t) => candle(500 + t * 180, 690, random(30, 70))),
    shadow(880, 990, 230),
    sheet(6, well),
    shadow(1300, 978, 110),
    sheet(8, sexton),
    blurred(
      12,
      path('M850 400H1070L1220 1060H600Z', fade([0, '#ffdca0', 0.26], [1, '#ffdca0', 0.03])),
    ),
    repeat(30, () =>
      faint(random(0.2, 0.7), circle(random(760, 1120), random(560, 800), random(1, 3), '#fff0c8')),
    ),
  );
  return {
    picture,
    spots: {
      'chapel door': door,
      offering,
      well,
      wick: sexton,
      ladder,
    },
  };
}

function wheel(x: number, y: number, radius: number, colour: string): string {
  const teeth = Math.round(radius / 4.5);
  const rim = radius - 12;
  return place(
    x,
    y,
    1,
    repeat(teeth, (_, i) => turn((360 * i) / teeth, rect(-7, -radius - 10, 14, 20, colour, 3))),
    line(
      `M${-rim} 0a${rim} ${rim} 0 1 0 ${2 * rim} 0a${rim} ${rim} 0 1 0 ${-2 * rim} 0`,
      colour,
      20,
    ),
    repeat(5, (_, i) => turn(72 * i + x, rect(-6, -rim, 12, rim, colour))),
    circle(0, 0, 18, '#f0cc80'),
  );
}

export function loft(): Room {
  const random = seeded(51);
  const hand = (degrees: number, long: number, wide: number) =>
    turn(degrees, line(`M0 10V${-long}`, '#2a1c26', wide));
  const dial =
    circle(0, 0, 116, BRASS) +
    circle(0, 0, 100, '#f8ecd0') +
    repeat(12, (_, i) => turn(i * 30, line('M0 -90V-76', '#4a3838', i % 3 ? 4 : 9))) +
    hand(245, 52, 12) +
    hand(60, 80, 8) +
    circle(0, 0, 10, '#a87030');
  const clock = [
    rect(420, 420, 480, 330, '#141824', 10),
    wheel(560, 590, 118, '#c88c40'),
    wheel(756, 630, 84, '#e0ac58'),
    wheel(790, 492, 54, '#a87034'),
    line('M420 900V420H900V900M420 750H900', '#24484c', 28),
    line('M660 420L716 830', '#9ca0a8', 9),
    circle(720, 850, 50, BRASS),
    place(
      806,
      858,
      1,
      turn(
        -16,
        rect(-34, -52, 72, 100, '#efe0bc', 4),
        rect(-40, -56, 72, 100, '#8c2c38', 4),
        line('M-4 -34V14M-20 -18H12', '#f0c878', 5),
      ),
    ),
    place(660, 320, 1, dial),
  ].join('');
  const opening = arch(1160, 190, 400, 520);
  const headstock = [
    path(arch(1130, 150, 460, 590), '#586074'),
    clip(
      opening,
      rect(1160, 190, 400, 420, vertical(...DUSK.sky)),
      rect(1160, 610, 400, 100, vertical('#d8a07c', '#3c5870')),
      path('M1160 612V584Q1260 560 1340 596L1420 612Z', '#2c3450'),
      repeat(5, (t) => circle(1180 + t * 110, 600 - 6 * Math.sin(t * 9), 3, '#ffe0a0')),
    ),
    rect(1110, 350, 500, 56, vertical('#8a5c38', '#442c24'), 6),
    line('M1320 346V446M1400 346V446', '#1c1c28', 14),
    rect(1110, 710, 500, 34, '#7c8090', 5),
    repeat(4, (t) => rect(1290 + t * 110, 692, 24, 18, '#2a2a34', 3)),
  ].join('');
  const hatch =
    path('M1400 900H1700L1780 1020H1420Z', '#8a5c38') +
    path('M1422 914H1690L1748 1006H1438Z', vertical('#0a0e1a', '#3c4460')) +
    line('M1510 1000L1500 830M1640 1000L1620 830M1506 880H1624M1510 950H1632', '#b88454', 15);
  const picture = stage(
    0.95,
    courses(random, [0, 0, 1920, 840], 160, 70, '#34384c'),
    courses(random, [0, 840, 1920, 240], 640, 48, '#4c3630'),
    sheet(
      12,
      line('M150 850V0M1790 850V0M150 380L480 40M1790 380L1560 40', '#3c2826', 64),
      rect(0, 50, 1920, 76, '#34221f'),
    ),
    sheet(8, headstock),
    shadow(660, 916, 290),
    sheet(10, clock),
    hatch,
    shadow(1040, 950, 70),
    place(1040, 864, 0.92, lamp()),
    glow(1040, 860, 900, '#ffa850', 0.46),
    glow(1040, 866, 170, '#fff0c0', 0.7),
  );
  return {
    picture,
    spots: {
      clock,
      beam: headstock,
      hatch,
    },
  };
}

export function inTheWell(): string {
  const random = seeded(61);
  const ripple = (t: number): string => {
    const [rx, ry] = [330 + t * 520, 44 + t * 110];
    return faint(
      0.6 - t * 0.5,
      line(
        `M${960 - rx} 760a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`,
        '#a8e4d8',
        4,
      ),
    );
  };
  const crack = 'M38 244L28 214L42 192L26 164L34 140L24 118';
  const cracked =
    bell(BRASS) + line(crack, '#1c1414', 4) + place(3, 0, 1, line(crack, '#fff0c0', 1));
  return stage(
    1,
    courses(random, [0, 0, 1920, 700], 200, 100, '#2c4454'),
    rect(0, 0, 1920, 700, across([0, '#060a14', 0.9], [0.5, '#060a14', 0], [1, '#060a14', 0.9])),
    ellipse(960, 900, 1300, 300, radial([0, '#2c7c80'], [1, '#0a1c2c'])),
    faint(0.5, blurred(16, ellipse(960, 810, 250, 70, '#e8b458'))),
    repeat(5, ripple),
    sheet(
      14,
      line('M960 0V170', ROPE, 20),
      repeat(8, (t) => line(`M951 ${t * 150}l18 12`, '#8c7048', 4)),
      place(960, 160, 2.2, cracked),
    ),
    repeat(9, (t) => ellipse(720 + t * 480, random(712, 760), 3, random(6, 14), '#c8f0e8')),
    blurred(20, path('M760 -40H1100L1360 820H560Z', fade([0, '#ffe0a0', 0.3], [1, '#ffe0a0', 0]))),
  );
}
