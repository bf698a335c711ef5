// The pages that the project's "menu" lists. butai-scene-page.js shows one.
import { part } from '../dialogue/parts.js';
import type { ButaiError } from '../error.js';
import { showFault } from './faults.js';
import type { Menu, Tab } from './page.js';

/** The menu does not wait for this, so that it can be used and closed in the meantime. */
async function fill(menu: Menu, body: HTMLElement, name: string): Promise<void> {
  const { kit, language } = menu;
  const left = new AbortController();
  const status = part('p', '', body, { role: 'status', textContent: language.word('Loading…') });
  menu.onLeave(() => left.abort());
  try {
    const { showScenePage } = await kit.companion(
      'butai-scene-page.js',
      () => import('../scene-page/main.js'),
    );
    if (!left.signal.aborted) await showScenePage(menu, body, name, left.signal);
    status.remove();
  } catch (error) {
    if (left.signal.aborted || !kit.runtime.alive) return;
    kit.runtime.report(error as ButaiError, 'warning'); // the page itself tells the player
    showFault(menu, status, error, false);
    menu.button(body, 'button', language.word('Try again'), () => menu.draw());
  }
}

export const scenePages = (menu: Menu): [string, Tab][] =>
  (menu.kit.manager.project.menu ?? []).map(({ title, scene }) => [
    scene,
    { title: () => menu.language.text(title), fill: (_, body) => void fill(menu, body, scene) },
  ]);
