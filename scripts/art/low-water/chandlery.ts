// Mrs Pell's shop, by lamplight.
import { type Random, seeded } from '../random.js';
import {
  across,
  circle,
  clip,
  ellipse,
  fade,
  faint,
  flip,
  glow,
  line,
  path,
  place,
  rect,
  repeat,
  sheet,
  transform,
  turn,
  vertical,
} from '../shapes.js';
import { DUSK } from './islet.js';
import { pell } from './people.js';
import { courses, type Room, shadow, stage } from './room.js';
import { almanac, boathook, bottle, BRASS, cup, humbugs, lamp, postcard } from './things.js';

const STOCK = ['#c8783c', '#3c8480', '#d8b468', '#9c3c3c', '#5c7ca0', '#dccca8'];

function shelf(random: Random, y: number): string {
  const jar = (t: number): string => {
    const [x, wide, high] = [500 + t * 760, random(40, 62), random(56, 104)];
    const colour = STOCK[Math.floor(random(0, STOCK.length))] ?? '';
    return [
      rect(x + 8, y - high - 10, wide - 16, 14, '#b89058', 3),
      rect(x, y - high, wide, high, colour, random(4, 18)),
      rect(x + 7, y - high * 0.6, wide - 14, high * 0.3, '#f0e0bc', 2),
      rect(x, y - high, wide, high, across([0.4, '#1a1018', 0], [1, '#1a1018', 0.45]), 8),
    ].join('');
  };
  return sheet(6, repeat(11, jar), rect(470, y, 880, 18, '#9a6840'));
}

const coil = (x: number, y: number): string =>
  repeat(4, (t) =>
    line(
      `M${x} ${y}c${60 + t * 44} 10 ${70 + t * 44} ${150 + t * 44} 0 ${150 + t * 44}s${-60 - t * 44} ${-140 - t * 44} 0 ${-150 - t * 44}`,
      t % 0.6 < 0.2 ? '#c8a068' : '#a88050',
      11,
    ),
  );

export function chandlery(): Room {
  const random = seeded(31);
  const door = [
    rect(90, 270, 290, 610, '#2a1c1c', 4),
    rect(110, 290, 250, 590, across([0, '#1c4448'], [1, '#2c6460'])),
    rect(144, 326, 182, 250, vertical(...DUSK.sky.slice(1))),
    rect(144, 540, 182, 36, '#3c546c'),
    line('M235 326V576M144 450H326', '#1c4448', 9),
    rect(144, 650, 182, 190, '#1a3c40', 4),
    circle(336, 614, 12, BRASS),
  ].join('');
  const keeper = place(1090, 400, 0.66, pell('calm'));
  const counter = [
    courses(random, [500, 720, 820, 280], 820, 70, '#70442c'),
    rect(476, 696, 868, 34, vertical('#d09c60', '#8a5834'), 6),
  ].join('');
  const wares = [
    rect(530, 752, 400, 210, '#3a2420', 8),
    rect(544, 766, 372, 182, vertical('#ffdc98', '#b87840'), 4),
    place(630, 872, 0.7, bottle()),
    place(812, 868, 0.72, postcard()),
    faint(0.25, path('M600 766H680L590 948H544V880Z', '#ffffff')),
    place(590, 624, 0.8, lamp()),
    place(724, 640, 0.66, almanac()),
    place(850, 640, 0.62, humbugs()),
    rect(530, 696, 400, 60, vertical('#d09c60', '#70442c')),
  ].join('');
  const card = (x: number, tilt: number) =>
    place(
      x,
      772,
      1,
      turn(
        tilt,
        rect(-20, -56, 40, 56, '#fff6e4', 4),
        path('M0 -42L10 -28L0 -14L-10 -28Z', '#c83c3c'),
      ),
    );
  const table = [
    line('M1650 820V960M1650 940L1560 1010M1650 940L1740 1010', '#3a2420', 26),
    ellipse(1650, 790, 200, 44, '#b8483c'),
    path('M1450 790Q1650 870 1850 790L1858 862Q1650 930 1442 862Z', vertical('#9c3834', '#6c2830')),
    card(1640, -14),
    card(1668, 12),
    rect(1580, 786, 140, 28, '#e0b474', 5),
    repeat(
      10,
      (t) =>
        circle(1592 + t * 116, 794, 2.5, '#4a2c20') + circle(1592 + t * 116, 806, 2.5, '#4a2c20'),
    ),
    place(1516, 796, 1, flip(cup())),
    place(1784, 796, 1, cup()),
  ].join('');
  const buoy =
    circle(0, 0, 104, '#ecdcc0') +
    repeat(4, (_, i) => turn(45 + i * 90, path('M-34 -98Q0 -110 34 -98L0 0Z', '#c04838'))) +
    circle(0, 0, 56, '#3c3034');
  const picture = stage(
    0.85,
    transform('matrix(0 1 1 0 0 0)', courses(random, [0, 0, 880, 1920], 1760, 96, '#54403c')),
    courses(random, [0, 880, 1920, 200], 480, 50, '#4c3430'),
    rect(470, 190, 880, 520, '#2c2024'),
    repeat(3, (t) => shelf(random, 330 + t * 300)),
    sheet(10, rect(0, 70, 1920, 70, '#2c1c1c')),
    sheet(
      6,
      door,
      place(1730, 390, 1, buoy),
      coil(1490, 260),
      place(420, 640, 1.9, turn(-42, boathook())),
    ),
    path('M144 880H326L470 1080H130Z', fade([0, '#8cb4d0', 0.2], [1, '#8cb4d0', 0])),
    sheet(10, keeper),
    shadow(910, 1004, 450),
    sheet(8, counter),
    sheet(4, wares),
    shadow(1650, 1014, 170),
    sheet(6, table),
    line('M820 140V190', '#1c1418', 5),
    place(820, 262, 0.74, lamp()),
    glow(820, 270, 760, '#ffb458', 0.5),
    glow(820, 270, 130, '#fff0c0', 0.8),
    glow(590, 630, 220, '#ffc870', 0.6),
    glow(1650, 740, 380, '#ffb458', 0.25),
  );
  return {
    picture,
    spots: {
      'shop door': door,
      wares,
      pell: clip('M0 0H1920V696H0Z', keeper),
      table,
    },
  };
}
