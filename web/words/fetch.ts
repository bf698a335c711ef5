// Butai's own words in other languages than English. Each file of languages/ is a butai-words-*.js.
import type { Translation } from './translation.js';

type Import = () => Promise<{ default: Translation }>;

/** Each path is written out, so that a bundler follows it. */
export const languages: Record<string, Import | undefined> = {
  ar: () => import('./languages/ar.js'),
  de: () => import('./languages/de.js'),
  es: () => import('./languages/es.js'),
  fr: () => import('./languages/fr.js'),
  id: () => import('./languages/id.js'),
  it: () => import('./languages/it.js'),
  ja: () => import('./languages/ja.js'),
  ko: () => import('./languages/ko.js'),
  pl: () => import('./languages/pl.js'),
  pt: () => import('./languages/pt.js'),
  ru: () => import('./languages/ru.js'),
  tr: () => import('./languages/tr.js'),
  'zh-Hans': () => import('./languages/zh-Hans.js'),
  'zh-Hant': () => import('./languages/zh-Hant.js'),
};

/** By locale. */
const fetched = new Map<string, Translation>();

/** The one of `languages` that a locale's players read, if any. */
export function languageOf(locale: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(locale).maximize();
    return [`${language}-${script}`, language].find((name) => languages[name]);
  } catch {
    return undefined; // it is no locale, which is told elsewhere
  }
}

export const fileOf = (language: string): string => `butai-words-${language}.js`;

/** Nothing if there is nothing to wait for. `through` may add retries to the import of a file. */
export function fetchWords(
  locale: string,
  through = (_: string, load: Import) => load(),
): Promise<unknown> | undefined {
  const language = languageOf(locale);
  if (!language || fetched.has(locale)) return undefined;
  return through(fileOf(language), languages[language] as Import).then((file) =>
    fetched.set(locale, file.default),
  );
}

/** English until the locale's words have been fetched. */
export const builtInWord = (locale: string, word: keyof Translation): string =>
  fetched.get(locale)?.[word] ?? word;
