// The controls that reading can do without, and the work of the quick bar's buttons.
import type { MenuButton } from '../../dialogue/bar.js';
import { follow } from '../../dialogue/follow.js';
import type { MenuPage } from '../../dialogue/types.js';
import type { ButaiError } from '../../error.js';
import { linkGamepad } from '../../gamepad/link.js';
import { Call } from '../../generated/calls.js';
import { Effect, type Effects } from '../../generated/effects.js';
import { once } from '../../runtime/promises.js';
import type { Menu } from '../page.js';
import { createToast } from '../toast.js';
import { moveAcrossColumns } from './columns.js';
import { addFurtherControls } from './further.js';
import { createHiding } from './hiding.js';
import { serveIdleStage } from './idle.js';

type Control = Parameters<Effects[Effect.Control]>[1];

/** `open` opens the menu, and `tell` opens it to tell of a fault. */
export function addControls(
  menu: Menu,
  open: (page?: MenuPage) => Promise<void>,
  tell: (error: unknown, page: MenuPage) => Promise<void>,
) {
  const { kit, language, store } = menu;
  const { runtime, manager, stage, options } = kit;
  const report = (error: ButaiError) => runtime.alive && runtime.report(error);
  const toast = createToast(menu);
  const hiding = createHiding(kit);
  const hasUi = options.ui !== false;

  async function toggleFullscreen(): Promise<void> {
    const { host } = stage.shadow;
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : host.requestFullscreen());
    } catch {
      if (hasUi) toast('That did not work.');
    }
  }

  function control(what: Control): unknown {
    if (what === 'fullscreen') return toggleFullscreen();
    if (what === 'hide') return hasUi ? hiding.hide() : undefined;
    if (what === 'none') toast('There is no quick save yet.');
    else if (store.isSound()) toast('Saved.');
    return undefined;
  }

  const perform = (action: string, page: MenuPage) =>
    runtime
      .request(Call.Perform, [action])
      .catch((error: ButaiError) => (error.code === 'state' ? undefined : tell(error, page)));

  function press(name: MenuButton = 'menu'): unknown {
    if (name === 'hide' || name === 'fullscreen') return control(name);
    if (name === 'quickSave') return perform('[QuickSave]', 'save');
    if (name === 'quickLoad') return perform('[QuickLoad]', 'load');
    return open(name === 'menu' ? undefined : name).catch(report);
  }

  function addSpeech(): void {
    const load = once(async () => {
      const { readAloud } = await kit.companion(
        'butai-speech.js',
        () => import('../../speech/main.js'),
      );
      if (runtime.alive) readAloud(kit, language);
    });
    const check = () => void (manager.preferences.speak && load().catch(report));
    follow(runtime, Effect.Preferences, check);
    check();
  }

  const hasBox = hasUi && !!manager.project.story;
  if (hasBox) moveAcrossColumns(stage);
  if (hasBox && 'speechSynthesis' in window) addSpeech();
  if (hasBox && manager.project.controls !== false) {
    addFurtherControls(kit, hiding, press);
    linkGamepad(kit);
  }
  const onIdleKey = hasBox ? serveIdleStage(menu, () => press()) : () => undefined;
  return { control, press, onIdleKey, showInterface: hiding.show };
}
