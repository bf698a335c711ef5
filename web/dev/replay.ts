// Makes a list of moves in a game that has just begun, and reads on to a goal. The core skips, as
// it would for a player, so the stage ends as reading would have left it.
import type { SceneObject } from '../api/game-object.js';
import type { SceneManager } from '../api/manager.js';
import type { DialogueLine, Question } from '../dialogue/types.js';
import { Call } from '../generated/calls.js';
import { link } from '../runtime/peers.js';
import type { StoryOption } from '../story/types.js';
import { findButton, findNamed, labelOf, liveButtons } from './buttons.js';
import { findChoice, findNamedOption, isOfferedAgain, textOfChoice } from './choices.js';
import { Clock } from './clock.js';
import type { Recorder } from './recorder.js';
import { anchorOf, isSame, type Move, wordsOf } from './steps.js';
import { playUnseen } from './unseen.js';

/** Where to stop, once the moves are made. */
export type Goal =
  /** As this line is shown for the `nth` time. */
  | { kind: 'line'; id: string; nth: number }
  /** At the first line that is none of these, or at a wait. */
  | { kind: 'unread'; read: string[] }
  /** At a wait of the story's. */
  | { kind: 'wait' }
  /** With no story running, in this scene if one is named. */
  | { kind: 'scene'; name?: string }
  /** At an error or a warning, at a wait, or on the last line. */
  | { kind: 'finding' };

export interface Outcome {
  /** Why it has not come to its goal, as a clause. */
  misfit?: string;
  /** The options that it took at choices which are new, or much reworded. */
  guesses: string[];
}

/** In milliseconds of the core's time with nothing happening: after which a scene is taken to wait
 * for the player, and after which nothing more is expected of it. */
const QUIET = 1000;
const PATIENCE = 60_000;
/** Between two moves. */
const MOST_LINES = 20_000;

const GO_ON = 'go on';
const ARRIVED = 'arrived';
type Turn = typeof GO_ON | typeof ARRIVED | { misfit: string };

const quoted = (texts: string[]) => texts.map((text) => `“${text}”`).join(', ');

export class Replay {
  /** At so many choices that are new, it takes the first option. */
  mostGuesses = 3;

  readonly #manager: SceneManager;
  readonly #recorder: Recorder;
  readonly #clock: Clock;
  readonly #moves: Move[];
  readonly #goal: Goal;
  readonly #guesses: string[] = [];
  #made = 0;
  /** The ids of the lines since the game last waited for a move, and their number since any move. */
  #read: string[] = [];
  #lines = 0;
  /** The goal's line has been shown since the last move, with more to be made. */
  #hasPassedGoal = false;
  #isRevealed = false;
  #hasComplained = false;
  #hasEnded = false;
  #question: Question | undefined;
  #stirs = 0;
  #stirredAt = 0;
  #isAtRest = false;

  constructor(manager: SceneManager, recorder: Recorder, moves: Move[], goal: Goal) {
    this.#manager = manager;
    this.#recorder = recorder;
    this.#clock = new Clock(manager[link]);
    this.#moves = moves;
    this.#goal = goal;
  }

