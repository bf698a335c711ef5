// The manager's own DOM: the letterbox, the curtain, and the lock on input.
import type { MarkupFunction } from '../dialogue/types.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { sheetOf } from '../load/media.js';
import type { ScenePeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import type { StoryLine } from '../story/types.js';
import { element, likeness, sheet } from './dom.js';
import { createFrame, fitFrames, removeFrame, sizeFrame } from './frame.js';
import css from './stage.css';
import type { PlayedTransition } from './transitions.js';

const INPUT = 'pointerdown pointerup mousedown mouseup touchstart touchend click dblclick keydown';

/** The core's name for no colour. */
const CLEAR = '#0000';

function part(name: string, parent?: ParentNode): HTMLElement {
  return Object.assign(element('div', parent), { className: name });
}

export class Stage {
  readonly transitions = new Map<string, PlayedTransition>();
  readonly markups = new Map<string, MarkupFunction>();
  /** Fills the host element, unscaled. It takes the keyboard's focus. */
  readonly letterbox = part('letterbox');
  /** The size of the story, scaled to fit: the current scene, then those attached to the stage. */
  readonly box = part('box', this.letterbox);
  readonly shadow: ShadowRoot;
  size: [width: number, height: number] = [0, 0];
  /** What lies behind every scene. */
  color = '';
  locked = false;
  /** The story waits for a file, so a lock lets the player reach all but the scenes. */
  waiting = false;
  /** Paints the video that covers the stage, while one does. A lock lets the player reach it. */
  paintCover?: (context: CanvasRenderingContext2D) => void;
  /** The scenes' buttons at a size to be touched, while there are any under the picture. */
  buttons?: HTMLElement;
  /** Has the dialogue's interface, if there is one, share out the stage's height again. */
  refit?: () => void;
  /** Adds ruby, links and the like to a line that has been typeset, once the cinema is here. */
  declare dress?: (line: HTMLElement, markup: StoryLine['markup'], project: URL) => void;

  readonly #curtain = part('curtain', this.letterbox);
  readonly #progress = part('progress');
  /** A switch has begun since the last single click, so the rest of a double one is stray. */
  #switched = false;
  #fade: Animation | undefined;
  #frozen: HTMLElement | undefined;
  #animations: Animation[] = [];

  constructor(runtime: Runtime, host: Element) {
    const frame = createFrame(this.letterbox, true);
    this.shadow = frame.shadowRoot as ShadowRoot;
    this.letterbox.tabIndex = -1;
    Object.assign(this.#progress, { role: 'progressbar', ariaLabel: 'Loading' });
    runtime.signal.addEventListener('abort', () => removeFrame(frame));
    this.#guardInput(runtime);
    this.#watchPage(runtime);

    runtime.handle({
      [Effect.Stage]: (width, height, color, styleId) => {
        this.size = [width, height];
        this.letterbox.style.setProperty('--behind', (this.color = color));
        this.letterbox.classList.toggle('clear', color === CLEAR);
        this.shadow.adoptedStyleSheets.push(
          sheet(css),
          ...(styleId ? [sheetOf(runtime, styleId)] : []),
        );
        sizeFrame(frame, this.box, width, height);
        host.append(frame);
        fitFrames();
      },
      [Effect.Lock]: (locked) => {
        this.letterbox.classList.toggle('locked', (this.locked = locked));
        this.#switched ||= locked;
        // A focused button is about to go, and the keyboard should stay with the stage.
        if (locked && this.box.matches(':focus-within'))
          this.letterbox.focus({ preventScroll: true });
      },
      [Effect.Curtain]: (background, from, to, duration) => {
        // No curtain can hide a scene and show the page, so there the scene itself fades.
        const isClear = background === CLEAR;
        const [fading, opacity] = isClear
          ? [this.box, [1 - from, 1 - to]]
          : [this.#curtain, [from, to]];
        this.#fade?.cancel();
        Object.assign(this.#curtain.style, {
          background,
          opacity: to,
          pointerEvents: to && !isClear ? 'auto' : '',
        });
        this.box.style.opacity = isClear && to ? `${1 - to}` : '';
        this.#fade = duration ? fading.animate({ opacity }, duration) : undefined;
      },
      [Effect.Busy]: (progress) => {
        if (progress < 0) return this.#progress.remove();
        this.#progress.ariaValueNow = String(Math.round(progress * 100));
        this.#progress.style.setProperty('--progress', `${4 + progress * 96}%`);
        if (!this.#progress.isConnected) this.letterbox.append(this.#progress);
      },
      [Effect.Freeze]: (sceneId) => {
        const frame = runtime.peer<ScenePeer>(sceneId)?.frame;
        this.#thaw();
        if (!frame) return;
        this.#frozen = Object.assign(likeness(frame), { className: 'frozen', inert: true });
        this.box.prepend(this.#frozen);
        this.#animations = [frame.animate({ opacity: 0 }, { fill: 'both' })];
      },
      [Effect.Transition]: (sceneId, name, duration) => {
        const [old, now] = [this.#frozen, runtime.peer<ScenePeer>(sceneId)?.frame];
        if (!name || !old || !now) return this.#thaw();
        const { from, to, easing, play } = this.transitions.get(name) ?? {};
        const timing = { duration, easing, fill: 'both' } as const;
        this.#animations.pop()?.cancel();
        runtime.guard(`the transition '${name}'`, () => {
          this.#animations = play?.(old, now, duration) ?? [
            old.animate(from ?? (this.color === CLEAR ? { opacity: 0 } : null), timing),
            now.animate(to ?? null, timing),
          ];
        });
      },
    });
  }

  /** Puts the current scene over the frozen picture, and under the attached scenes. */
  placeCurrent(frame: HTMLElement): void {
    frame.className = 'current';
    if (this.#frozen) this.#frozen.after(frame);
    else this.box.prepend(frame);
  }

  #thaw(): void {
    this.#frozen?.remove();
    this.#frozen = undefined;
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }

  #guardInput(runtime: Runtime): void {
    const guard = (event: Event) => {
      const { type, detail } = event as UIEvent;
      const repeat = detail > 1;
      if (type === 'pointerdown' || type === 'keydown') runtime.tell(Call.Poke);
      if (type === 'mousedown' && !repeat) this.#switched = false;
      if ((this.waiting || this.paintCover) && !event.composedPath().includes(this.box)) return;
      if (!this.locked && !(this.#switched && repeat)) return;
      event.stopImmediatePropagation();
      if (type === 'click') event.preventDefault();
    };
    for (const type of INPUT.split(' '))
      this.letterbox.addEventListener(type, guard, {
        capture: true,
        passive: type !== 'click',
        signal: runtime.signal,
      });
  }

  #watchPage(runtime: Runtime): void {
    const { signal } = runtime;
    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    const tell = () => runtime.tell(Call.Surroundings, document.hidden, motion.matches);
    document.addEventListener('visibilitychange', tell, { signal });
    motion.addEventListener('change', tell, { signal });
    for (const type of ['focus', 'blur'])
      addEventListener(type, () => runtime.emit(0, 'focus', [type === 'focus']), { signal });
    tell();
  }
}
