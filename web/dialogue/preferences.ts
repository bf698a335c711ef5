// `manager.preferences`: the project's defaults, under what the player has changed.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import type { Preferences } from './types.js';

type Changes = Partial<Preferences>;

const isAmount = (value: unknown, most = Number.MAX_VALUE) =>
  typeof value === 'number' && value >= 0 && value <= most;

/** `changed` is called after each assignment. */
export function createPreferences(
  { runtime, manager, options, key }: Kit,
  locales: string[],
  changed: () => void,
): Preferences {
  const rules: Record<string, [fits: (value: never) => boolean, mend: string]> = {
    textSpeed: [isAmount, 'a number, 0 or more'],
    autoDelay: [isAmount, 'a number, 0 or more'],
    skipUnseen: [(value) => value === !!value, 'true or false'],
    locale: [(value) => locales.includes(value), `one of ${locales.join(', ')}`],
    volume: [
      (value: object) =>
        value instanceof Object && Object.values(value).every((level) => isAmount(level, 1)),
      'a number from 0 to 1 for each channel',
    ],
  };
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
      set: (_, channel, level) => assign('volume', { [channel]: level }),
    }),
  };
  if (options.ui === false || matchMedia('(prefers-reduced-motion)').matches) values.textSpeed = 0;
  const stored: Changes = {};

  /** What no longer fits, such as a language that the game has dropped, is passed over. */
  function apply(changes: Changes | null | undefined, keep: boolean): void {
    for (const [name, value] of Object.entries(changes ?? {})) {
      if (!rules[name]?.[0]?.(value as never)) continue;
      if (name === 'volume') Object.assign(levels, value);
      else Object.assign(values, { [name]: value });
      if (keep) Object.assign(stored, { [name]: name === 'volume' ? levels : value });
    }
    for (const [channel, level] of Object.entries(levels))
      runtime.tell(Call.Channel, channel, { level });
  }

  function assign(name: string, value: unknown): true {
    const [fits, mend = `one of ${Object.keys(rules).join(', ')}`] = rules[name] ?? [];
    if (!fits?.(value as never))
      throw new ButaiError('invalid', `preferences.${name}: use ${mend}`);
    apply({ [name]: value }, true);
    try {
      localStorage[key] = JSON.stringify(stored);
    } catch {
      // They last as long as the page, then. The first save warns of it.
    }
    changed();
    return true;
  }

  apply(manager.project.preferences, false);
  try {
    apply(JSON.parse(localStorage[key]), true);
  } catch {
    // There are none yet, or storage is blocked.
  }
  return new Proxy(values, { set: (_, name, value) => assign(String(name), value) });
}
