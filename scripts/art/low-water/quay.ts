// The quay at dusk, with the tide out.
import { seeded } from '../random.js';
import {
  across,
  both,
  circle,
  clip,
  ellipse,
  fade,
  faint,
  glow,
  line,
  path,
  place,
  rect,
  repeat,
  sheet,
  turn,
  vertical,
} from '../shapes.js';
import { causeway, DUSK, gull, islet, mirrored, seascape } from './islet.js';
import { crake } from './people.js';
import { courses, type Room, shadow, stage } from './room.js';

const LAMPLIGHT = vertical('#ffe6a8', '#f09c48');

function casement(x: number, y: number, width: number, height: number, fill: string): string {
  const bars = `M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`;
  return (
    rect(x - 8, y - 8, width + 16, height + 20, '#1a2234', 3) +
    rect(x, y, width, height, fill) +
    line(bars, '#1a2234', 6)
  );
}

function lobsterPot(x: number, y: number): string {
  const dome = 'M-66 0V-40Q-66 -92 0 -92T66 -40V0Z';
  const mesh = repeat(9, (t) =>
    line(`M${-130 + t * 190} 0l70 -96M${-60 + t * 190} 0l-70 -96`, '#8c7c5c', 2.5),
  );
  return place(
    x,
    y,
    1,
    path(dome, '#26282e'),
    clip(dome, mesh),
    line(dome, '#b08850', 8),
    circle(0, -40, 19, '#14161e'),
  );
}

export function quay(): Room {
  const random = seeded(21);
  const chapel = islet(DUSK);
  const police = [
    rect(50, 590, 160, 310, '#141c2e', 4),
    rect(64, 604, 132, 296, across([0, '#2c4c80'], [1, '#1e3460'])),
    repeat(2, (t) => rect(82, 630 + t * 130, 96, 104, '#1a2c54', 4)),
    circle(184, 752, 7, '#f0c060'),
    line('M130 590V540', '#141c2e', 8),
    path('M96 478H164L152 550H108Z', vertical('#b4e0ff', '#3c84e8')),
    path('M86 480L130 446L174 480Z', '#141c2e'),
  ].join('');
  const shopfront = [
    rect(290, 540, 450, 360, '#1c4448'),
    rect(276, 506, 478, 62, '#7c2f3c', 5),
    line('M515 520V554M505 528H525M495 542Q515 566 535 542M310 537H470M560 537H720', '#f0c878', 5),
    rect(316, 596, 240, 200, LAMPLIGHT),
    faint(
      0.75,
      repeat(5, (t, i) =>
        rect(330 + t * 180, 750 - (i % 3) * 16, 30, 46 + (i % 3) * 16, '#8c4828', 8),
      ),
      line('M376 596V630', '#8c4828', 3),
      circle(376, 646, 18, '#8c4828'),
    ),
    line('M396 596V796M476 596V796M316 696H556', '#14343a', 7),
    rect(304, 796, 264, 16, '#2c6460'),
    rect(592, 596, 122, 304, '#2c6460'),
    casement(614, 624, 78, 116, LAMPLIGHT),
    circle(606, 772, 7, '#f0c060'),
  ].join('');
  const perched =
    path('M-34 -22L-4 -30Q0 -62 20 -58Q34 -54 30 -34Q30 0 -2 -2Z', '#f4ece0') +
    path('M-44 -20L8 -32Q10 -6 -44 -20Z', '#7c8898') +
    path('M30 -50L48 -44L30 -40Z', '#f0b040') +
    circle(22, -48, 2.5, '#1a1a24');
  const pots =
    lobsterPot(838, 985) +
    lobsterPot(972, 995) +
    lobsterPot(902, 898) +
    place(902, 806, 1, perched);
  const hull = 'M-210 -84Q0 -30 200 -64Q196 40 130 56H-110Q-196 30 -210 -84Z';
  const ferry = place(
    1670,
    770,
    1,
    turn(
      7,
      line('M-30 -50V-370', '#3a2a2c', 12),
      line('M-30 -130L150 -190', '#a8503c', 24),
      path('M-210 -84Q0 -110 200 -64Q0 -10 -210 -84Z', '#3a2a2c'),
      path('M30 -40Q30 -122 80 -118Q140 -122 156 -50Z', '#6c7058'),
      path(hull, vertical('#3c8488', '#183848')),
      clip(
        hull,
        repeat(3, (t) =>
          line(`M-220 ${-48 + t * 66}Q0 ${4 + t * 60} 210 ${-30 + t * 60}`, '#14303c', 4),
        ),
      ),
      line('M-210 -84Q0 -30 200 -64', '#ecd8b0', 12),
    ),
  );
  const captain = place(1300, 620, 0.42, crake('calm'));
  const sandbank = (t: number) =>
    faint(0.55, ellipse(random(800, 1900), 590 + t * 260, random(120, 300), 5 + t * 18, '#2c3448'));
  const picture = stage(
    0.5,
    seascape(random, DUSK, 520, 1480),
    repeat(18, sandbank),
    mirrored(1090, 548, 0.52, chapel),
    glow(1130, 424, 100, DUSK.window, 0.5),
    causeway('996 546, 1004 600, 1040 680, 1084 780, 1110 900', 130, DUSK),
    gull(1400, 270, 0.8, '#1c2c48'),
    gull(1480, 320, 0.5, '#1c2c48'),
    shadow(1670, 828, 200),
    line('M1684 402L1472 660M1684 402L1872 730', '#2a2838', 2.5),
    ferry,
    sheet(
      8,
      courses(random, [0, 864, 1920, 216], 150, 54, '#3c4258'),
      rect(0, 856, 1920, 14, '#8c7c7c'),
    ),
    sheet(
      10,
      rect(600, 130, 64, 130, '#34304a'),
      courses(random, [260, 300, 510, 600], 86, 40, '#746070'),
      path('M236 310L310 180H720L796 310Z', vertical('#2c3450', '#1a2238')),
      casement(340, 356, 96, 104, '#34486c'),
      casement(590, 356, 96, 104, LAMPLIGHT),
    ),
    sheet(
      10,
      courses(random, [0, 380, 264, 520], 66, 26, '#464a68'),
      path('M0 270H220L290 390H0Z', '#182036'),
    ),
    sheet(4, police, shopfront),
    glow(130, 512, 220, '#5ca8ff', 0.6),
    glow(440, 700, 380, '#ffb860', 0.45),
    path('M316 900H714L830 1080H230Z', fade([0, '#ffb860', 0.34], [1, '#ffb860', 0])),
    shadow(904, 994, 160),
    sheet(4, pots),
    shadow(1300, 998, 110),
    sheet(5, captain),
    line('M1474 690Q1480 880 1560 912', '#a8906c', 5),
    place(
      1570,
      960,
      1,
      shadow(0, 0, 56),
      both(path('M0 0H34L26 -56Q52 -66 38 -84Q24 -96 0 -96Z', '#161c2c')),
    ),
  );
  return {
    picture,
    spots: {
      police,
      shop: shopfront,
      islet: place(1090, 548, 0.52, chapel),
      pots,
      crake: captain,
      boat: ferry,
    },
  };
}
