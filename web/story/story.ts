import { ButaiError } from '../error.js';
import { StoryCall, type StoryCalls, StoryReply } from '../generated/story.js';
import { utf8Of } from '../load/encoding.js';
import { compile } from '../wasm/compile.js';
import { type Entry, Instance } from '../wasm/instance.js';
import type { Reply, StoryOptions, StoryStep, Value } from './types.js';
import { asValue } from './value.js';

type Source = string | Uint8Array | ArrayBuffer;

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

/** A Yarn Spinner story with no stage. It needs no DOM. */
export class Story {
  readonly #core: Instance;
  readonly #functions: NonNullable<StoryOptions['functions']>;
  readonly #category: ReturnType<typeof pluralRules>;

  /** The story's variables, named with their `$`. */
  readonly variables = {
    get: (name: string) => this.#settle(this.#call(StoryCall.Get, name)) as Value | undefined,
    set: (name: string, value: Value): void => this.#call(StoryCall.Set, name, value),
  };

  /** Compiles files, by name, into one story. Rejects with every error in `diagnostics`. */
  static async compile(files: Record<string, Source>, options: StoryOptions = {}): Promise<Story> {
    if (!files || typeof files !== 'object')
      throw new ButaiError('invalid', "no files; pass { 'main.yarn': text }");
    const module = await compile(options.wasm ?? new URL('./butai-story.wasm', import.meta.url));
    const core = await Instance.create<{ story: Entry }>(module, 'story');
    core.entry = core.exports.story;
    const story = new Story(core, options);
    for (const [file, source] of Object.entries(files))
      story.#core.call(StoryCall.AddSource, [file], toBytes(file, source));
    const { variables, saliency, seed = Math.random() * 2 ** 32 } = options;
    try {
      story.#call(
        StoryCall.Compile,
        Object.keys(story.#functions),
        variables,
        saliency,
        seed >>> 0,
      );
    } catch (error) {
      if (error instanceof ButaiError) error.diagnostics = story.#call(StoryCall.Diagnostics);
      throw error;
    }
    return story;
  }

  private constructor(core: Instance, { functions, locale }: StoryOptions) {
    this.#core = core;
    this.#functions = { ...functions };
    this.#category = pluralRules(locale);
  }

  /** Gets ready to run a node, in place of the running one. Variables and visits are kept. */
  start(node = 'Start'): void {
    this.#call(StoryCall.Start, node);
  }

  /** Runs to the next line, options, command or end. Options come again until one is chosen. */
  next(): StoryStep {
    return this.#settle(this.#call(StoryCall.Next)) as StoryStep;
  }

  /** Takes an enabled option, by its index in `options`. */
  choose(index: number): void {
    this.#call(StoryCall.Choose, index);
  }

  #call<Code extends StoryCall>(code: Code, ...args: Parameters<StoryCalls[Code]>) {
    return this.#core.call(code, args) as ReturnType<StoryCalls[Code]>;
  }

  /** Answers the core's questions until it has a result. */
  #settle(reply: Reply): unknown {
    while (reply[0] !== StoryReply.Done)
      reply =
        reply[0] === StoryReply.Plural
          ? this.#call(StoryCall.Category, this.#category(reply[1], reply[2]))
          : this.#answer(reply[1], reply[2]);
    return reply[1];
  }

  #answer(name: string, args: never[]): Reply {
    let value;
    try {
      value = this.#functions[name]?.(...args);
    } catch (cause) {
      try {
        this.#call(StoryCall.Refuse, cause instanceof Error ? cause.message : String(cause));
      } catch (error) {
        throw Object.assign(error as ButaiError, { cause });
      }
    }
    return this.#call(StoryCall.Answer, asValue(value));
  }
}
