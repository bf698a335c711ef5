// The director's module: loading it and the story, giving it orders, and pulling its notes.
import type { Kit } from '../api/player.js';
import type { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Note, type Notes, Order, type Orders } from '../generated/director.js';
import { StoryCall, StoryReply } from '../generated/story.js';
import type { TextPeer } from '../load/media.js';
import type { Reply, StoryOptions, Value } from '../story/types.js';
import type { Instance } from '../wasm/instance.js';
import type { Settings } from './types.js';

export type Engine = ReturnType<typeof createEngine>;
type Source = [file: string, bytes: Uint8Array];

const PATIENCE = 3000;

export const newSeed = () => (Math.random() * 2 ** 32) >>> 0;

/** Waits for a promise to settle either way, but no longer than so many milliseconds. */
export const atMost = (milliseconds: number, promise: Promise<unknown>) =>
  new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    const done = () => resolve(clearTimeout(timer));
    promise.then(done, done);
  });

/** Remembers what `load` gives, but not a failure. */
export function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let promise: Promise<Result> | undefined;
  return () =>
    (promise ??= load().catch((error: unknown) => {
      promise = undefined;
      throw error;
    }));
}

export const fetchFile = ({ runtime }: Kit, file: string): Promise<Source> =>
  runtime.request(Call.LoadText, [file], {
    convert: (id: number) => [file, runtime.peer<TextPeer>(id)?.bytes],
  });

/** `recall` is something else to wait for with the story, though not for long. */
export function createEngine(kit: Kit, recall: () => Promise<unknown>) {
  const { runtime, manager, options } = kit;
  const { story = [], locale = 'en', autosave, predict } = manager.project;
  const functions: NonNullable<StoryOptions['functions']> = { ...options.functions };
  const settings: Settings = { autosave, predict };
  const notes: Partial<Notes> = {};
  /** Values that were set before the story had compiled. */
  const early = new Map<string, Value>();
  let core: Instance;
  let sources: Source[] | undefined;
  let compiled = false;
  let pumping = false;
  let thrown: unknown;
  let timer: ReturnType<typeof setTimeout>;

  const call = (code: number, args: unknown[], bytes?: Uint8Array) =>
    core.call(code, args, bytes, performance.now()) as Reply;

  function order<Code extends Order>(
    code: Code,
    args: Parameters<Orders[Code]>,
    bytes?: Uint8Array,
  ): ReturnType<Orders[Code]> {
    for (;;) {
      const reply = call(~code, args, bytes);
      if (reply[0] !== StoryReply.Plural) return reply[1] as ReturnType<Orders[Code]>;
      const rules = new Intl.PluralRules(reply[3] ? locale : kit.stage.letterbox.lang, {
        type: reply[2],
      });
      call(~Order.Category, [rules.select(reply[1])]);
    }
  }

  function answer(name: string, args: never[]): Reply {
    let value;
    try {
      value = functions[name]?.(...args);
    } catch (cause) {
      return call(StoryCall.Refuse, [String((thrown = cause))]);
    }
    return call(StoryCall.Answer, [value instanceof Object ? null : value]);
  }

  /** A listener that gives an order only makes more work for the pump that is already running. */
  function pump(): void {
    if (!compiled || pumping) return;
    pumping = true;
    clearTimeout(timer);
    try {
      while (runtime.alive) {
        const [note, ...args] = order(Order.Pull, []);
        (notes[note] as (...args: unknown[]) => void)(...args);
        if (note === Note.Sleep) break;
      }
    } finally {
      pumping = false;
    }
  }

  /** Tells the director the settings and the preferences, after a change to either. */
  function configure(changes?: Settings): void {
    Object.assign(settings, changes, { held: document.hidden || manager.paused });
    if (core) order(Order.Configure, [{ ...manager.preferences, ...settings }]);
    pump();
  }

  function compileWith(variables: unknown): void {
    for (const [file, bytes] of sources ?? []) call(StoryCall.AddSource, [file], bytes);
    const { saliency, seed = newSeed() } = options;
    try {
      call(StoryCall.Compile, [Object.keys(functions), variables, saliency, seed >>> 0]);
    } catch (error) {
      throw Object.assign(error as Error, { diagnostics: call(StoryCall.Diagnostics, []) });
    }
  }

  /** It waits until the story is first needed, so that the scripts have defined their functions. */
  function compile(): boolean {
    if (compiled || !sources) return compiled;
    try {
      compileWith(options.variables);
    } catch (error) {
      if (!early.size) throw error;
      // A value that was set early may be all that tells a variable's type.
      compileWith({ ...Object.fromEntries(early), ...options.variables });
    }
    sources = undefined;
    compiled = true;
    for (const entry of early) void attempt(() => call(StoryCall.Set, entry));
    configure();
    return true;
  }

  /** Runs what nobody awaits, and reports its failure. */
  async function attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (runtime.alive) runtime.report(error as ButaiError);
    }
  }

  const boot = once(async () => {
    const url = options.storyWasm ?? new URL('./butai-story.wasm', import.meta.url);
    core = await kit.Instance.create(await kit.compile(url, options.loadTimeout));
  });

  const download = once(async () => {
    const files = Array.isArray(story)
      ? Promise.all(story.map((file) => fetchFile(kit, file)))
      : Object.entries(story).map(([file, text]): Source => [file, new TextEncoder().encode(text)]);
    [sources] = await Promise.all([files, boot(), atMost(PATIENCE, recall())]);
  });

  function get(name: string): Value | undefined {
    if (!compile()) return early.get(name) ?? options.variables?.[name];
    let reply = call(StoryCall.Get, [name]);
    while (reply[0] === StoryReply.Function) reply = answer(reply[1], reply[2]);
    return reply[1] as Value | undefined;
  }

  function set(name: string, value: Value): void {
    if (!compiled) early.set(name, value);
    else if (value === undefined || get(name) !== value) call(StoryCall.Set, [name, value]);
    pump();
  }

  notes[Note.Call] = (name, args) => {
    thrown = undefined;
    answer(name, args);
  };
  notes[Note.Sleep] = (delay) => {
    if (delay >= 0) timer = setTimeout(pump, Math.min(Math.ceil(delay), 60_000));
  };
  runtime.signal.addEventListener('abort', () => clearTimeout(timer));

  return {
    variables: { get, set },
    early,
    functions,
    settings,
    notes,
    order,
    pump,
    configure,
    attempt,
    boot,
    download,
    /** Whether the story is here. Throws if it does not compile. */
    compile,
    load: () => download().then(() => void compile()),
    compiled: () => compiled,
    /** What the host's function threw, if the last one did. */
    thrown: () => thrown,
  };
}
