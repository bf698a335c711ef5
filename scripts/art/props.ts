// The logo and the small pictures of Lantern's interface.
import { paperLantern, torii } from './buildings.js';
import { mist, orb, peak, pine, ripple, stars } from './nature.js';
import { seeded } from './random.js';
import {
  across,
  both,
  brush,
  circle,
  clip,
  land,
  line,
  path,
  place,
  points,
  radial,
  rect,
  repeat,
  sheet,
  svg,
  turn,
  vertical,
} from './shapes.js';

const GOLD = '#e8b95e';

export function logo(): string {
  const random = seeded(3);
  const opening = 'M-166 150H166V400H-166Z';
  const tree = { bark: '#1c1838', dark: '#1a2444', light: '#35546a' };
  const scene = [
    rect(-170, 150, 340, 190, vertical('#4a3f86', '#e8807a', '#ffd68e')),
    stars(random, 14, -160, 160, 200),
    orb(62, 268, 34, '#fff8dc', '#ffe6a8'),
    sheet(3, place(-24, 244, 0.24, peak('#6c5494', '#b8708e', '#ffe6d4'))),
    mist(104, 216, 100, '#ffd6b4', 0.9),
    rect(-170, 334, 340, 70, vertical('#e8968a', '#35397a')),
    repeat(5, (t) => ripple(62 + random(-8, 8), 341 + t * 46, 50 + t * 30, 4, '#fff0c0')),
    sheet(2, place(96, 366, 0.2, torii('#cf3a34', '#a02c34', '#1c1838'))),
    sheet(
      4,
      pine(random, '-128 400, -112 330, -136 270, -112 208', 20, '0.45 58, 0.72 -26', tree),
      land(points('-180 362, -110 366, -50 388, 10 408'), '#1c1838'),
    ),
  ];
  const door = [
    path('M190 128L304 98V452L190 422Z', across([0, '#8c5432'], [1, '#bc7c46'])),
    path('M207 146L286 127V423L207 404Z', across([0, '#6a3a28'], [1, '#874e30'])),
    clip(
      'M215 156L278 141V336L215 330Z',
      rect(200, 120, 100, 240, across([0, '#ffe0a0'], [1, '#e8a860'])),
      line(
        'M236 130V350M257 130V350M210 200L284 188M210 244L284 240M210 288L284 291',
        '#6a3a28',
        3.5,
      ),
    ),
    brush('218 362, 246 362, 276 372', '#bc7c46', 4),
    brush('218 380, 246 382, 276 394', '#bc7c46', 4),
    rect(184, 164, 13, 28, GOLD, 3),
    rect(184, 358, 13, 28, GOLD, 3),
  ];
  const crest =
    'M-188 130V108C-130 108 -104 88 -76 64Q-40 34 0 34Q40 34 76 64C104 88 130 108 188 108V130Z';
  return svg(
    640,
    520,
    place(
      320,
      8,
      1,
      both(...door),
      path(crest, vertical('#bc7c46', '#7c4830')),
      both(
        line('M0 34Q40 34 76 64C104 88 130 108 192 108', '#dca064', 8),
        brush('36 96, 62 94, 90 108, 124 114', GOLD, 5),
      ),
      circle(0, 84, 26, '#5c3426'),
      place(
        0,
        84,
        1,
        repeat(5, (_, i) => turn(i * 72, circle(0, -12, 7.5, GOLD))),
        circle(0, 0, 4, GOLD),
      ),
      clip(opening, ...scene),
      sheet(
        5,
        `<path fill-rule="evenodd" d="M-190 126H190V424H-190Z M-150 150` +
          `Q-166 150 -166 166V400H166V166` +
          `Q166 150 150 150Z" fill="${vertical('#c8884e', '#9c6038')}"/>`,
      ),
      line('M-166 400V166Q-166 150 -150 150H150Q166 150 166 166V400Z', '#f4cc88', 2.5),
      both(path('M128 452H184L192 482H140Z', '#6a3a28')),
      rect(-202, 430, 404, 28, '#7c4830', 4),
      sheet(3, rect(-214, 416, 428, 18, '#d09458', 5)),
    ),
  );
}

export function compass(): string {
  const ticks = repeat(24, (_, i) =>
    turn(i * 15, line(i % 3 ? 'M0 -78V-73' : 'M0 -78V-68', '#7c5238', i % 3 ? 1.5 : 2.5)),
  );
  const ray = path('M0 -62L11 -11L0 0Z', '#c9a670') + path('M0 -62L-11 -11L0 0Z', '#e4cc9c');
  return svg(
    200,
    200,
    place(
      100,
      100,
      1,
      circle(0, 0, 97, vertical('#b47644', '#6a3a28')),
      circle(0, 0, 87, GOLD),
      circle(0, 0, 83, radial([0.6, '#fdf3da'], [1, '#ecd6a8'])),
      ticks,
      place(
        0,
        0,
        0.68,
        repeat(4, (_, i) => turn(45 + i * 90, ray)),
      ),
      repeat(4, (_, i) => turn(i * 90, ray)),
      path('M0 -95L9 -74H-9Z', '#d8483c'),
    ),
  );
}

export function needle(): string {
  const half = (light: string, dark: string): string =>
    path('M0 -70L-11 0H0Z', light) + path('M0 -70L11 0H0Z', dark);
  return svg(
    200,
    200,
    place(
      100,
      100,
      1,
      half('#ec5c44', '#b83436'),
      turn(180, half('#27305c', '#46558c')),
      circle(0, 0, 10, GOLD),
      circle(0, 0, 4, '#7c4830'),
    ),
  );
}

export function lanternIcon(): string {
  return svg(96, 140, place(48, 69, 0.66, paperLantern(), path('M-4 77H4L9 102H-9Z', '#d8483c')));
}
