// The pictures and sounds of Low Water.
import type { Picture, Sound } from '../encode.js';
import { chandlery } from './chandlery.js';
import { inTheWell, loft, nave } from './chapel.js';
import { dawn, dusk, fog, winter } from './islet.js';
import * as music from './music.js';
import { crake, MOODS, pell, portrait, wick } from './people.js';
import { quay } from './quay.js';
import { hover } from './room.js';
import {
  almanac,
  boathook,
  bottle,
  humbugs,
  icon,
  lamp,
  notebook,
  policy,
  postcard,
} from './things.js';

const IMAGES = 'low-water/images';

const VIEWS = { dusk, dawn, fog, winter, bell: inTheWell };
const ROOMS = { quay: quay(), chandlery: chandlery(), chapel: nave(), loft: loft() };
const THINGS = { almanac, boathook, bottle, humbugs, lamp, notebook, policy, postcard };
const PEOPLE = [
  ['crake', crake, '#2c6c78'],
  ['pell', pell, '#9c6838'],
  ['wick', wick, '#465478'],
] as const;

export const PICTURES: Picture[] = [
  ...Object.entries(VIEWS).map(([name, draw]): Picture => [`${IMAGES}/${name}`, draw, 84]),
  ...Object.entries(ROOMS).flatMap(([name, { picture, spots }]): Picture[] => [
    [`${IMAGES}/${name}`, () => picture, 80],
    ...Object.entries(spots).map(([spot, drawing]): Picture => [
      `${IMAGES}/lit/${spot}`,
      () => hover(name, spot, drawing),
      50,
    ]),
  ]),
  ...Object.entries(THINGS).map(([name, draw]): Picture => [
    `${IMAGES}/things/${name}`,
    () => icon(draw()),
    80,
  ]),
  ...PEOPLE.flatMap(([name, draw, ground]) =>
    MOODS.map((mood): Picture => [
      `${IMAGES}/faces/${name} ${mood}`,
      () => portrait(draw(mood), ground),
      80,
    ]),
  ),
];

export const SOUNDS: Sound[] = Object.entries(music).map(([name, play]) => [
  `low-water/audio/${name}`,
  play,
]);
