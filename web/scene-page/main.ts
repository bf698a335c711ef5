// butai-scene-page.js: a scene as a page of the menu. It is attached to an element, and such a scene
// is no part of a save.
import { part } from '../dialogue/parts.js';
import { Call } from '../generated/calls.js';
import { Key } from '../generated/keys.js';
import { controlsIn, focusedIn, isArrow, moveFocus } from '../menu/controls/focus.js';
import type { Menu } from '../menu/page.js';
import { link, type ObjectPeer, type ScenePeer } from '../runtime/peers.js';
import { fitScene } from './fit.js';
import css from './page.css';

/** The actions that move the game, which stands still for as long as the menu is open. */
const MOVES =
  /\[\s*(SwitchScene|NewGame|Jump|Detour|Resume|Load|QuickLoad|Continue|Back|Video)\s*[(\]]/i;

function actionOf({ runtime }: ScenePeer, path: EventTarget[]): string {
  const button = path.find((node) => node instanceof HTMLButtonElement);
  for (const peer of runtime.peers.values() as Iterable<Partial<ObjectPeer>>)
    if (button && peer.element === button)
      return String(runtime.query(Call.Get, peer.id ?? 0, Key.Action) ?? '');
  return '';
}

function takeInput(menu: Menu, body: HTMLElement, scene: ScenePeer): void {
  const { shadow } = menu.kit.stage;
  body.addEventListener('click', (event) => {
    if (MOVES.test(actionOf(scene, event.composedPath()))) menu.close();
  });
  body.addEventListener('keydown', (event) => {
    const { key, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    if (!isArrow(key) || defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (moveFocus([body, ...controlsIn(body)], focusedIn(shadow), key)) event.preventDefault();
  });
}

/** Resolves once the scene is in view. It goes when `left` aborts. */
export async function showScenePage(
  menu: Menu,
  body: HTMLElement,
  name: string,
  left: AbortSignal,
): Promise<void> {
  const { runtime, manager, stage, sheet } = menu.kit;
  const sheets = stage.shadow.adoptedStyleSheets;
  if (!sheets.includes(sheet(css))) sheets.push(sheet(css));
  const holder = part('div', 'scene-page', body);
  left.addEventListener('abort', () => runtime.alive && manager.detachScene(name, holder));
  const scene = (await manager.attachScene(name, holder))[link];
  if (!scene || left.aborted) return;

  // The menu's Tab key turns round at the last control that it can see, which none of a scene's is.
  menu.button(body, 'button', menu.language.word('Close'), menu.close);
  body.tabIndex = 0;
  body.dataset.scroll = '';
  takeInput(menu, body, scene);
  fitScene(scene, holder, body, sheet, left);
}
