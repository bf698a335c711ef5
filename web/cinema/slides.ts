// The transitions of src/player/cinema/slides.h.
import type { CinemaKit } from './link.js';

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

export function openSlides({ stage: { transitions } }: CinemaKit): void {
  for (const [way, [x, y]] of Object.entries(WAYS)) {
    const leaves = { transform: ['none', `translate(${100 * x}%,${100 * y}%)`] };
    const enters = { transform: [`translate(${-100 * x}%,${-100 * y}%)`, 'none'] };
    // The new picture lies on top, so it is cut to the room that the old one has left.
    const sides = [-y, x, y, -x].map((side) => (side > 0 ? '100%' : '0%'));
    const uncovered = { clipPath: [`inset(${sides.join(' ')})`, 'inset(0%)'] };
    const kinds = {
      push: { from: leaves, to: enters },
      cover: { to: enters },
      uncover: { from: leaves, to: uncovered },
    };
    for (const [kind, keyframes] of Object.entries(kinds))
      if (!transitions.has(`${kind}:${way}`)) transitions.set(`${kind}:${way}`, keyframes);
  }
}
