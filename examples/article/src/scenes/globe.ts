import type { ObjectDefinition } from 'butai';

/** A picture about its own middle. */
export const centred = (src: string, alt: string, keys: object = {}): ObjectDefinition => ({
  type: 'image',
  src,
  alt,
  anchor: [0.5, 0.5],
  ...keys,
});

/** The Earth, turning once in so many seconds under its sea. */
export const earth = (period: number): ObjectDefinition => ({
  components: [{ type: 'Orbit', period }],
  children: [centred('earth.svg', 'The Earth, with a harbour on its rim')],
});
