// The pump: it makes calls into the core, and performs what the core then asks for.
import { ButaiError } from '../error.js';
import { Call, type Calls } from '../generated/calls.js';
import { Cause } from '../generated/causes.js';
import { Effect, type Effects } from '../generated/effects.js';
import { Code, codeNames } from '../generated/errors.js';
import type { Hook } from '../generated/hooks.js';
import type { Key } from '../generated/keys.js';
import { type Fault, fromFault } from '../wasm/fault.js';
import type { Instance } from '../wasm/instance.js';

/** What src/wasm/stage.c exports. */
export interface StageExports {
  depth(): number;
  pull(floor: number): number;
  frame(now: number): void;
  roster(hook: Hook): number;
  get(id: number, key: Key): number;
  set(id: number, key: Key, value: number): number;
}

/** What the glue keeps for one of the core's handles, until the core says to forget it. */
export interface Peer {
  forget?(): void;
}

export interface Pending extends Peer {
  promise: Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
  /** Turns the core's value into the user's. */
  convert?(value: never): unknown;
  /** A wait or a tween, which stays pending when it is cancelled. */
  endless?: boolean;
}

export interface ListenerPeer extends Peer {
  listener: (...args: never[]) => unknown;
}

export type Handlers = Partial<Effects>;
type Args<Code extends Call> = Parameters<Calls[Code]>;
type Reply<Code extends Call> = ReturnType<Calls[Code]>;

const AT_REST = -1;
/** Hooks that call each other deeper than this would overflow the stack inside the core. */
const MAX_NESTING = 200;
/** How many of the last things that were thrown are kept, to be the `cause` of an error. */
const MOST_THROWN = 64;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const describe = (thrown: unknown): string =>
  thrown instanceof Object && !(thrown instanceof Error) ? 'an object' : String(thrown);

export const destroyed = (): ButaiError =>
  new ButaiError('state', 'the manager has been destroyed; create a new one');

export class Runtime {
  readonly peers = new Map<number, Peer>();
  readonly handlers: Handlers = {};
  /** Aborts when the manager is destroyed. */
  readonly signal: AbortSignal;
  /** A frame's hooks are running, so the page is brought up to date after them, all at once. */
  batching = false;
  /** The player's words for a text of the project's, and for one of Butai's. butai-dialogue.js sets it. */
  declare language?: {
    locale(): string;
    text(source: string): string;
    word(english: string): string;
  };

  readonly #abort = new AbortController();
  readonly #thrown = new Map<number, unknown>();
  #lastThrown: number = Cause.Thrown;
  #alive = true;
  #nesting = 0;
  #restQueued = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #framing = false;
  #frame = 0;

