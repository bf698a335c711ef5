// The quick bar.
import type { Kit } from '../api/player.js';
import { part, type Interface } from './parts.js';
import type { MenuPage } from './types.js';

/** Returns a function that brings it up to date with `manager.dialogue`. */
export function showBar(
  { manager }: Kit,
  { root, button }: Interface,
  showMenu: (page?: MenuPage) => unknown,
): () => void {
  const bar = part('div', 'bar', root);
  button('quick', bar, 'Back', () => manager.dialogue.back());
  const modes = (['Skip', 'Auto'] as const).map((word) => {
    const mode = word.toLowerCase() as 'skip' | 'auto';
    const toggle = () => (manager.dialogue[mode] = !manager.dialogue[mode]);
    return [button('quick', bar, word, toggle), mode] as const;
  });
  button('quick', bar, 'History', () => showMenu('history'));
  button('quick', bar, 'Menu', showMenu);
  return () => {
    for (const [toggle, mode] of modes) toggle.ariaPressed = String(manager.dialogue[mode]);
  };
}
