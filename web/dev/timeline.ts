// Times each step of the last switch, by asking the core for it around the effects that it sends.
import type { SceneManager } from '../api/manager.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import type { Runtime } from '../runtime/runtime.js';
import { make, refill } from './dom.js';

/** By the bt_step of src/scene/switch.h. */
const STEPS = [
  '2 Fade out',
  '3, 4 Exit, remove',
  '5 Wait for files',
  '6 Add the scene',
  '6 Wait for fonts',
  '7 Fade in, mount',
  'Failed: fade back',
];
const LOADED_BY = 3;
const FADING_BACK = 6;

/** Whenever the step changes, at least one of these is sent. */
const SIGNS = [
  Effect.Lock,
  Effect.Curtain,
  Effect.Schedule,
  Effect.Scene,
  Effect.Script,
  Effect.Hook,
  Effect.Mount,
  Effect.Reveal,
  Effect.Resolve,
  Effect.Reject,
];

const MOST_FILES = 20;

interface Span {
  label: string;
  start: number;
  end: number;
}

interface Switch {
  id: number;
  title: string;
  /** When each step began. One that took no time began with the next. */
  starts: number[];
  end?: number;
}

function bar({ label, start, end }: Span, whole: Span, kind: string): HTMLElement {
  const percent = (time: number) => `${(100 * time) / Math.max(1, whole.end - whole.start)}%`;
  const fill = make('i');
  fill.style.left = percent(start - whole.start);
  fill.style.width = percent(Math.min(end, whole.end) - start);
  return make(
    'li',
    { className: kind, title: label },
    make('span', {}, label),
    make('span', 'track', fill),
    make('span', 'time', `${Math.round(end - start)} ms`),
  );
}

export class Timeline {
  readonly element = make('div', 'timeline');
  #last: Switch | undefined;
  #files: Span[] = [];

  constructor() {
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries())
        if (
          /^http/.test(name) &&
          !name.endsWith('/butai/events') &&
          startTime <= (this.#last?.end ?? Infinity)
        )
          this.#files.push({
            label: decodeURI(new URL(name).pathname.slice(1)),
            start: startTime,
            end: startTime + duration,
          });
    }).observe({ type: 'resource' });
  }

  follow(manager: SceneManager, runtime: Runtime): void {
    const handlers = runtime.handlers as Record<Effect, (...args: unknown[]) => void>;
    for (const code of SIGNS) {
      const handler = handlers[code];
      handlers[code] = (...args) => {
        if (code === Effect.Lock || code === Effect.Schedule || !this.#last?.end)
          this.#note(manager, runtime);
        // With no fade, turning back takes no time, and is over before it can be seen.
        if (code === Effect.Reject && args[0] === this.#last?.id) this.#reach(FADING_BACK);
        handler(...args);
      };
    }
    manager.on('switch', ({ from, to }) => {
      if (this.#last) this.#last.title = `${from ?? ''} → ${to}`;
    });
  }

  #note(manager: SceneManager, runtime: Runtime): void {
    const [id, step = 0] = (runtime.alive && runtime.query(Call.SwitchStep)) || [];
    if (id && id !== this.#last?.id) {
      this.#last = { id, title: `${manager.current?.name ?? ''} → …`, starts: [] };
      this.#files = [];
    }
    if (!this.#last) return;
    if (!id) this.#last.end ??= performance.now();
    else this.#reach(step);
  }

  #reach(step: number): void {
    const { starts = [], end = performance.now() } = this.#last ?? {};
    while (starts.length <= step) starts.push(end);
  }

  update(): void {
    const last = this.#last;
    if (!last) return refill(this.element, null, () => [make('p', 'empty', 'None yet.')]);
    const { starts, title, end = performance.now() } = last;
    const whole = { label: title, start: starts[0] ?? end, end };
    const failed = starts.length > FADING_BACK;
    const steps = starts
      .map((start, step) => ({ label: STEPS[step] ?? '', start, end: starts[step + 1] ?? end }))
      .filter((_, step) => !failed || !step || step === FADING_BACK);
    const files = this.#files.filter(
      ({ start }) => start >= whole.start - 1 && start < (starts[LOADED_BY] ?? end),
    );
    const load = {
      label: '1 Load',
      start: whole.start,
      end: Math.max(whole.start, ...files.map((file) => file.end)),
    };
    refill(this.element, [title, steps, files], () => [
      make('p', {}, title, make('span', 'time', `${Math.round(end - whole.start)} ms`)),
      make(
        'ol',
        {},
        bar(load, whole, 'load'),
        ...files.slice(0, MOST_FILES).map((file) => bar(file, whole, 'file')),
        ...steps.map((step) => bar(step, whole, 'step')),
      ),
    ]);
  }
}
