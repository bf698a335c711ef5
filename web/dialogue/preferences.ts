// Hands the preferences for reading to the style sheets.
import type { Kit } from '../api/player.js';
import { Effect } from '../generated/effects.js';
import { follow } from './follow.js';

/** `speak` is called while the player wants to be read to. */
export function followPreferences({ runtime, manager, stage }: Kit, speak: () => unknown): void {
  const { style, classList } = stage.letterbox;

  function apply(): void {
    const { preferences } = manager;
    style.setProperty('--text-size', `${preferences.textSize}`);
    style.setProperty(
      '--box-opacity',
      preferences.boxOpacity < 1 ? `${preferences.boxOpacity}` : '',
    );
    classList.toggle('plain-font', preferences.plainFont);
    stage.refit?.();
    if (preferences.speak) speak();
  }

  follow(runtime, Effect.Preferences, apply);
  if (manager.preferences.textSize) apply();
}
