// What only the browser knows of the player's language, and the words of the interface.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { Word } from '../menu/words.js';
import { builtInWord, fetchWords } from '../words/fetch.js';

export type Language = ReturnType<typeof createLanguage>;

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** The offered locale that is written as `wanted` is, such as zh-Hant for zh-TW; of its region if
 * there is one. Else `wanted`, for the core to match more loosely. */
function nearest(wanted: string, offered: string[]): string {
  const likely = (locale: string) => new Intl.Locale(locale).maximize().baseName;
  try {
    const whole = likely(wanted);
    const writing = whole.split('-', 2).join('-');
    return offered.includes(wanted)
      ? wanted
      : (offered.find((locale) => likely(locale) === whole) ??
          offered.find((locale) => likely(locale).startsWith(writing)) ??
          wanted);
  } catch {
    return wanted; // a browser may name one that is no locale
  }
}

export function createLanguage({ runtime, manager, stage, companion }: Kit) {
  const { locale: source = 'en', locales = {} } = manager.project;
  const all = [...new Set([source, ...Object.keys(locales)])];
  stage.letterbox.lang = source;

  for (const locale of all)
    try {
      new Intl.Locale(locale);
    } catch (cause) {
      throw new ButaiError('invalid', `no locale '${locale}'; write one like pt-BR`, { cause });
    }

  const text = (words: string) => runtime.query(Call.Word, 'text:', words) ?? words;
  const word = (english: Word) =>
    runtime.query(Call.Word, 'ui:', english) ?? builtInWord(stage.letterbox.lang, english);
  runtime.language = { locale: () => stage.letterbox.lang, text, word };

  /** Without them the interface is in English, which a listener is told once there can be one. */
  const awaitWords = (locale: string) =>
    fetchWords(locale, companion)?.catch((error: ButaiError) =>
      setTimeout(() => runtime.alive && runtime.report(error, 'warning')),
    );

  runtime.handle({
    [Effect.FetchWords]: (id, locale) => {
      const done = () => runtime.tell(Call.Settle, id, null);
      void (awaitWords(locale)?.then(done) ?? done());
    },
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
    word,
    /** The browser's languages, as the project names them. */
    wanted: navigator.languages.map((wanted) => nearest(wanted, all)),
    /** A change of language brings its own words, so this is for a story that is read in its source. */
    awaitSourceWords: () =>
      stage.letterbox.lang === source &&
      awaitWords(source)?.then(() => manager.emit('locale', stage.letterbox.lang)),
    direction: () => (RIGHT_TO_LEFT.test(stage.letterbox.lang) ? 'rtl' : 'ltr'),
  };
}
