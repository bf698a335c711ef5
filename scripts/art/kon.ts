// Kon, the fox spirit, seated with his tail raised like a flame.
import {
  both,
  brush,
  circle,
  clip,
  ellipse,
  faint,
  flip,
  line,
  mounted,
  path,
  place,
  radial,
  sheet,
  svg,
  turn,
  vertical,
} from './shapes.js';

export const KON_MOODS = ['calm', 'sly', 'sad'] as const;
type Mood = (typeof KON_MOODS)[number];

const FUR = '#fffaf0';
const SHADE = '#d6d2e4';
const RED = '#dc4638';
const INK = '#33203a';

function eye(mood: Mood, side: number): string {
  const { lid, lower } = {
    calm: { lid: 'M-21 10C-20 -20 12 -24 25 -4', lower: 'C22 17 -4 22 -21 10' },
    sly: { lid: 'M-22 6C-8 -4 10 -7 27 -7', lower: 'C22 13 -6 18 -22 6' },
    sad: { lid: 'M-21 4C-18 -22 8 -14 25 8', lower: 'C16 24 -16 25 -21 4' },
  }[mood];
  const gaze = mood === 'sly' ? -6 * side : -1;
  const wing =
    mood === 'sad' ? 'M6 -10Q26 0 44 20Q26 18 14 14Z' : 'M-4 -15Q22 -19 44 -17Q36 4 12 13Z';
  return [
    path(mood === 'sly' ? 'M-6 -3Q24 -11 46 -20Q36 4 10 10Z' : wing, RED),
    path(lid + lower, vertical('#d98a26', '#ffd970')),
    clip(
      lid + lower,
      ellipse(gaze, 2, mood === 'sly' ? 9 : 12, 16, INK),
      circle(gaze - 4 * side, mood === 'sly' ? 3 : -4, 4.4, '#ffffff'),
    ),
    line(lid + lower, INK, 1.8),
    line(lid, INK, 4.4),
  ].join('');
}

function head(mood: Mood): string {
  const ear = place(
    58,
    -52,
    1,
    turn(
      { calm: 10, sly: 14, sad: 50 }[mood],
      path('M-46 4C-38 -56 -10 -106 16 -132C46 -92 58 -30 42 30Z', FUR),
      path(
        'M-22 -6C-16 -46 -2 -78 14 -100C32 -68 36 -32 28 6L14 -14L8 2L-4 -18Z',
        vertical(RED, '#f08a70'),
      ),
    ),
  );
  const half =
    'M-1 -88C50 -88 90 -66 104 -18Q114 12 142 28Q130 36 118 35Q124 48 132 54' +
    'C100 68 66 70 42 90Q22 114 -1 114Z';
  const mouth = {
    calm: both(line('M0 84Q10 96 25 85', INK, 2.8)),
    sly:
      path('M17 91L23 101L27 87Z', '#ffffff') +
      line('M17 92L23 101L27 88', INK, 1.5) +
      line('M0 84Q-9 94 -23 87M0 84Q20 100 42 72M37 69L46 75', INK, 2.8),
    sad: both(line('M0 87Q9 87 16 96', INK, 2.8)),
  }[mood];
  const brow = (lift: number): string =>
    place(40, -32 - lift, 1, turn({ calm: 8, sly: -18, sad: 28 }[mood], ellipse(0, 0, 13, 7, RED)));
  const eyeOn = (side: number): string => place(50, 16, 1.06, eye(mood, side));
  return [
    both(ear),
    place(0, 58, 0.6, both(path(half, SHADE))),
    both(path(half, FUR)),
    both(brush('74 46, 94 42, 114 33', RED, 6), brush('64 57, 84 56, 104 51', RED, 5)),
    path('M0 -76C6 -60 15 -54 12 -42Q8 -30 0 -20Q-8 -30 -12 -42C-15 -54 -6 -60 0 -76Z', RED),
    brow(mood === 'sly' ? 10 : 0),
    flip(brow(mood === 'sly' ? -6 : 0)),
    eyeOn(1),
    flip(eyeOn(-1)),
    path('M-13 65Q0 59 13 65Q12 75 0 80Q-12 75 -13 65Z', INK),
    ellipse(-3, 66, 4, 1.8, '#8c7c98'),
    line('M0 78V85', INK, 2.8),
    mouth,
    mood === 'sad' ? path('M-52 42C-43 57 -45 65 -52 65C-59 65 -61 57 -52 42Z', '#8cc8e8') : '',
  ].join('');
}

const TAIL =
  'M290 684C430 700 536 620 538 490C539 430 516 390 498 350Q496 372 490 380' +
  'C470 330 470 280 506 222C430 240 384 300 378 370Q368 360 366 344C344 400 366 460 372 500' +
  'C378 550 350 580 290 590Z';

function tail(): string {
  return (
    path(TAIL, vertical(FUR, FUR, SHADE)) +
    clip(
      TAIL,
      path(
        'M340 200H560V450Q520 440 506 408Q500 440 484 456Q470 420 452 402Q446 430 432 444' +
          'Q418 410 404 396Q396 420 380 428L340 400Z',
        vertical('#f47a4c', RED),
      ),
      brush('490 490, 470 580, 400 644', SHADE, 7),
      brush('430 490, 422 556, 384 606', SHADE, 6),
    )
  );
}

function body(): string {
  const leg =
    'M8 500C8 580 14 620 12 660Q4 690 32 690Q66 692 60 672Q50 660 50 640C56 580 80 520 76 450Z';
  return [
    both(
      path('M0 440H66C84 500 142 540 142 616Q142 664 112 684H0Z', vertical(FUR, '#f0eaf0', SHADE)),
      brush('88 566, 112 590, 116 626', RED, 8),
      brush('78 592, 94 610, 96 636', RED, 6),
      path('M66 688Q66 660 104 660Q148 662 148 680Q148 690 130 690Z', FUR),
      line('M118 678V688M133 677V688', '#b4accc', 2.2),
    ),
    path('M-30 520H30V684H-30Z', '#b4accc'),
    sheet(
      3,
      both(
        path(leg, vertical('#f2ecf0', FUR)),
        clip(leg, path('M0 640Q14 634 20 614Q28 636 36 636Q46 628 50 608L70 640V700H0Z', RED)),
        line('M28 678V688M43 678V688', '#9c2c34', 2.2),
      ),
    ),
    sheet(
      3,
      both(
        path(
          'M-1 290H58C70 340 96 390 90 448L80 436Q78 478 58 506L52 488Q40 524 22 540L18 526' +
            'Q10 552 -1 566Z',
          FUR,
        ),
      ),
    ),
    both(faint(0.7, brush('40 430, 36 460, 24 484', SHADE, 4))),
    sheet(
      2,
      line('M-68 338Q0 404 68 338', RED, 15),
      faint(
        0.5,
        line('M-52 346L-46 360M-30 360L-24 373M30 360L24 373M52 346L46 360', '#ffd0a0', 3),
      ),
      circle(0, 394, 21, radial([0, '#ffe69a'], [1, '#dc9c36'])),
      line('M-19 389H19M0 402V413', '#96602a', 2.6),
      circle(0, 402, 4, '#96602a'),
    ),
  ].join('');
}

export function kon(mood: Mood): string {
  const tilt = { calm: 0, sly: 7, sad: -5 }[mood];
  return svg(
    560,
    700,
    mounted(
      '#b9c4e8',
      tail(),
      clip(TAIL, place(216, 0, 1, sheet(8, body()))),
      place(216, 0, 1, body(), place(0, mood === 'sad' ? 236 : 226, 1.08, turn(tilt, head(mood)))),
    ),
  );
}
