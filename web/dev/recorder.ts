// Writes down the game as it is played. Every page and every save holds the mark of its last step,
// as a state of the page's, so the trail follows Back, Forward and a load.
import type { SceneManager } from '../api/manager.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { link, type ObjectPeer } from '../runtime/peers.js';
import type { Value } from '../story/types.js';
import { describeButton, liveButtons } from './buttons.js';
import { recall, remember } from './memory.js';
import {
  type Button,
  type Happening,
  type Press,
  type Trail,
  type Words,
  wordsOf,
} from './steps.js';
import { beforeCall, beforeEffect } from './tap.js';

/** Actions that work the interface or the slots. To make them again would change no game. */
const ASIDE =
  /^(\s*\[(Menu|Back|Next|Skip|Auto|Fullscreen|HideBox|Continue|(Quick)?(Save|Load))\b[^\]]*\]\s*)+$/i;

/** The slot that carries the place across a reload. */
export const SLOT = 'butai-dev';

export class Recorder {
  /** The story has stopped at an error, and shown nothing since. */
  hasFailed = false;
  isAsking = false;

  readonly #manager: SceneManager;
  readonly #earlier: Trail | undefined;
  #trail: Trail;
  /** How many of its steps stand. The rest have been gone back over. */
  #length = 0;
  /** A press is no part of the page that it leaves, which is kept only after the click. */
  #pressed: Press | undefined;
  #inMenu = false;
  /** How long the trail was when the start scene was last shown. */
  #atTitle = 0;
  /** The last state to come was that of a new game, or of a save that has no mark. */
  #wasReset = false;
  #hasRecalled = false;
  /** Those of the persistent variables, as they are stored now. */
  #records: unknown[] = [];

  /** `earlier` is the game that this page is to go on with. */
  constructor(manager: SceneManager, earlier?: Trail) {
    const { seed = Math.floor(Math.random() * 2 ** 32), records } = earlier ?? {};
    this.#manager = manager;
    this.#earlier = earlier;
    this.#trail = { seed, records, steps: [] };
    manager[link].query(Call.StoryOptions, { seed }, 0);
    this.#followMoves();
    if (!manager.project.story) return;
    this.#followGames();
    this.#followRecords();
  }

  get trail(): Trail {
    this.#add();
    return { ...this.#trail, steps: this.#trail.steps.slice(0, this.#length) };
  }

  /** Takes up the earlier game, which has not been replayed. */
  carryOn(): void {
    this.#trail = this.#earlier ?? this.#trail;
    this.#length = this.#trail.steps.length;
    this.#atTitle = 0;
    this.#manager[link].tell(Call.Seen, this.#records);
  }

  /** Changes a variable, as a move of the player's. */
  set(name: string, value: Value): void {
    this.#manager.dialogue.variables.set(name, value);
    this.#add({ kind: 'set', name, value, at: this.#line() });
  }

  /** Does what a button on a page of the menu does. */
  pressInMenu(button: Button): Promise<void> {
    this.#press(button, true);
    return this.#manager.perform(button.action ?? '');
  }

  #line(): Words | undefined {
    const { line, options } = this.#manager.dialogue;
    return line && !options.length ? wordsOf(line) : undefined;
  }

  /** With no step, it adds only the press that waits. */
  #add(step?: Happening): void {
    for (const added of [this.#pressed, step]) {
      if (!added) continue;
      this.#trail.steps.length = this.#length;
      this.#length = this.#trail.steps.push({ ...added, mark: Math.random() });
    }
    this.#pressed = undefined;
  }

  #press(button: Button, inMenu: boolean): void {
    this.#add();
    if (ASIDE.test(button.action ?? '')) return;
    this.#pressed = { kind: 'press', button, inMenu, at: this.#line() };
    setTimeout(() => this.#add());
  }

