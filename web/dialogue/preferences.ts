// `manager.preferences`: the project's defaults, under what the player has changed.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import type { Preferences } from './types.js';

type Changes = Partial<Preferences>;

/** `changed` is called after each assignment. */
export function createPreferences(
  { runtime, manager, options, key }: Kit,
  locales: string[],
  changed: () => void,
): Preferences {
  const baseOf = (locale: string) => locale.split('-')[0];
  const spoken = navigator.languages.flatMap((wanted) => [
    ...locales.filter((locale) => locale === wanted),
    ...locales.filter((locale) => baseOf(locale) === baseOf(wanted)),
  ]);
  const levels: Preferences['volume'] = { music: 1, sound: 1, voice: 1 };
  const values: Preferences = {
    ...manager.preferences,
    locale: spoken[0] ?? (locales[0] as string),
    volume: new Proxy(levels, {
      set: (_, channel, level) => assign('volume', { [channel]: level ?? null }),
    }),
  };
  if (options.ui === false || matchMedia('(prefers-reduced-motion)').matches) values.textSpeed = 0;
  const stored: Changes = {};

  /** Throws if the value does not fit. */
  function apply(name: string, value: unknown, keep: boolean): void {
    const { volume, ...others }: Changes = runtime.query(Call.CheckPreferences, {
      [name]: value ?? null,
    });
    if (others.locale !== undefined && !locales.includes(others.locale))
      throw new ButaiError('invalid', `preferences: locale: use one of ${locales.join(', ')}`);
    Object.assign(values, others);
    Object.assign(levels, volume);
    if (keep) Object.assign(stored, others, volume && { volume: levels });
  }

  /** What no longer fits, such as a language that the game has dropped, is passed over. */
  function applyAll(changes: Changes | null | undefined, keep: boolean): void {
    for (const [name, value] of Object.entries(changes ?? {}))
      try {
        apply(name, value, keep);
      } catch {
        continue;
      }
  }

  function setLevels(): void {
    for (const [channel, level] of Object.entries(levels))
      runtime.tell(Call.Channel, channel, { level });
  }

  function assign(name: string, value: unknown): true {
    apply(name, value, true);
    setLevels();
    try {
      localStorage[key] = JSON.stringify(stored);
    } catch {
      // They last as long as the page, then. The first save warns of it.
    }
    changed();
    return true;
  }

  applyAll(manager.project.preferences, false);
  try {
    applyAll(JSON.parse(localStorage[key]), true);
  } catch {
    // There are none yet, or storage is blocked.
  }
  setLevels();
  return new Proxy(values, { set: (_, name, value) => assign(String(name), value) });
}
