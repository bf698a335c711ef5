// The player's language: its string table, and the words of scenes and of the interface.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import { Order } from '../generated/director.js';
import { Effect } from '../generated/effects.js';
import { Key } from '../generated/keys.js';
import type { Word } from '../menu/words.js';
import type { ObjectPeer } from '../runtime/peers.js';
import { type Engine, fetchFile } from './engine.js';

export type Language = ReturnType<typeof createLanguage>;

/** An object's text and alt as the scene has them, by their keys. */
type Worded = ObjectPeer & { words?: Map<Key, string> };

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

export function createLanguage(kit: Kit, engine: Engine) {
  const { runtime, manager, stage } = kit;
  const { locale: source = 'en', locales = {}, characters = {} } = manager.project;
  const all = [...new Set([source, ...Object.keys(locales)])];
  const setProperty = runtime.handlers[Effect.Property];
  let wanted = (stage.letterbox.lang = source);
  let translated = false;

  for (const locale of all)
    try {
      new Intl.Locale(locale);
    } catch (cause) {
      throw new ButaiError('invalid', `no locale '${locale}'; write one like pt-BR`, { cause });
    }

  const lookUp = (kind: string, words: string) =>
    (translated && engine.order(Order.Word, [kind + words.trim()])) || words;
  const text = (words: string) => lookUp('text:', words);

  if (all.length > 1 || locales[source])
    runtime.handlers[Effect.Property] = (id, key, value) => {
      const peer = runtime.peer<Worded>(id);
      const worded = peer && (key === Key.Text || key === Key.Alt);
      if (worded) (peer.words ??= new Map()).set(key, value as string);
      setProperty?.(id, key, worded && value ? text(value as string) : value);
    };

  return {
    all,
    text,
    word: (word: Word) => lookUp('ui:', word),
    direction: () => (RIGHT_TO_LEFT.test(stage.letterbox.lang) ? 'rtl' : 'ltr'),

    /** A speaker may be written as a character's id, name or translated name. */
    character(speaker: string): [name: string, color?: string] {
      const found = Object.entries(characters).find(([id, { name = id }]) =>
        [id, name, text(name)].some((known) => known.toLowerCase() === speaker.toLowerCase()),
      )?.[1];
      return [text(found?.name ?? speaker), found?.color];
    },

    /** Changes to the language of the preferences. On a failure those change back. */
    async follow(first?: boolean): Promise<void> {
      const { locale } = manager.preferences;
      const path = locales[locale];
      if (locale === wanted && !(first && path)) return;
      wanted = locale;
      try {
        const [[file, bytes] = []] = path
          ? await Promise.all([fetchFile(kit, path), engine.boot()])
          : [];
        if (wanted !== locale) return;
        if (file || translated) engine.order(Order.Translate, [file], bytes);
      } catch (error) {
        if (wanted === locale) wanted = stage.letterbox.lang;
        if (!first) manager.preferences.locale = wanted;
        throw error;
      }
      translated = !!path;
      stage.letterbox.lang = locale;
      for (const { id, words = [] } of runtime.peers.values() as Iterable<Worded>)
        for (const [key, value] of words) runtime.handlers[Effect.Property]?.(id, key, value);
      engine.pump();
      manager.emit('locale', locale);
    },
  };
}
