// Things people made. Each stands on the origin.
import {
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
  turn,
  vertical,
} from './shapes.js';

export interface HouseColours {
  roof: string;
  wall: string;
  beam: string;
  window: string;
}

function screen(x: number, y: number, w: number, h: number, colours: HouseColours): string {
  const bars = `M${x + w / 3} ${y}v${h}m${w / 3} 0v${-h}M${x} ${y + h / 2}h${w}`;
  return rect(x, y, w, h, colours.window) + line(bars, colours.beam, 1.4);
}

/** A thatched farmhouse seen from its long side, 190 wide. */
export function farmhouse(colours: HouseColours): string {
  const { roof, wall, beam } = colours;
  const lit = mix(roof, wall, 0.3);
  return [
    rect(-74, -54, 148, 60, wall),
    rect(-78, -4, 156, 22, beam),
    repeat(4, (t) => rect(-75 + t * 145, -54, 5, 54, beam)),
    screen(-62, -36, 30, 23, colours),
    screen(-14, -38, 29, 34, colours),
    screen(32, -36, 30, 23, colours),
    faint(0.4, rect(-74, -54, 148, 14, beam)),
    path('M-98 -50Q-66 -80 -50 -126H50Q66 -80 98 -50L92 -43H-92Z', vertical(lit, roof)),
    line('M-92 -50H92', lit, 2.5),
    path('M-60 -136Q0 -130 60 -136L54 -120H-54Z', beam),
    repeat(5, (t) => rect(-42 + t * 80, -138, 4, 22, lit, 2)),
  ].join('');
}

/** A steep-roofed farmhouse seen from its gable, 160 wide. */
export function gabledHouse(colours: HouseColours): string {
  const { roof, wall, beam } = colours;
  return [
    path('M-60 6V-50L0 -146L60 -50V6Z', wall),
    rect(-64, -4, 128, 22, beam),
    line('M-58 0V-50H58V0M-36 -88H36M0 -88V-140M-14 0V-50M14 0V-50', beam, 4),
    screen(-49, -38, 27, 22, colours),
    screen(22, -38, 27, 22, colours),
    screen(-17, -80, 34, 21, colours),
    path(
      'M0 -170Q36 -100 84 -46L68 -34Q30 -84 0 -136Q-30 -84 -68 -34L-84 -46Q-36 -100 0 -170Z',
      roof,
    ),
    line('M-8 -176L6 -158M8 -176L-6 -158', beam, 3.5),
  ].join('');
}

/** A gate, 400 wide and 370 tall. */
export function torii(red: string, shade: string, cap: string): string {
  return [
    both(
      path('M106 -316H132L150 0H116Z', red),
      path('M124 -316H132L150 0H139Z', shade),
      path('M112 -44H151L154 4H110Z', cap),
    ),
    rect(-172, -256, 344, 22, red),
    rect(-172, -239, 344, 5, shade),
    path('M-186 -336Q0 -312 186 -336L178 -310Q0 -292 -178 -310Z', red),
    path('M-212 -372Q-120 -342 0 -342Q120 -342 212 -372L198 -334Q0 -306 -198 -334Z', cap),
    rect(-20, -308, 40, 56, cap, 3),
    rect(-13, -301, 26, 42, '#d9a650', 2),
    brush('-116 -228, -60 -204, 0 -197, 60 -204, 116 -228', '#d9b87c', 11),
    repeat(4, (t) =>
      place(
        (t - 0.5) * 150,
        -198 - Math.abs(t - 0.5) ** 2 * 44,
        0.68,
        path('M-3 0H5L1 11H10L5 23H13L4 40L-3 35L1 28H-7L-2 16H-10Z', '#fbf1dc'),
      ),
    ),
  ].join('');
}

/** A wayside shrine with a light behind its lattice, 300 wide. */
export function wayShrine(): string {
  return [
    rect(-118, -22, 236, 30, '#454b78'),
    rect(-98, -46, 196, 26, '#5a5e8c'),
    rect(-76, -176, 152, 132, '#572c43'),
    rect(-50, -152, 100, 92, radial([0, '#fff3c0'], [1, '#f7ac55'])),
    repeat(
      7,
      (t) =>
        rect(-51 + t * 99, -152, 3, 92, '#6e3140') + rect(-50, -153 + t * 92, 100, 2.5, '#6e3140'),
    ),
    both(rect(66, -176, 13, 130, '#cf4a3e')),
    rect(-92, -62, 184, 9, '#cf4a3e'),
    path('M-96 -168L0 -246L96 -168Z', '#8a3640'),
    circle(0, -196, 11, '#e8b95e'),
    path(
      'M0 -278Q56 -196 152 -184L142 -160Q56 -170 0 -236Q-56 -170 -142 -160L-152 -184' +
        'Q-56 -196 0 -278Z',
      '#1d2348',
    ),
    both(line('M0 -238Q56 -171 141 -162', '#c89a56', 3)),
    rect(-8, -290, 16, 24, '#1d2348', 4),
  ].join('');
}