  constructor(readonly wasm: Instance<StageExports>) {
    this.signal = this.#abort.signal;
    wasm.errorOf = (fault) => this.#error(fault);
    this.handle({
      [Effect.Forget]: (id) => {
        const peer = this.peers.get(id);
        this.peers.delete(id);
        peer?.forget?.();
      },
      [Effect.Resolve]: (id, value) => this.peer<Pending>(id)?.resolve(value),
      [Effect.Reject]: (id, fault) => this.peer<Pending>(id)?.reject(this.#error(fault)),
      [Effect.Event]: (name, value) => this.emit(0, name, [value]),
      [Effect.Report]: (event, fault) => this.report(this.#error(fault), event),
      [Effect.StoryReport]: (event, fault) => this.report(this.#error(fault), event),
      [Effect.Schedule]: (delay, frames) => {
        clearTimeout(this.#timer);
        if (delay >= 0)
          this.#timer = setTimeout(this.#tick, Math.min(Math.ceil(delay), LONGEST_TIMEOUT));
        this.#framing = frames;
        this.#requestFrame();
      },
    });
  }

  get alive(): boolean {
    return this.#alive;
  }

  handle(handlers: Handlers): void {
    Object.assign(this.handlers, handlers);
  }

  peer<Kind extends Peer>(id: number): Kind | undefined {
    return this.peers.get(id) as Kind | undefined;
  }

  keep<Kind extends Peer>(id: number, peer: Kind): Kind {
    if (id) this.peers.set(id, peer);
    return peer;
  }

  /** A call that changes nothing that the page shows. */
  query<Code extends Call>(code: Code, ...args: Args<Code>): Reply<Code> {
    return this.#send(code, args) as Reply<Code>;
  }

  /** A call whose effects and hooks have run by the time that it returns. */
  call<Code extends Call>(code: Code, ...args: Args<Code>): Reply<Code> {
    return this.callThen(code, args, (reply) => reply);
  }

  /** The same, with a function that sees the reply before any effect or hook. */
  callThen<Code extends Call, Result>(
    code: Code,
    args: Args<Code>,
    then: (reply: Reply<Code>) => Result,
    bytes?: Uint8Array,
  ): Result {
    if (!this.#alive) throw destroyed();
    if (this.#nesting > MAX_NESTING)
      throw new ButaiError(
        'limit',
        'hooks are calling each other without end; let one of them stop',
      );
    const floor = this.#depth();
    const result = then(this.#send(code, args, bytes) as Reply<Code>);
    this.#drain(floor);
    this.#queueRest();
    return result;
  }

  /** A call that reports something, which nobody needs to hear once the manager is gone. */
  tell<Code extends Call>(code: Code, ...args: Args<Code>): void {
    if (this.#alive) this.call(code, ...args);
  }

  /** A call that replies with a request. `extra` is kept on the request's peer. */
  request<Result, Code extends Call>(
    code: Code,
    args: Args<Code>,
    extra?: object,
  ): Promise<Result> {
    try {
      return this.callThen(code, args, (id) => this.promise(id as number, extra));
    } catch (error) {
      return Promise.reject(error as Error);
    }
  }

  /** The promise of a handle that the core will settle. Identical requests share one, and 0 stands
   * for work that is done already. */
  promise<Result>(id: number, extra?: object): Promise<Result> {
    if (!id) return Promise.resolve(undefined as Result);
    const known = this.peer<Pending>(id);
    if (known) return known.promise as Promise<Result>;
    const pending = this.keep(id, { ...extra } as Pending);
    const promise = new Promise<Result>((resolve, reject) => {
      pending.resolve = (value) => resolve((pending.convert?.(value as never) ?? value) as Result);
      pending.reject = (error) => {
        // Nobody is at fault when work is cancelled, so that is no unhandled rejection.
        if (error instanceof ButaiError && error.code === 'state') promise.catch(() => undefined);
        reject(error as Error);
      };
    });
    return (pending.promise = promise);
  }

  /** Gives the number under which the core can name what was thrown, as an error's cause. */
  remember(thrown: unknown): number {
    this.#thrown.set(++this.#lastThrown, thrown);
    this.#thrown.delete(this.#lastThrown - MOST_THROWN);
    return this.#lastThrown;
  }

  /** Ends a question of the core's with what `work` gives, or throws. `what` begins the message. */
  async settle(id: number, what: string, work: () => unknown): Promise<void> {
    try {
      this.tell(Call.Settle, id, await work());
    } catch (cause) {
      const [code, message] =
        cause instanceof ButaiError
          ? [codeNames.indexOf(cause.code), `${what}: ${cause.message}`]
          : [Code.Script, `the action ${what} threw ${describe(cause)}`];
      this.tell(Call.Settle, id, null, code, message, this.remember(cause));
    }
  }

  /** Brings the page up to date after a change that went straight to the core. */
  flush(): void {
    this.#drain(this.#depth());
    this.#queueRest();
  }

  /** Calls the listeners of the manager (0) or of a scene. Returns whether there were any. */
  emit(ownerId: number, event: string, args: unknown[]): boolean {
    const ids = this.#alive ? this.query(Call.Listeners, ownerId, event) : [];
    for (const id of ids)
      this.guard(
        `a listener of '${event}'`,
        () => this.peer<ListenerPeer>(id)?.listener(...(args as never[])),
        event === 'error',
      );
    return ids.length > 0;
  }

  /** Runs the user's code, and reports it if it throws or rejects. */
  guard(what: string, run: () => unknown, toConsole = false): Promise<unknown> | undefined {
    const fail = (cause: unknown) => {
      const error = new ButaiError('script', `${what} threw ${describe(cause)}`, { cause });
      if (toConsole) console.error(error);
      else this.report(error);
    };
    try {
      const result = run();
      if (result instanceof Promise) return result.catch(fail);
    } catch (cause) {
      fail(cause);
    }
    return undefined;
  }

  report(error: ButaiError, event: 'error' | 'warning' = 'error'): void {
    if (!this.emit(0, event, [error])) console[event === 'error' ? 'error' : 'warn'](error);
  }

  rejectAll(error: ButaiError): void {
    for (const peer of this.peers.values() as Iterable<Partial<Pending>>)
      if (!peer.endless) peer.reject?.(error);
  }

  /** Lets go of everything, and rejects what is pending. Runs no hook. */
  stop(error: ButaiError): void {
    if (!this.#alive) return;
    this.#alive = this.#framing = false;
    clearTimeout(this.#timer);
    this.#requestFrame();
    this.rejectAll(error);
    for (const peer of this.peers.values()) peer.forget?.();
    this.peers.clear();
    this.#abort.abort();
  }

  #error(fault: Fault): ButaiError {
    const cause = fault[5];
    const error = fromFault(fault, this.#thrown.get(cause));
    if (cause === Cause.Diagnostics) error.diagnostics = this.query(Call.Diagnostics);
    return error;
  }

  #send(code: Call, args: unknown[], bytes?: Uint8Array): unknown {
    try {
      return this.wasm.call(code, args, bytes, performance.now());
    } catch (error) {
      throw error instanceof ButaiError ? error : this.#crash(error);
    }
  }

  #depth(): number {
    try {
      return this.wasm.exports.depth();
    } catch (cause) {
      throw this.#crash(cause);
    }
  }

  /** After a trap the core's memory cannot be trusted, not even for its list of listeners. */
  #crash(cause: unknown): ButaiError {
    const error = new ButaiError(
      'state',
      `the core has stopped (${describe(cause)}); reload the page`,
      { cause },
    );
    const listeners = [...this.peers.values()].filter((peer) => 'hearsErrors' in peer);
    if (!this.#alive) return error;
    this.stop(error);
    if (!listeners.length) console.error(error);
    for (const peer of listeners as Peer[] as ListenerPeer[])
      this.guard('a listener', () => peer.listener(error as never), true);
    return error;
  }

  #drain(floor: number): void {
    const { wasm } = this;
    const { args } = wasm;
    const handlers = this.handlers as Record<number, (...args: unknown[]) => void>;
    this.#nesting++;
    try {
      for (let message; this.#alive && (message = wasm.exports.pull(floor));)
        handlers[wasm.read(message)]?.(
          args[0],
          args[1],
          args[2],
          args[3],
          args[4],
          args[5],
          args[6],
        );
    } catch (cause) {
      this.#crash(cause);
    }
    this.#nesting--;
  }

  #queueRest(): void {
    if (this.#restQueued) return;
    this.#restQueued = true;
    queueMicrotask(this.#rest);
  }

  /** Lets the core move on. It runs with none of the user's code on the stack. */
  readonly #rest = () => {
    this.#restQueued = true;
    this.#drain(AT_REST);
    this.#restQueued = false;
  };

  readonly #tick = () => this.tell(Call.Tick);

  #requestFrame(): void {
    if (this.#framing) {
      this.#frame ||= requestAnimationFrame(this.#onFrame);
    } else if (this.#frame) {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    }
  }

  readonly #onFrame = (now: number) => {
    this.#frame = 0;
    try {
      this.wasm.exports.frame(now);
    } catch (cause) {
      this.#crash(cause);
    }
    this.#rest();
    this.#requestFrame();
  };
}
