// butai-story.js: the calls behind the Story class, which load with its first use.
import { link as linkSyntax } from 'part:story-rare';
import { link as linkNumerals } from 'part:story-numerals';
import { link as linkCalls } from 'part:story-late';
import { ButaiError } from '../error.js';
import { StoryCall, type StoryCalls, StoryReply } from '../generated/story.js';
import { utf8Of } from '../load/encoding.js';
import type { Entry, Instance } from '../wasm/instance.js';
import type { Reply, Source, StoryOptions, StoryStep, Value } from './types.js';
import { asValue } from './value.js';

export type Machine = Awaited<ReturnType<typeof compileStory>>;

function toBytes(file: string, source: Source): Uint8Array {
  if (typeof source === 'string') return new TextEncoder().encode(source);
  if (source?.byteLength >= 0) return utf8Of(new Uint8Array(source));
  throw new ButaiError('invalid', `${file}: not Yarn source; pass a string or the file's bytes`);
}

function pluralRules(locale = 'en') {
  try {
    const rules = (type: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type });
    Intl.getCanonicalLocales(locale);
    const made: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
    return (number: number, type: Intl.PluralRuleType) =>
      (made[type] ??= rules(type)).select(number);
  } catch (cause) {
    throw new ButaiError('invalid', `no locale '${locale}'; write one like pt-BR`, { cause });
  }
}

export async function compileStory(
  core: Instance<{ story: Entry }>,
  files: Record<string, Source>,
  options: StoryOptions,
) {
  if (!files || typeof files !== 'object')
    throw new ButaiError('invalid', "no files; pass { 'main.yarn': text }");
  const { variables, saliency, seed = Math.random() * 2 ** 32 } = options;
  const functions = { ...options.functions };
  const category = pluralRules(options.locale);
  const call = <Code extends StoryCall>(code: Code, ...args: Parameters<StoryCalls[Code]>) =>
    core.call(code, args) as ReturnType<StoryCalls[Code]>;

  function answer(name: string, args: never[]): Reply {
    let result;
    try {
      result = functions[name]?.(...args);
    } catch (cause) {
      try {
        call(StoryCall.Refuse, cause instanceof Error ? cause.message : String(cause));
      } catch (error) {
        throw Object.assign(error as ButaiError, { cause });
      }
    }
    return call(StoryCall.Answer, asValue(result));
  }

  /** Answers the core's questions until it has a result. */
  function settle(reply: Reply): unknown {
    while (reply[0] !== StoryReply.Done)
      reply =
        reply[0] === StoryReply.Plural
          ? call(StoryCall.Category, category(reply[1], reply[2]))
          : answer(reply[1], reply[2]);
    return reply[1];
  }

  if (core.hasLateParts)
    await Promise.all([
      linkCalls(core.exports),
      linkNumerals(core.exports),
      linkSyntax(core.exports),
    ]);
  core.entry = core.exports.story;
  for (const [file, source] of Object.entries(files))
    core.call(StoryCall.AddSource, [file], toBytes(file, source));
  try {
    call(StoryCall.Compile, Object.keys(functions), variables, saliency, seed >>> 0);
  } catch (error) {
    if (error instanceof ButaiError) error.diagnostics = call(StoryCall.Diagnostics);
    throw error;
  }
  return {
    get: (name: string) => settle(call(StoryCall.Get, name)) as Value | undefined,
    set: (name: string, value: Value) => call(StoryCall.Set, name, value),
    start: (node: string) => call(StoryCall.Start, node),
    next: () => settle(call(StoryCall.Next)) as StoryStep,
    choose: (index: number) => call(StoryCall.Choose, index),
  };
}
