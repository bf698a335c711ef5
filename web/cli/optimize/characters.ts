// The characters that a project's fonts may be asked for.
import fs from 'node:fs';
import type { Project } from '../../generated/definitions.js';
import { fileOf, languageOf } from '../../words/fetch.js';
import { inPackage, playerFiles } from '../package.js';
import { isWritten, type Writing } from './writing.js';

/** What format(), the core and the browser's own layout may add to any text. With these kept, most
 * edits of a story in Latin letters also leave its fonts as they were. */
const ALWAYS: [first: number, last: number][] = [
  [0x20, 0x17f], // Latin, to the end of Extended-A
  [0x2000, 0x206f], // spaces, hyphens, quotation marks and bullets
  [0x20a0, 0x20bf], // currencies
  [0x2212, 0x2212], // minus
  [0x221e, 0x221e], // infinity
  [0x25a0, 0x25ef], // the marks of lists and of emphasis, and the dotted circle
  [0x2605, 0x2605], // an achievement's star
  [0x3000, 0x301f], // Chinese and Japanese punctuation
  [0xfe00, 0xfe4f], // variation selectors, and upright punctuation
];

const ASK = /(<<|\[|"action":")\s*Ask\b/i;
/** Rules that make up characters. `content` needs no mention, as its text is in the style sheet. */
const GENERATED = /list-style(-type)?\s*:(?!\s*none)|counters?\([^)]*,|full-(width|size-kana)/;

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** The player's own scripts, with their style sheets and words. */
function interfaceText(locales: string[]): string {
  const words = locales.flatMap((locale) => languageOf(locale) ?? []).map(fileOf);
  return playerFiles()
    .filter((name) => (name.startsWith('butai-words-') ? words.includes(name) : /\.js$/.test(name)))
    .map((name) => fs.readFileSync(inPackage(`dist/${name}`), 'utf8'))
    .join('')
    .replace(/\\u\{([\da-f]+)\}|\\u([\da-f]{4})/gi, (_, long?: string, short?: string) =>
      String.fromCodePoint(parseInt(long ?? short ?? '', 16)),
    );
}

/** What the menu has Intl write: the language's name, numbers, and the times of saves. */
function intlText(locale: string): string {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  // Each month of any calendar, and each hour.
  const times = range(0, 47).map((n) => new Date(2030, 0, 8 * n, n % 24));
  return [
    new Intl.DisplayNames(locale, { type: 'language' }).of(locale),
    (-1234567890.5).toLocaleString(locale),
    (1).toLocaleString(locale, { style: 'percent' }),
    ...times.map((time) => dates.format(time)),
  ].join('');
}

/** A style may change a letter's case, and a font may draw it whole or from its parts. */
function withVariants(text: string, locales: string[]): string {
  const letters = [...new Set(text + text.normalize('NFC'))].join(' ');
  const cased = locales
    .map((locale) => letters.toLocaleUpperCase(locale) + letters.toLocaleLowerCase(locale))
    .join('');
  const all = letters + cased;
  return all + all.normalize('NFD') + all.normalize('NFC');
}

function isLocale(locale: string): boolean {
  try {
    return !!new Intl.DisplayNames(locale, { type: 'language' }).of(locale);
  } catch {
    return false;
  }
}

/** Each once, in order. Gives nothing if any character at all may be shown. */
export function charactersOf(project: Project, writing: Writing): string | undefined {
  const locales = [project.locale ?? 'en', ...Object.keys(project.locales ?? {})];
  const isOpen = !writing.isWhole || isWritten(writing, ASK) || isWritten(writing, GENERATED);
  if (isOpen || !locales.every(isLocale)) return undefined;
  const text = [
    String.fromCodePoint(...ALWAYS.flatMap(([first, last]) => range(first, last))),
    interfaceText(locales),
    ...locales.map(intlText),
    ...writing.texts.values(),
  ].join('');
  return [...new Set(withVariants(text, locales))].sort().join('');
}
