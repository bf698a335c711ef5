// The core's clock. A replay holds it, and moves it on whenever the core waits for time alone, so
// that no fade or Wait is sat through and no file misses its deadline.
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { Runtime } from '../runtime/runtime.js';
import { beforeCall, beforeEffect } from './tap.js';

/** In milliseconds of the core's time: the longest leap, and the length of a frame. */
const LEAP = 250;
const FRAME = 50;
/** In real milliseconds: how long the author's code has to finish before each leap, and a file. */
const FOR_CODE = 16;
const FOR_FILES = 1000;

export class Clock {
  readonly #runtime: Runtime;
  /** The handles of the files and fonts that are on their way, and of the code that is running. */
  readonly #files = new Set<number>();
  readonly #code = new Set<number>();
  #held: number | undefined;
  #ahead = 0;
  #wake = Infinity;
  #framing = false;
  #arrived: (() => void) | undefined;

  constructor(runtime: Runtime) {
    const { wasm } = (this.#runtime = runtime);
    const { entry, exports } = wasm;
    wasm.entry = (code, now, ...sizes) => entry(code, this.#at(now), ...sizes);
    const frame = (now: number) => exports.frame(this.#at(now));
    Object.assign(wasm, { exports: { ...exports, frame } });
    beforeEffect(runtime, Effect.Schedule, (delay, frames) => {
      this.#wake = delay < 0 ? Infinity : this.now + delay;
      this.#framing = frames;
    });

    const end = (id: number) => {
      if (this.#files.delete(id) || this.#code.delete(id)) this.#arrived?.();
    };
    for (const effect of [Effect.Fetch, Effect.FetchWords, Effect.AwaitFonts] as const)
      beforeEffect(runtime, effect, (...[id]) => void this.#files.add(id));
    beforeEffect(runtime, Effect.Act, (id) => void this.#code.add(id));
    beforeCall(runtime, Call.Await, ([id, , waits]) => (waits ? this.#code.add(id) : end(id)));
    for (const call of [Call.Loaded, Call.FontsReady, Call.Settle] as const)
      beforeCall(runtime, call, ([id]) => end(id));
    for (const effect of [Effect.Unload, Effect.Forget] as const)
      beforeEffect(runtime, effect, end);
  }

  get now(): number {
    return this.#at(performance.now());
  }

  /** Whether a file, or the author's code, has yet to answer. */
  get isWaiting(): boolean {
    return this.#files.size + this.#code.size > 0;
  }

  /** Does nothing if it is held. */
  hold(): void {
    this.#held = this.now;
  }

  release(): void {
    const { now } = this;
    this.#ahead = now - performance.now();
    this.#held = undefined;
    const delay = this.#wake === Infinity ? -1 : Math.max(0, this.#wake - now);
    if (this.#runtime.alive) this.#runtime.handlers[Effect.Schedule]?.(delay, this.#framing);
  }

  /** Lets the next thing happen, and leaps only if nothing `hasHappened` without that. Resolves to
   * false if the core waits for nothing but the player. */
  async pass(hasHappened: () => boolean): Promise<boolean> {
    await Promise.resolve(); // the core moves on in a microtask
    if (hasHappened()) return true;
    if (this.isWaiting && (await this.#arrival(this.#files.size ? FOR_FILES : FOR_CODE)))
      return true;
    if (this.#isAtRest()) await this.#arrival(0);
    if (hasHappened()) return true;
    if (this.#isAtRest() || !this.#runtime.alive) return false;
    const leap = Math.min(this.#wake - this.now, this.#framing ? FRAME : LEAP);
    // The core may want a time that is later by less than a number can tell.
    this.#held = this.now + Math.max(leap, 1);
    if (this.#framing) this.#runtime.wasm.exports.frame(0);
    this.#runtime.tell(Call.Tick);
    return true;
  }

  #isAtRest(): boolean {
    return !this.isWaiting && !this.#framing && this.#wake === Infinity;
  }

  #at(real: number): number {
    return this.#held ?? real + this.#ahead;
  }

  /** Resolves to false if nothing has come in so many milliseconds. */
  #arrival(patience: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, patience, false);
      this.#arrived = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }
}
