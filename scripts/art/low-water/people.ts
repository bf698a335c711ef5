// The three suspects. Each is drawn about the middle of the face, and stands on y = 900.
import {
  across,
  both,
  brush,
  circle,
  clip,
  ellipse,
  faint,
  glow,
  line,
  mix,
  path,
  place,
  radial,
  rect,
  repeat,
  sheet,
  svg,
} from '../shapes.js';

export const MOODS = ['calm', 'glad', 'upset'] as const;
export type Mood = (typeof MOODS)[number];

const INK = '#2a1c26';

/** A colour that is lit from the left. */
const lit = (colour: string): string =>
  across([0, mix(colour, '#ffe2b0', 0.16)], [0.5, colour], [1, mix(colour, '#141a30', 0.34)]);

function eyes(mood: Mood, apart: number): string {
  const open = ellipse(apart, -6, 9, 12, INK) + circle(apart + 2, -11, 3, '#fff');
  const creased = line(`M${apart - 13} -2q13 -17 26 0`, INK, 6);
  return both(mood === 'glad' ? creased : open);
}

const cheeks = (apart: number): string => both(glow(apart, 34, 48, '#e2584c', 0.6));

export function crake(mood: Mood): string {
  const [skin, wool, beard] = ['#e8a680', '#27486a', '#f1e9dc'];
  const jersey = 'M-70 90Q-200 120 -206 330Q-204 480 -170 570H170Q204 480 206 330Q200 120 70 90Z';
  const brow = {
    calm: '18 -38, 46 -50, 82 -34',
    glad: '18 -42, 48 -56, 82 -38',
    upset: '12 -22, 46 -40, 84 -50',
  }[mood];
  const mouth = {
    calm: line('M-18 88q18 8 36 0', '#8a4a44', 7),
    glad: path('M-32 76q32 10 64 0q-6 40 -32 40t-32 -40Z', '#6a2a30'),
    upset: ellipse(0, 92, 19, 14, '#6a2a30'),
  }[mood];
  return [
    both(
      path('M6 540H168L146 780H30Z', '#3a3442'),
      path('M24 730H152L146 846Q206 856 206 900H26Z', '#1c1c2a'),
      rect(16, 712, 144, 44, '#d8cdb8', 14),
    ),
    path(jersey, lit(wool)),
    clip(
      jersey,
      repeat(3, (t) => line(`M-220 ${262 + t * 76}${'l22 18l22 -18'.repeat(10)}`, '#6f93ad', 6)),
      rect(-220, 530, 440, 40, '#1c3450'),
    ),
    sheet(
      6,
      both(line('M164 196Q268 330 236 400L168 466', '#22405e', 86), circle(146, 484, 38, skin)),
    ),
    both(ellipse(104, 6, 20, 28, mix(skin, '#b0584c', 0.3))),
    ellipse(0, 0, 104, 112, lit(skin)),
    cheeks(58),
    sheet(
      5,
      path(
        'M-106 4Q-88 62 -40 54H40Q88 62 106 4Q140 90 96 150Q84 196 42 200Q0 236 -42 200Q-84 196 -96 150Q-140 90 -106 4Z',
        lit(beard),
      ),
    ),
    both(
      brush('72 100, 70 140, 50 176', '#b9b4b8', 6),
      brush('26 134, 24 166, 12 196', '#b9b4b8', 6),
    ),
    mouth,
    sheet(3, both(path('M0 44Q50 30 88 76Q40 96 0 68Z', '#fffaf0'))),
    ellipse(0, 26, 27, 24, '#d9745e'),
    ellipse(-8, 18, 9, 6, '#f4ac90'),
    eyes(mood, 44),
    both(brush(brow, '#fffaf0', 22)),
    sheet(
      5,
      path('M-104 -66Q-156 -128 -96 -150Q0 -182 96 -150Q156 -128 104 -66Z', lit('#1f3652')),
      rect(-104, -98, 208, 32, '#141e30', 6),
      path('M-112 -70H112Q70 -44 0 -46Q-70 -44 -112 -70Z', '#0e1422'),
    ),
    line('M0 -140V-108M-10 -132H10M-18 -118Q0 -96 18 -118', '#f0c060', 5),
  ].join('');
}