  #followMoves(): void {
    const manager = this.#manager;
    const runtime = manager[link];
    let among: Words[] = [];
    manager.on('line', ({ id, cause }) => cause === 'play' && this.#add({ kind: 'read', id }));
    manager.on('options', (options) => (among = options.map(wordsOf)));
    manager.on('story:choose', ({ index }) => this.#add({ kind: 'choose', index, among }));
    manager.on('ask', ({ signal }) => {
      this.isAsking = true;
      signal.onabort = () => (this.isAsking = false);
    });
    manager.on('story:menu', (page) => (this.#inMenu = !!page));
    for (const event of ['variable', 'clear', 'options', 'explore', 'switch'] as const)
      manager.on(event, () => this.#add());
    beforeCall(runtime, Call.AnswerAsk, ([, value]) => this.#add({ kind: 'answer', value }));
    beforeCall(runtime, Call.Click, ([id]) => {
      const element = runtime.peer<ObjectPeer>(id)?.element;
      const object = liveButtons(runtime).find((it) => it.element === element);
      if (object) this.#press(describeButton(runtime, object), this.#inMenu);
    });
  }

  #followGames(): void {
    const manager = this.#manager;
    const runtime = manager[link];
    const key = (slot: string) => `trail:${manager.project.id}:${slot}`;
    let lastRead = '';
    manager.defineState<number>('butai-dev', {
      save: () => this.#trail.steps[this.#length - 1]?.mark ?? 0,
      load: (mark) => this.#goTo(mark, () => recall(key(lastRead), 'localStorage')),
      reset: () => this.#reset(),
    });
    manager.on('story:save', ({ slot }) => {
      if (slot !== SLOT) remember(key(slot), this.#trail, 'localStorage');
    });
    manager.on('switch', ({ to }) => {
      if (to !== manager.project.start) return;
      if (this.#wasReset) this.#beginAt(this.#length);
      this.#atTitle = this.#length;
    });
    beforeEffect(runtime, Effect.ReadSave, (_, slot) => void (lastRead = slot));
    beforeEffect(runtime, Effect.StoryReport, (event) => {
      this.hasFailed ||= event === 'error';
    });
    beforeEffect(runtime, Effect.Show, (line, options, exploring, cause) => {
      if (!line && !options.length && !exploring) return;
      if (this.#wasReset && cause === 'load') this.#trail.adrift = true;
      this.#wasReset = this.hasFailed = false;
    });
  }

  #goTo(mark: number, ofSlot: () => Trail | undefined): void {
    this.#add();
    this.#wasReset = false;
    const lengthIn = (trail?: Trail) =>
      (trail?.steps.findIndex((it) => it.mark === mark) ?? -1) + 1;
    const known = [this.#trail, this.#earlier].find(lengthIn) ?? (mark ? ofSlot() : this.#trail);
    this.#length = lengthIn(known);
    this.#trail =
      known && (this.#length || !mark)
        ? { ...known, steps: [...known.steps] }
        : { ...this.#trail, steps: [], adrift: true };
  }

  /** A game that is begun from the title screen owes nothing to those before it. */
  #reset(): void {
    this.#add();
    this.#wasReset = true;
    const since = this.#trail.steps.slice(this.#atTitle, this.#length);
    const isAtTitle = this.#manager.current?.name === this.#manager.project.start;
    if (isAtTitle && since.every(({ kind }) => kind === 'press')) this.#beginAt(this.#atTitle);
  }

  #beginAt(first: number): void {
    const { seed, records, steps, adrift } = this.#trail;
    this.#trail = {
      seed,
      records: first || adrift ? this.#records : records,
      steps: steps.slice(first, this.#length),
    };
    this.#length = this.#trail.steps.length;
    this.#atTitle = 0;
  }

  /** A game is replayed with the persistent variables that it began with, or it would count twice. */
  #followRecords(): void {
    const runtime = this.#manager[link];
    const isRecord = (key: unknown) => typeof key !== 'string';
    beforeCall(runtime, Call.Seen, (args) => {
      if (this.#hasRecalled) return;
      this.#hasRecalled = true;
      this.#records = args[0].filter(isRecord);
      this.#trail.records ??= this.#records;
      args[0] = [...args[0].filter((key) => !isRecord(key)), ...this.#trail.records];
    });
    beforeEffect(runtime, Effect.Remember, (added, replaced) => {
      const kept = this.#records.filter((it) => JSON.stringify(it) !== JSON.stringify(replaced));
      this.#records = [...kept, ...added.filter(isRecord)];
    });
  }
}
