// The quick bar.
import type { Kit } from '../api/player.js';
import type { Project } from '../generated/definitions.js';
import type { Word } from '../menu/words.js';
import { part, type Interface } from './parts.js';

export type BarButton = NonNullable<Project['bar']>[number];
export type MenuButton = Exclude<BarButton, 'back' | 'skip' | 'auto'>;

const DEFAULT = ['back', 'skip', 'auto', 'history', 'menu'] as const;

/** Each of the other buttons is labelled with its own name. */
const LABELS: Partial<Record<BarButton, Word>> = {
  quickSave: 'Quick save',
  quickLoad: 'Quick load',
  fullscreen: 'Full screen',
};

/** Returns a function that brings it up to date with `manager.dialogue`. `press` is for the buttons
 * whose work is the menu's. */
export function showBar(
  { manager }: Kit,
  { root, button }: Interface,
  press: (name: MenuButton) => unknown,
): () => void {
  const bar = part('div', 'bar', root);
  const toggles: [HTMLElement, 'skip' | 'auto'][] = [];
  for (const name of manager.project.bar ?? DEFAULT) {
    if (name === 'fullscreen' && !document.fullscreenEnabled) continue;
    const word = LABELS[name] ?? ((name.charAt(0).toUpperCase() + name.slice(1)) as Word);
    const add = (work: () => unknown) => button('quick', bar, word, work);
    if (name === 'skip' || name === 'auto')
      toggles.push([add(() => (manager.dialogue[name] = !manager.dialogue[name])), name]);
    else add(() => (name === 'back' ? manager.dialogue.back() : press(name)));
  }
  return () => {
    for (const [toggle, mode] of toggles) toggle.ariaPressed = String(manager.dialogue[mode]);
  };
}
