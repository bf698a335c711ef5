// `manager.dialogue`, and what is done with each of the director's notes.
import type { Kit } from '../api/player.js';
import { ButaiError } from '../error.js';
import { Call } from '../generated/calls.js';
import { Note, type Notes, Order } from '../generated/director.js';
import type { Stagehand } from '../save/stagehand.js';
import type { Store } from '../save/store.js';
import type { StoryLine, StoryOption } from '../story/types.js';
import { type Fault, fromFault } from '../wasm/fault.js';
import { type Engine, newSeed } from './engine.js';
import type { Dialogue, HistoryEntry } from './types.js';

const segmenter = new Intl.Segmenter();

/** Where each grapheme ends, which the director needs and only the browser knows. */
const graphemeEnds = (text: string) =>
  Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length);

function placed({ code, message, cause }: ButaiError, [, , file, line, column]: Fault): ButaiError {
  const error = new ButaiError(code, `${file}:${line}:${column}: ${message}`, { cause });
  return Object.assign(error, { file, line, column });
}

/** Runs the story's actions on the stage, one at a time. */
function actionNotes({ runtime }: Kit, { order, pump }: Engine): Partial<Notes> {
  let running = 0;
  return {
    [Note.Act]: (token, action, skipping, place) =>
      runtime.callThen(Call.Act, [action, skipping], (id) => {
        void runtime
          .promise((running = id))
          .catch((error: ButaiError) => {
            if (running === id && runtime.alive) runtime.report(placed(error, place));
          })
          .then(() => {
            order(Order.Acted, [token]);
            pump();
          });
      }),
    [Note.Hurry]: () => runtime.tell(Call.Hurry, running),
    [Note.Cancel]: () => {
      runtime.tell(Call.Cancel, running);
      running = 0;
    },
    [Note.Guess]: (actions) => runtime.tell(Call.Guess, actions),
  };
}

export function createDialogue(
  kit: Kit,
  engine: Engine,
  stagehand: Stagehand,
  store: Store,
  changed: () => void,
): Dialogue {
  const { runtime, manager } = kit;
  const { order, pump, settings, compiled } = engine;
  const { end, story } = manager.project;
  let line: StoryLine | null = null;
  let options: StoryOption[] = [];

  function setMode(mode: 'auto' | 'skip', on: boolean): void {
    engine.configure({ [mode]: !!on });
    changed();
  }

  async function turn(forward: boolean): Promise<boolean> {
    const turned = compiled() && order(Order.Turn, [stagehand.snapshot(), forward]);
    pump();
    await stagehand.settled();
    return turned;
  }

  const dialogue: Dialogue = {
    load: engine.load,
    async start(node = 'Start') {
      if (!story)
        throw new ButaiError('state', "the project has no 'story'; list its Yarn files there");
      if (!engine.compile()) await engine.load();
      order(Order.Start, [stagehand.snapshot(), node]);
      pump();
    },
    advance() {
      if (compiled()) order(Order.Advance, [stagehand.snapshot()]);
      pump();
    },
    choose(index) {
      if (!compiled())
        throw new ButaiError('state', 'there is nothing to choose; wait for options');
      order(Order.Choose, [stagehand.snapshot(), index]);
      pump();
    },
    back: () => turn(false),
    forward: () => turn(true),
    reset() {
      engine.early.clear();
      if (compiled()) order(Order.Reset, [kit.options.seed ?? newSeed()]);
      pump();
    },
    get line() {
      return line;
    },
    get options() {
      return options;
    },
    get history() {
      const entries: HistoryEntry[] = [];
      for (let index = 0, entry; compiled(); index++) {
        if ((entry = order(Order.History, [index])) === undefined) break;
        if (entry) entries.push(entry);
      }
      return entries;
    },
    variables: engine.variables,
    get auto() {
      return !!settings.auto;
    },
    set auto(on) {
      setMode('auto', on);
    },
    get skip() {
      return !!settings.skip;
    },
    set skip(on) {
      setMode('skip', on);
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

  Object.assign(engine.notes, actionNotes(kit, engine), {
    [Note.Show]: (...view) => {
      [line, options] = view;
      const reading = options.length ? null : line;
      if (reading) order(Order.Measured, [graphemeEnds(reading.text), store.see(reading.id)]);
      changed();
      if (reading) manager.emit('line', reading);
      else if (options.length) manager.emit('options', options);
      else manager.emit('clear');
    },
    [Note.Reveal]: (length, complete) => manager.emit('reveal', { length, complete }),
    [Note.Due]: (byItself) => {
      if (!byItself || !manager.audio.channel('voice').playing) dialogue.advance();
    },
    [Note.Hush]: () => manager.audio.stop('voice'),
    [Note.StopSkipping]: () => setMode('skip', false),
    [Note.Variable]: (name) =>
      manager.emit('variable', { name, value: engine.variables.get(name) }),
    [Note.Restage]: (snapshot) => void engine.attempt(() => stagehand.turnTo(snapshot)),
    [Note.Report]: (fault) => runtime.report(fromFault(fault, engine.thrown())),
    [Note.Warn]: (fault) => runtime.report(fromFault(fault), 'warning'),
    [Note.End]: () => {
      if (end && manager.current?.name !== end) void engine.attempt(() => manager.switchScene(end));
      manager.emit('end');
    },
  } satisfies Partial<Notes>);

  return dialogue;
}