  /** `start` begins the game. It rejects only if no scene can be shown. */
  async run(start: () => Promise<void>): Promise<Outcome> {
    const manager = this.#manager;
    const show = playUnseen(manager, this.#goal.kind === 'finding');
    const stopSkipping = manager.on('story:node', () => this.#skip(true));
    const listeners = [...this.#listen(), stopSkipping];
    try {
      // What the project loaded before now is not known to the clock, and is here by the first scene.
      await new Promise<void>((resolve, reject) => {
        listeners.push(manager.on('switch', () => (this.#clock.hold(), resolve())));
        start().catch(reject);
      });
      let turn: Turn = GO_ON;
      while (turn === GO_ON && manager[link].alive) turn = await this.#turn();
      stopSkipping();
      turn = await this.#retreat(turn);
      await this.#dwell();
      return { misfit: typeof turn === 'object' ? turn.misfit : undefined, guesses: this.#guesses };
    } finally {
      for (const stop of listeners) stop();
      this.#clock.release();
      show();
    }
  }

  get #next(): Move | undefined {
    return this.#moves[this.#made];
  }

  #listen(): (() => void)[] {
    const manager = this.#manager;
    const stirring = ['line', 'reveal', 'clear', 'options', 'explore', 'ask', 'switch'] as const;
    return [
      ...stirring.map((event) => manager.on(event, () => this.#stir())),
      manager.on('line', ({ id, cause }) => {
        this.#isRevealed = this.#hasEnded = false;
        if (cause !== 'play') return;
        this.#read.push(id);
        this.#lines++;
      }),
      manager.on('reveal', ({ complete }) => (this.#isRevealed = complete)),
      manager.on('ask', (question) => (this.#question = question)),
      manager.on('end', () => (this.#hasEnded = true)),
      manager.on('error', () => (this.#hasComplained = true)),
      manager.on('warning', () => (this.#hasComplained = true)),
    ];
  }

  #stir(): void {
    this.#stirs++;
    this.#stirredAt = this.#clock.now;
    this.#isAtRest = false;
  }

  #isStillFor(time: number): boolean {
    return this.#isAtRest || this.#clock.now - this.#stirredAt >= time;
  }

  #isSwitching(): boolean {
    return !!this.#manager[link].query(Call.SwitchStep);
  }

  async #pass(): Promise<Turn> {
    const stirs = this.#stirs;
    this.#isAtRest = !(await this.#clock.pass(() => this.#stirs !== stirs));
    return GO_ON;
  }

  /** The core turns Skip off by itself, as at each choice. */
  #skip(on: boolean): void {
    const { dialogue } = this.#manager;
    if (dialogue.skip !== on) dialogue.skip = on;
  }

  /** Stays on the page in view until its scene has faded in. */
  async #dwell(): Promise<void> {
    this.#skip(false);
    while (this.#isSwitching() && !this.#isStillFor(PATIENCE)) await this.#pass();
  }

  async #turn(): Promise<Turn> {
    const { line, options, exploring, node } = this.#manager.dialogue;
    if (this.#question && !this.#question.signal.aborted) return this.#atQuestion(this.#question);
    if (options.length) return this.#atOptions(options);
    if (line && this.#isRevealed) return this.#atLine(line);
    if (exploring || !node) return this.#atWait();
    if (this.#isStillFor(PATIENCE))
      return { misfit: `the node '${node}' waits for something that a replay cannot give` };
    if (this.#manager.dialogue.skip) return this.#pass();
    this.#skip(true);
    this.#stir();
    return GO_ON;
  }

  /** Counts the next move as made. */
  #count(): Turn {
    const move = this.#moves[this.#made++];
    if (!move || !anchorOf(move)) this.#read = [];
    this.#lines = 0;
    this.#hasPassedGoal = this.#hasComplained = this.#hasEnded = false;
    this.#stir();
    return GO_ON;
  }

  #atQuestion(question: Question): Turn {
    const move = this.#next;
    if (!move && ['wait', 'unread'].includes(this.#goal.kind)) return ARRIVED;
    const isAnswer = move?.kind === 'answer';
    if (isAnswer) this.#count();
    this.#question = undefined;
    question.answer(String(isAnswer ? move.value : question.value));
    return GO_ON;
  }

  #isGoal({ id }: DialogueLine): boolean {
    const goal = this.#goal;
    if (goal.kind === 'unread') return !this.#next && !goal.read.includes(id);
    if (goal.kind === 'finding') return !this.#next && this.#hasComplained;
    return (
      goal.kind === 'line' &&
      id === goal.id &&
      this.#read.filter((it) => it === id).length >= goal.nth
    );
  }

  async #atLine(line: DialogueLine): Promise<Turn> {
    const move = this.#next;
    const isGoal = this.#isGoal(line);
    if (isGoal && !move) return ARRIVED;
    const at = move && anchorOf(move);
    const isDue =
      (move?.kind === 'named' && move.after === this.#lines) ||
      (at && isSame(at, wordsOf(line))) ||
      (isGoal && this.#moves.slice(this.#made).every(anchorOf)); // their lines have been reworded
    if (move && isDue) return (await this.#makeAside(move)) ? GO_ON : this.#lacks(move);
    if (this.#lines > MOST_LINES) return { misfit: 'the story goes round without end' };
    this.#hasPassedGoal ||= isGoal;
    this.#skip(true);
    this.#manager.dialogue.advance();
    return GO_ON;
  }

  #choose(index: number): Turn {
    this.#skip(true);
    this.#manager.dialogue.choose(index);
    return GO_ON;
  }

  async #atOptions(options: StoryOption[]): Promise<Turn> {
    const move = this.#next;
    if (!move && this.#goal.kind !== 'line') return ARRIVED;
    const found = move?.kind === 'choose' ? findChoice(move, options) : undefined;
    const index = found?.index ?? (move?.kind === 'named' ? findNamedOption(move, options) : -1);
    if (found?.isGuess) this.#guesses.push(wordsOf(options[index] as StoryOption).text);
    if (index >= 0) return (this.#count(), this.#choose(index));
    if (move && (await this.#makeAside(move))) return GO_ON;
    if (move?.kind === 'named' || (move?.kind === 'choose' && isOfferedAgain(move, options)))
      return this.#lacks(move);

    // Either a choice has been taken out since, or this one is new.
    const later = this.#moves.findIndex(
      (it, i) => i > this.#made && it.kind === 'choose' && isOfferedAgain(it, options),
    );
    if (later === this.#made + 1) return this.#count();
    const first = options.findIndex(({ enabled }) => enabled);
    const option = options[first];
    if (!option || this.#guesses.length >= this.mostGuesses) return this.#lacks(move);
    this.#guesses.push(wordsOf(option).text);
    return this.#choose(first);
  }

  /** The story is exploring, or none is running. */
  async #atWait(): Promise<Turn> {
    const move = this.#next;
    const isLast = this.#isStillFor(PATIENCE);
    if (!isLast && (this.#isSwitching() || this.#clock.isWaiting || !this.#isStillFor(QUIET)))
      return this.#pass();
    if (move ? await this.#makeAside(move) : this.#isGoalOfWait()) return move ? GO_ON : ARRIVED;
    return isLast ? this.#lacks(move) : this.#pass();
  }

  #isGoalOfWait(): boolean {
    const goal = this.#goal;
    const { current, dialogue } = this.#manager;
    if (goal.kind === 'scene') return !goal.name || goal.name === current?.name;
    if (goal.kind === 'finding') return true;
    return goal.kind !== 'line' && dialogue.exploring;
  }

  /** Makes any move but a choice. Resolves to false if it cannot be made here. */
  async #makeAside(move: Move): Promise<boolean> {
    if (move.kind === 'choose') return false;
    if (move.kind === 'answer' || move.kind === 'set') {
      this.#count(); // an answer whose question has gone is passed over
      const { variables } = this.#manager.dialogue;
      if (move.kind === 'set' && typeof variables.get(move.name) === typeof move.value)
        this.#recorder.set(move.name, move.value);
      return true;
    }
    await this.#dwell();
    const runtime = this.#manager[link];
    let object: SceneObject | undefined;
    if (move.kind === 'named') object = findNamed(runtime, move);
    else if (!move.inMenu) object = findButton(runtime, move.button);
    const button = move.kind === 'named' ? { ...move, label: move.text, twin: 0 } : move.button;
    const mayBeInMenu =
      move.kind === 'named' ? move.action && this.#manager.project.menu : move.inMenu;
    if (!object && !mayBeInMenu) return false;
    this.#count();
    if (object) object.element.click();
    else this.#recorder.pressInMenu(button).catch((error) => runtime.report(error as never));
    // Its actions may need files, and the page in view stays until they have run.
    do await this.#pass();
    while (this.#clock.isWaiting && this.#lines === 0 && !this.#isStillFor(PATIENCE));
    return true;
  }

  /** `move` is the one that cannot be made, if any is left. */
  #lacks(move?: Move): Turn {
    if (!move || move.kind === 'set' || move.kind === 'answer')
      return { misfit: 'your choices no longer lead here' };
    if (move.kind === 'choose')
      return { misfit: `the choice “${textOfChoice(move)}” is not offered` };
    if (move.kind === 'press') return { misfit: `there is no “${move.button.label}” to press` };
    const offered = [
      ...this.#manager.dialogue.options.filter((it) => it.enabled).map((it) => wordsOf(it).text),
      ...liveButtons(this.#manager[link]).map(labelOf),
    ];
    const instead = offered.length ? `only ${quoted(offered)}` : 'nothing';
    return {
      misfit: `step ${this.#made + 1} is “${move.text}”, but here the game offers ${instead}`,
    };
  }

  /** Goes back to a goal that has been read past: a line, or the last of an ending. */
  async #retreat(turn: Turn): Promise<Turn> {
    const { dialogue, project } = this.#manager;
    const goal = this.#goal;
    if (goal.kind === 'finding') {
      const isOver = project.end || !liveButtons(this.#manager[link]).length;
      const hasEnded = this.#hasEnded && !this.#hasComplained && !dialogue.node;
      if (turn === ARRIVED && hasEnded && isOver) await this.#back();
      return turn;
    }
    if (turn === ARRIVED || goal.kind !== 'line' || !this.#hasPassedGoal) return turn;
    this.#guesses.length = 0;
    while (await this.#back())
      if (dialogue.line?.id === goal.id && !dialogue.options.length) return ARRIVED;
    return turn;
  }

  async #back(): Promise<boolean> {
    let went: boolean | undefined;
    this.#stir();
    void this.#manager.dialogue.back().then(
      (result) => (went = result),
      () => (went = false),
    );
    while (went === undefined && !this.#isStillFor(PATIENCE)) await this.#pass();
    return !!went;
  }
}
