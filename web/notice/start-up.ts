// Starts a story for a player: it shows progress, says why a start failed, and tries again.
import { TOO_OLD } from '../browsers.js';
import type { ButaiError } from '../error.js';
import type { Notice, View } from './notice.js';
import { mayPass, outage } from './words.js';

const WORTH_TELLING = 500;
const UNUSUAL = 10_000;
const FIRST_RETRY = 1000;
const LAST_RETRY = 15_000;

export interface Attempt {
  /** Aborts when this try is given up. */
  signal: AbortSignal;
  /** Says how far it has come, from 0 to 1. From 1 on, the stage shows its own progress. */
  progress(share: number): void;
  /** A scene is showing, so the words of an earlier failure can go. */
  begun(): void;
}

interface StartUp {
  notice: Notice;
  /** Ends it all. */
  signal?: AbortSignal;
  run(attempt: Attempt): Promise<unknown>;
  /** Hears each new failure. It returns false to keep the notice away. */
  failed(error: unknown): boolean;
}

const isTooOld = (error: unknown) => (error as Error).message === TOO_OLD;

function wordsFor(error: unknown): View['words'] {
  if (isTooOld(error)) return 'This browser is too old for the story. Update it, or try another.';
  if (location.protocol === 'file:')
    return 'This story must be opened from a web address, and not as a file.';
  return mayPass((error as ButaiError).code) ? outage() : 'The story could not start.';
}

/** Returns a function that starts again. */
export function startUp({ notice, signal, run, failed }: StartUp): () => void {
  let abort = new AbortController();
  let delay = FIRST_RETRY;
  /** The last failure, whose words stay up while it is tried again. */
  let told: string | undefined;
  let wanted = true;

  function later(milliseconds: number, work: () => void) {
    const timer = setTimeout(work, milliseconds);
    abort.signal.addEventListener('abort', () => clearTimeout(timer));
    return timer;
  }

  function renew(): AbortSignal {
    abort.abort();
    return (abort = new AbortController()).signal;
  }

  function fail(error: unknown): void {
    if (told !== String(error)) wanted = failed(error);
    told = String(error);
    if (signal?.aborted) return;
    const view: View = { words: wordsFor(error), details: error };
    if (!isTooOld(error)) view.buttons = [['Try again', byHand]];
    if (wanted) notice.show(view);
    else notice.hide();
    addEventListener('online', attempt, { signal: renew() });
    if (view.words !== outage()) return;
    later(delay, attempt);
    delay = Math.min(2 * delay, LAST_RETRY);
  }

  function byHand(): void {
    told = undefined;
    notice.show({ words: 'Loading…', progress: 0 });
    attempt();
  }

  function attempt(): void {
    const own = renew();
    const view: View = { words: 'Loading…', progress: 0 };
    let shown = false;
    const show = (changes: Partial<View>) => {
      Object.assign(view, changes);
      if (view.progress === 1) clearTimeout(overdue);
      if (told) return;
      if (view.progress === 1) notice.hide();
      else if (shown) notice.show(view);
    };
    later(WORTH_TELLING, () => {
      shown = true;
      if (view.progress !== 1) show({});
    });
    const overdue = later(UNUSUAL, () => {
      show({
        words: 'Still loading. This is taking longer than usual.',
        buttons: [['Try again', byHand]],
      });
    });
    const begun = () => {
      if (told) notice.hide();
      told = undefined;
    };
    run({ signal: own, progress: (progress) => show({ progress }), begun }).catch(
      (error: unknown) => own.aborted || fail(error),
    );
  }

  signal?.addEventListener('abort', () => {
    abort.abort();
    notice.hide();
  });
  attempt();
  return byHand;
}
