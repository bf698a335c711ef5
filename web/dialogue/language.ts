// What only the browser knows of the player's language, and the words of the interface.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { Word } from '../menu/words.js';
import type { DialogueLine } from './types.js';

export type Language = ReturnType<typeof createLanguage>;

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

export function createLanguage({ runtime, manager, stage }: Kit) {
  const { locale: source = 'en', locales = {} } = manager.project;
  const all = [...new Set([source, ...Object.keys(locales)])];
  stage.letterbox.lang = source;

  for (const locale of all)
    try {
      new Intl.Locale(locale);
    } catch (cause) {
      throw new ButaiError('invalid', `no locale '${locale}'; write one like pt-BR`, { cause });
    }

  const lookUp = (kind: 'text:' | 'ui:', words: string) =>
    runtime.query(Call.Word, kind, words) ?? words;
  const text = (words: string) => lookUp('text:', words);

  runtime.handle({
    [Effect.Language]: (locale) => void (stage.letterbox.lang = locale),
    [Effect.Locale]: (locale) => manager.emit('locale', locale),
    [Effect.Plural]: (number, ordinal, locale) => {
      const rules = new Intl.PluralRules(locale, { type: ordinal ? 'ordinal' : 'cardinal' });
      runtime.query(Call.Category, rules.select(number));
    },
  });

  return {
    all,
    text,
    word: (word: Word) => lookUp('ui:', word),
    direction: () => (RIGHT_TO_LEFT.test(stage.letterbox.lang) ? 'rtl' : 'ltr'),

    /** Who is shown to say a line. An option's words include any speaker. */
    nameOf: ({ character, speaker, label }: Partial<DialogueLine>) =>
      character?.name ?? (speaker && !label ? text(speaker) : ''),
  };
}
