// What is sold and carried, each about its own middle and some 200 units across; and the bell.
import {
  across,
  both,
  circle,
  clip,
  ellipse,
  faint,
  line,
  mounted,
  path,
  place,
  rect,
  repeat,
  svg,
  turn,
  vertical,
} from '../shapes.js';

export const BRASS = across([0, '#9a6428'], [0.3, '#ffe09a'], [0.6, '#d89c40'], [1, '#7a4a22']);
const PAPER = vertical('#fff4da', '#e6cfa0');

/** It hangs from the origin, and is 250 deep. */
export function bell(metal: string): string {
  return [
    line('M-22 34Q-30 0 0 0T22 34', '#7a5630', 14),
    path('M0 26Q-66 26 -70 90Q-72 190 -118 226V244H118V226Q72 190 70 90Q66 26 0 26Z', metal),
    faint(
      0.5,
      line(
        'M-68 78Q0 90 68 78M-70 96Q0 108 70 96M-100 206Q0 224 100 206M-116 228Q0 244 116 228',
        '#4a3018',
        4,
      ),
    ),
  ].join('');
}

export const lamp = (): string =>
  [
    line('M-46 -20Q-66 -104 0 -104T46 -20', '#b8863c', 7),
    path('M-28 -50Q-56 0 -32 52H32Q56 0 28 -50Z', vertical('#ffeab0', '#ffb04a')),
    path('M0 -22Q26 22 0 38Q-26 22 0 -22Z', '#fffdf0'),
    both(line('M34 -50Q62 0 38 54', '#8a5a26', 6)),
    path('M-40 -46L-18 -78H18L40 -46Z', BRASS),
    path('M-40 50H40L54 92H-54Z', BRASS),
  ].join('');

export const almanac = (): string =>
  turn(
    -8,
    rect(-62, -82, 136, 172, '#efe0bc', 8),
    rect(-70, -90, 136, 172, vertical('#3a9a98', '#1f5c6c'), 8),
    rect(-70, -90, 18, 172, '#17444e', 6),
    path('M18 -66a30 30 0 1 0 18 50a26 26 0 0 1 -18 -50Z', '#ffe6a0'),
    repeat(3, (t) => line(`M-38 ${18 + t * 40}q11 -14 22 0t22 0t22 0t22 0`, '#d8f0e4', 6)),
  );

export const boathook = (): string =>
  turn(
    40,
    rect(-9, -60, 18, 190, across([0, '#d8a468'], [1, '#8a5a34']), 8),
    line('M0 -60V-126M0 -70Q48 -118 46 -68', '#e8bc6a', 15),
    rect(-12, -72, 24, 40, BRASS, 4),
  );

export function humbugs(): string {
  const drop = 'M-32 0a32 23 0 1 0 64 0a32 23 0 1 0 -64 0Z';
  const sweet =
    path(drop, '#fff6e4') + clip(drop, line('M-24 -30l8 60M-4 -30l8 60M16 -30l8 60', '#3a2428', 9));
  return [
    path('M-66 -40H66L58 86H-58Z', '#b89468'),
    place(-28, -46, 1, turn(-30, sweet)),
    place(30, -50, 1, turn(24, sweet)),
    path(`M-74 -30${'l12.3 12l12.3 -12'.repeat(6)}L62 92H-62Z`, PAPER),
    line('M-40 -8L-35 86M0 -8V86M40 -8L35 86', '#cc5448', 13),
  ].join('');
}

export const postcard = (): string =>
  turn(
    7,
    rect(-98, -68, 196, 136, PAPER, 6),
    rect(-86, -56, 172, 112, vertical('#6cb4cc', '#ffe6b8')),
    circle(52, -26, 14, '#fffbe8'),
    path('M-66 30Q-30 -4 10 4Q46 8 66 30Z', '#4c7a5c'),
    path('M-26 6V-36L-16 -48L-6 -36V-18H22L30 -6V8Z', '#7a6470'),
    rect(-86, 28, 172, 28, '#2f8494'),
  );

export const ship = (): string =>
  [
    line('M-20 20V-62M24 20V-50M50 20L82 4', '#4a2c20', 4),
    path(
      'M-44 -52H4Q12 -20 4 8H-44Q-36 -20 -44 -52ZM10 -42H42Q48 -16 42 8H10Q16 -16 10 -42Z',
      '#fff2d8',
    ),
    path('M-62 14H62Q52 42 30 42H-42Q-58 36 -62 14Z', '#a8402e'),
  ].join('');

export const bottle = (): string =>
  [
    rect(84, -15, 26, 30, '#c08c54', 5),
    path(
      'M-78 -56H30Q56 -56 66 -19H92V19H66Q56 56 30 56H-78Q-104 56 -104 0T-78 -56Z',
      vertical('#9cd4c4', '#3f8c88'),
    ),
    place(-20, 8, 0.84, ship()),
    line('M-82 -42H-56', '#fff', 5),
    both(rect(30, 54, 22, 16, '#8a5a34', 3)),
  ].join('');

export const policy = (): string =>
  turn(
    -6,
    rect(-66, -90, 132, 180, PAPER, 5),
    line('M-34 -62H34', '#3a3048', 9),
    line('M-46 -34H46M-46 -14H46M-46 6H30M-46 26H4', '#9a8a78', 5),
    path('M18 56L8 104L26 94L40 106L42 56Z', '#9a2c30'),
    circle(30, 54, 24, '#cc4040'),
    circle(30, 54, 14, '#a82e34'),
  );

export const notebook = (): string =>
  turn(
    6,
    rect(-60, -84, 124, 172, '#efe0bc', 10),
    rect(-66, -90, 124, 172, vertical('#a85a3c', '#6c3428'), 10),
    rect(-40, -56, 66, 44, PAPER, 4),
    line('M-28 -42H14M-28 -28H4', '#6c5448', 4),
    rect(36, -90, 9, 172, '#2a1c26'),
    line('M80 -60V56', '#e8b040', 13),
    path('M73 60H87L80 84Z', '#f4dcb8'),
  );

export const cup = (): string =>
  ellipse(0, 0, 44, 9, '#d8d4cc') +
  line('M26 -38q26 0 16 16q-6 8 -20 8', '#f4efe4', 6) +
  path('M-30 -48H30Q30 -4 0 -4T-30 -48Z', '#f4efe4') +
  line('M-27 -36H27', '#3a7a9a', 5);

export const icon = (thing: string): string =>
  svg(200, 200, mounted('#16202c', place(100, 100, 0.84, thing)));