export function pell(mood: Mood): string {
  const [skin, hair, dress] = ['#b97a56', '#4a4252', '#7c2f48'];
  const brow = {
    calm: '20 -44, 42 -50, 68 -42',
    glad: '20 -48, 42 -56, 68 -46',
    upset: '16 -36, 42 -48, 70 -58',
  }[mood];
  const mouth = {
    calm: line('M-20 68q22 5 42 -4', '#6e2430', 7),
    glad:
      path('M-28 60q28 8 56 0q-8 26 -28 26t-28 -26Z', '#6e2430') +
      path('M-21 64q21 5 42 0l-4 8h-34Z', '#fff6ea'),
    upset: line('M-17 73q17 -12 34 0', '#6e2430', 7),
  }[mood];
  return [
    path(
      'M-50 120Q-150 140 -150 260L-112 430Q-200 640 -196 900H196Q200 640 112 430L150 260Q150 140 50 120Z',
      lit(dress),
    ),
    path('M-76 230H76L92 430Q146 620 140 820H-140Q-146 620 -92 430Z', lit('#e9dcc0')),
    both(line('M68 236L88 146', '#e9dcc0', 20)),
    sheet(
      6,
      both(line('M126 196Q182 330 150 380', '#6a263e', 66)),
      line('M150 380L-50 366', '#6a263e', 62),
      ellipse(-92, 358, 36, 26, skin),
    ),
    sheet(5, line('M-150 384L44 412', '#86364e', 62), ellipse(90, 410, 36, 26, skin)),
    rect(-32, 80, 64, 70, mix(skin, INK, 0.25)),
    both(path('M0 150L44 112L70 138Q50 186 0 150Z', '#fff6e6')),
    circle(0, 156, 16, '#f0c060'),
    circle(0, 156, 10, '#2f8a86'),
    line('M-84 -176L88 -128', '#e8b040', 10),
    circle(0, -138, 54, lit(hair)),
    ellipse(0, -26, 112, 104, lit(hair)),
    both(circle(92, 44, 9, '#f0c060')),
    path('M-90 -30Q-96 104 0 116Q96 104 90 -30Q80 -104 0 -104Q-80 -104 -90 -30Z', lit(skin)),
    cheeks(54),
    sheet(
      3,
      both(
        path('M0 -86Q40 -56 98 -16Q116 -120 0 -122Z', hair),
        brush('10 -100, 56 -84, 94 -42', '#cfc8d0', 12),
      ),
    ),
    eyes(mood, 40),
    both(brush(brow, INK, 9), line('M12 4H70Q68 36 41 36T12 4ZM0 2L12 4M70 4L90 -8', '#f6d27a', 4)),
    line('M2 14L12 42Q2 50 -8 45', '#84492f', 5),
    mouth,
  ].join('');
}

export function wick(mood: Mood): string {
  const [skin, coat, scarf] = ['#f0c8a4', '#343a48', '#d49a34'];
  const brow = {
    calm: '14 -50, 38 -44, 62 -34',
    glad: '14 -50, 38 -52, 62 -40',
    upset: '10 -62, 34 -44, 64 -32',
  }[mood];
  const mouth = {
    calm: line('M-16 86q16 -5 32 0', '#9a5048', 6),
    glad: line('M-26 78q26 24 52 0', '#9a5048', 7),
    upset: path('M-22 96q4 -20 22 -20t22 20q-22 -8 -44 0Z', '#7a3438'),
  }[mood];
  const bandaged =
    ellipse(28, 372, 34, 44, '#f6f0e4') +
    line('M2 350l50 14M0 372l56 14M6 394l42 10', '#b9b0a8', 4);
  return [
    both(rect(18, 700, 58, 180, '#22242e'), path('M14 866H80Q134 872 134 900H14Z', '#14141c')),
    path('M-44 130Q-124 160 -122 280L-140 740H140L122 280Q124 160 44 130Z', lit(coat)),
    line('M0 220V736', '#1c202a', 5),
    repeat(3, (t) => circle(18, 490 + t * 140, 8, '#9a9488')),
    sheet(
      4,
      path('M-66 170H-14L-26 330H-82Z', mix(scarf, INK, 0.15)),
      line('M-78 300h48M-76 278h48', '#8c3a30', 8),
    ),
    sheet(6, both(line('M100 216Q164 380 130 420L62 392', '#2c313e', 56), bandaged)),
    sheet(4, rect(-82, 104, 164, 78, lit(scarf), 38), line('M-62 140Q0 172 62 140', '#a87024', 5)),
    both(ellipse(88, 8, 25, 34, '#e6a88a'), ellipse(90, 8, 11, 19, '#cc8470')),
    both(path('M56 -92Q108 -96 104 -66Q126 -52 104 -36Q106 -14 74 -16Z', '#b4b0b0')),
    path('M-78 -40Q-84 124 0 132Q84 124 78 -40Q74 -132 0 -132Q-74 -132 -78 -40Z', lit(skin)),
    faint(0.6, cheeks(46)),
    line('M-6 -130q-6 -26 -30 -26M6 -130q4 -30 28 -30', '#b4b0b0', 5),
    line('M-34 -84q34 -12 68 0M-24 -100q24 -8 48 0', '#d6a07e', 4),
    eyes(mood, 34),
    both(brush(brow, '#7a7478', 11), line('M24 16q12 7 24 -2', '#d09a80', 4)),
    path('M-4 -8Q-26 56 -4 60Q26 62 20 46Z', '#dc9a7a'),
    mouth,
  ].join('');
}

/** A head and shoulders, for the dialogue box. */
export function portrait(figure: string, ground: string): string {
  const frame = 'M0 128a128 128 0 1 0 256 0a128 128 0 1 0 -256 0Z';
  const backing = rect(0, 0, 256, 256, radial([0, mix(ground, '#ffe8c0', 0.45)], [1, ground]));
  return svg(
    256,
    256,
    clip(frame, backing, place(128, 126, 0.62, figure)),
    line('M3 128a125 125 0 1 0 250 0a125 125 0 1 0 -250 0Z', '#e8bc6a', 5),
  );
}