export function stoneLantern(stone: string, shade: string): string {
  return [
    path('M-36 4V-12L-15 -22L-12 -82L-32 -94V-104H32V-94L12 -82L15 -22L36 -12V4Z', stone),
    path('M4 -84H12L15 -22L36 -12V4H10Z', shade),
    rect(-23, -144, 46, 41, shade),
    glow(0, -122, 130, '#ffbe6a', 0.6),
    rect(-13, -137, 26, 26, '#ffe7a6', 4),
    path('M-54 -152Q-22 -152 -7 -176H7Q22 -152 54 -152L44 -140H-44Z', stone),
    path('M0 -200Q18 -180 6 -174H-6Q-18 -180 0 -200Z', stone),
  ].join('');
}

/** A stone fox on a plinth, in profile, facing left. */
export function foxStatue(stone: string, shade: string): string {
  return [
    rect(-42, -46, 90, 52, shade),
    rect(-49, -56, 104, 13, mix(stone, shade, 0.5)),
    path(
      'M24 -60C66 -66 66 -110 52 -134Q44 -150 52 -168C18 -150 22 -118 32 -100Q36 -84 20 -76Z',
      mix(stone, shade, 0.25),
    ),
    path(
      'M-32 -56L-25 -64Q-24 -90 -29 -110Q-31 -126 -23 -140L-50 -148L-52 -154L-30 -165' +
        'L-27 -194L-14 -174L-3 -194Q5 -172 4 -154Q2 -132 16 -114Q42 -84 32 -56H-8L-2 -65' +
        'L-11 -84L-14 -56Z',
      stone,
    ),
    path('M-26 -140Q-10 -134 6 -146L8 -136Q-6 -116 -29 -104Q-34 -124 -26 -140Z', '#d8483c'),
    line('M-31 -157L-22 -161', shade, 2),
  ].join('');
}

/** Mira's lantern, centred on the origin: 130 wide, 190 tall with its hoop. */
export function paperLantern(): string {
  const paper = 'M-32 -66C-76 -52 -76 52 -32 66H32C76 52 76 -52 32 -66Z';
  const petal = path('M0 -3C-13 -12 -9 -26 0 -25C9 -26 13 -12 0 -3Z', '#e2553a');
  return [
    line('M-22 -72C-22 -106 22 -106 22 -72', '#6b3d2c', 4.5),
    path(paper, radial([0, '#fffbe2'], [0.5, '#ffe49a'], [1, '#f7a648'])),
    clip(
      paper,
      faint(
        0.3,
        repeat(9, (t) => line(`M-70 ${-54 + t * 104}q70 ${(t - 0.4) * 24} 140 0`, '#d9772e', 1.6)),
      ),
    ),
    faint(
      0.85,
      repeat(5, (_, i) => turn(i * 72, petal)),
    ),
    rect(-35, -77, 70, 14, '#4a2a2c', 4),
    rect(-35, 63, 70, 14, '#4a2a2c', 4),
    line('M-31 -66H31M-31 66H31', '#d9a650', 2),
  ].join('');
}

/** A lantern afloat, with its reflection. */
export function floatingLantern(tint: string): string {
  const shimmer = repeat(5, (t, i) =>
    faint(0.6 - t * 0.48, ellipse(i % 2 ? 4 : -3, 15 + t * 54, 30 - t * 14, 3.6, tint)),
  );
  return [
    glow(0, -22, 120, '#ff9440', 0.52),
    shimmer,
    path('M-26 -56L8 -54V0L-26 -2Z', vertical(tint, '#fff6cf')),
    path('M8 -54L27 -59V-5L8 0Z', vertical(mix(tint, '#c9502e', 0.4), tint)),
    path('M-26 -56L-6 -61L27 -59L8 -54Z', '#fff2c0'),
    line('M-26 -57V-2M8 -55V0M27 -60V-5', '#9a4f30', 1.8),
    path('M-33 -3L9 -1L34 -7V-1L9 7L-33 4Z', '#3a2230'),
  ].join('');
}
