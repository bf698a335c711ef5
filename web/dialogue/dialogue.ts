// `manager.dialogue`, and the story's effects as the manager's events.
import type { Kit } from '../api/player.js';
import { Call } from '../generated/calls.js';
import { Effect, type Effects } from '../generated/effects.js';
import type { StoryOption } from '../story/types.js';
import type { BoxMode, Dialogue, DialogueLine, PageEntry, Question } from './types.js';

/** Made on first use, so that this file loads in a browser that has none, which can then be told. */
let segmenter: Intl.Segmenter | undefined;

/** Where each grapheme ends, which the director needs and only the browser knows. */
function graphemeEnds(text: string): number[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length);
}

const ask =
  ({ runtime, manager }: Kit): Effects[Effect.Ask] =>
  (id, variable, _, value, prompt) => {
    const over = new AbortController();
    runtime.keep(id, { forget: () => over.abort() });
    const answer = (text: string) =>
      runtime.tell(Call.AnswerAsk, id, typeof value === 'number' ? Number(text) : text);
    manager.emit('ask', {
      variable,
      get prompt() {
        return runtime.language?.text(prompt) ?? prompt;
      },
      value,
      answer,
      signal: over.signal,
    } satisfies Question);
  };

function readHistory({ runtime }: Kit, index = 0): PageEntry[] {
  const entries: PageEntry[] = [];
  while (runtime.alive) {
    const entry = runtime.query(Call.History, index);
    if (entry === undefined) break;
    if (entry) entries.push(entry);
    if (entry === null)
      runtime.flush(); // which answers the plural that it needs
    else index++;
  }
  return entries;
}

/** `changed` is called when the view or a mode has, before any listener. */
export function createDialogue(
  kit: Kit,
  { variables, translate }: Pick<Dialogue, 'variables' | 'translate'>,
  changed: () => void,
): Dialogue {
  const { runtime, manager } = kit;
  let line: DialogueLine | null = null;
  let box: BoxMode = 'default';
  let entries: (PageEntry | null)[] = [];
  let options: StoryOption[] = [];
  /** The same in the story's order, whatever a listener does to its list. */
  let offered: StoryOption[] = [];
  let exploring = false;
  let modes = { auto: false, skip: false };
  const place = () =>
    (runtime.alive && runtime.query(Call.Place)) || ([null, false, false] as const);

  runtime.handle({
    [Effect.Measure]: (text) => runtime.query(Call.Measured, graphemeEnds(text)),
    [Effect.Show]: (shown, choices, waits, cause) => {
      // The core shows a step within one scene with no gap, for the sake of the built-in box.
      const isStep = (cause === 'back' || cause === 'forward') && (shown || choices.length);
      if (isStep && (line || options.length)) {
        [line, options] = [null, []];
        manager.emit('clear');
      }
      offered = choices.map((option) => ({ ...option, cause }));
      line = shown && { ...shown, cause };
      options = [...offered];
      exploring = waits;
      Object.defineProperty(options, 'cause', { value: cause });
      changed();
      if (options.length) manager.emit('options', options);
      else if (line) manager.emit('line', line);
      else manager.emit('clear');
      if (waits) manager.emit('explore');
    },
    // A page that goes back and chooses at once has not been shown the options.
    [Effect.Choice]: (index) =>
      manager.emit('story:choose', {
        index,
        option: offered[index] ?? { ...readHistory(kit).at(-1), enabled: true },
      }),
    [Effect.Node]: (name) => manager.emit('story:node', { name }),
    [Effect.History]: (from, index) => {
      if (runtime.query(Call.Listeners, 0, 'story:history').length)
        manager.emit('story:history', { from, entries: readHistory(kit, index) });
    },
    [Effect.Box]: (mode, from, to, added, alone) => {
      const differs = mode !== box || to - from < entries.length || added.length;
      [box, entries] = [mode, [...entries.slice(from, to), ...added]];
      if (alone) changed();
      if (alone && differs) manager.emit('story:box', { box, page: manager.dialogue.page });
    },
    [Effect.Portrait]: (side) => {
      if (line?.character) line.character = { ...line.character, side };
      changed();
    },
    [Effect.Modes]: (auto, skip) => {
      if (auto === modes.auto && skip === modes.skip) return;
      modes = { auto, skip };
      changed();
      manager.emit('story:mode', { auto, skip });
    },
    [Effect.Typewriter]: (length, complete, paused) =>
      manager.emit('reveal', { length, complete, paused }),
    [Effect.Variable]: (name) => manager.emit('variable', { name, value: variables.get(name) }),
    [Effect.Ask]: ask(kit),
    [Effect.End]: () => manager.emit('end'),
  });

  return {
    async load() {
      await runtime.callThen(Call.LoadStory, [], (id) => id && runtime.promise(id));
    },
    start: (node = 'Start') => runtime.request(Call.Begin, [node]),
    advance: () => runtime.tell(Call.Advance),
    choose: (index) => runtime.tell(Call.Choose, index),
    back: () => runtime.request(Call.Turn, [false]),
    forward: () => runtime.request(Call.Turn, [true]),
    reset: () => runtime.tell(Call.Reset),
    get line() {
      return line;
    },
    get box() {
      return box;
    },
    get page() {
      return entries.filter((entry) => !!entry);
    },
    get options() {
      return options;
    },
    get exploring() {
      return exploring;
    },
    get history() {
      return readHistory(kit);
    },
    get voices() {
      return runtime.query(Call.Voices) ?? [];
    },
    get node() {
      return place()[0];
    },
    get canBack() {
      return place()[1];
    },
    get canForward() {
      return place()[2];
    },
    translate,
    variables,
    get auto() {
      return modes.auto;
    },
    set auto(on) {
      runtime.tell(Call.Modes, { auto: !!on });
    },
    get skip() {
      return modes.skip;
    },
    set skip(on) {
      runtime.tell(Call.Modes, { skip: !!on });
    },
    get textSpeed() {
      return manager.preferences.textSpeed;
    },
    set textSpeed(speed) {
      manager.preferences.textSpeed = speed;
    },
    get locale() {
      return manager.preferences.locale;
    },
    set locale(locale) {
      manager.preferences.locale = locale;
    },
  };
}
