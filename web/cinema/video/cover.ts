// The video of the action Video. Like the dialogue box it lies unscaled over the stage, so that its
// captions and its buttons keep their size on a phone.
import { focus, part } from '../../dialogue/parts.js';
import { ButaiError } from '../../error.js';
import { Call } from '../../generated/calls.js';
import { Effect } from '../../generated/effects.js';
import type { Word } from '../../menu/words.js';
import { builtInWord } from '../../words/fetch.js';
import type { CinemaKit } from '../link.js';
import css from './cover.css';
import type { Frame } from './element.js';
import type { VideoPeer } from './load.js';
import { Projector } from './projector.js';

interface Terms {
  /** A press before this time was meant for what came before the video. */
  deafUntil: number;
  patience: number;
  hasMenu: boolean;
}

/** How often a video is looked at, to see that it moves. */
const LOOK = 250;
/** How long it may be stuck before the player is told. */
const WORTH_TELLING = 750;

function paintWhole(context: CanvasRenderingContext2D, frame: Frame): void {
  const { width, height } = context.canvas;
  const scale = Math.min(width / frame.width, height / frame.height);
  const [wide, high] = [frame.width * scale, frame.height * scale];
  context.save();
  context.resetTransform();
  context.fillStyle = '#000';
  context.fillRect(0, 0, width, height);
  context.drawImage(frame, (width - wide) / 2, (height - high) / 2, wide, high);
  context.restore();
}

/** Calls `tell` with how long the video has stood still while it should have been playing. */
function watchForStall(projector: Projector, signal: AbortSignal, tell: (stuck: number) => void) {
  let position = 0;
  let stuck = 0;
  const timer = setInterval(() => {
    const { video, film, refusal } = projector;
    const hasMoved = video.currentTime > position;
    position = Math.max(position, video.currentTime);
    stuck = hasMoved || !film.playing || refusal === 'playing' ? 0 : stuck + LOOK;
    tell(stuck);
  }, LOOK);
  signal.addEventListener('abort', () => clearInterval(timer));
}

class Cover {
  readonly projector: Projector;
  readonly #kit: CinemaKit;
  readonly #id: number;
  readonly #terms: Terms;
  readonly #life = new AbortController();
  readonly #root = part('div', 'video', undefined, { role: 'group' });
  readonly #captions = part('div', 'video-captions', this.#root, { dir: 'auto' });
  readonly #bar = part('div', 'video-bar', this.#root);
  readonly #status = part('div', 'video-status', this.#bar, { role: 'status' });
  readonly #offer = part('button', 'video-button video-offer', this.#bar, { hidden: true });
  readonly #menu = part('button', 'video-button video-menu', this.#bar);
  readonly #skip = part('button', 'video-button video-skip', this.#bar);

  constructor(kit: CinemaKit, id: number, file: VideoPeer, terms: Terms) {
    const { letterbox, shadow } = kit.stage;
    const { signal } = this.#life;
    this.#kit = kit;
    this.#id = id;
    this.#terms = terms;
    this.projector = new Projector(file, {
      show: (frame) => {
        this.#root.querySelector(':scope>:is(video,canvas)')?.remove();
        this.#root.prepend(frame);
      },
      fail: (error) => this.#end(error),
      end: () => this.#end(),
      follow: () => this.#label(),
      caption: (cues) => this.#caption(cues),
    });
    watchForStall(this.projector, signal, (stuck) => this.#onStall(file.path, stuck));
    this.#menu.hidden = !terms.hasMenu;
    this.#root.addEventListener('click', (event) => this.#onClick(event), { signal });
    letterbox.addEventListener('keydown', (event) => this.#onKey(event), { signal, capture: true });

    const menu = letterbox.querySelector(':scope>dialog');
    if (shadow.activeElement && !menu) focus(letterbox);
    letterbox.insertBefore(this.#root, menu);
    letterbox.classList.add('covered');
    kit.stage.paintCover = (context) => paintWhole(context, this.projector.frame);
    this.#offerFocus();
  }

  close(): void {
    const { stage } = this.#kit;
    if (this.#root.contains(stage.shadow.activeElement)) focus(stage.letterbox);
    this.#life.abort();
    this.projector.release();
    this.#root.remove();
    stage.letterbox.classList.remove('covered');
    stage.paintCover = undefined;
  }

  /** As the dialogue box does: keys are the page's, unless the stage is all that it shows. */
  #offerFocus(): void {
    const { letterbox } = this.#kit.stage;
    const isFree = document.activeElement === document.body && document.hasFocus();
    if (isFree && letterbox.clientHeight >= document.documentElement.scrollHeight) focus(letterbox);
  }

  #end(error?: ButaiError): void {
    void this.#kit.runtime.settle(this.#id, 'Video', () => error && Promise.reject(error));
  }

  #word(word: Word): string {
    const { runtime, stage } = this.#kit;
    return runtime.language?.word(word) ?? builtInWord(stage.letterbox.lang, word);
  }

  #label(): void {
    const { refusal } = this.projector;
    if (!refusal && this.#kit.stage.shadow.activeElement === this.#offer)
      focus(this.#kit.stage.letterbox);
    this.#root.ariaLabel = this.#word('Video');
    this.#offer.hidden = !refusal;
    this.#offer.textContent = this.#word(refusal === 'playing' ? 'Play video' : 'Turn sound on');
    this.#menu.textContent = this.#word('Menu');
    this.#skip.textContent = this.#word('Skip video');
  }

  #caption(cues: VTTCue[]): void {
    this.#captions.replaceChildren();
    for (const cue of cues) part('p', 'video-caption', this.#captions).append(cue.getCueAsHTML());
  }

  #onStall(path: string, stuck: number): void {
    const words = stuck < WORTH_TELLING ? '' : this.#word('Loading…');
    if (this.#status.textContent !== words) this.#status.textContent = words;
    if (stuck < Math.max(this.#terms.patience, WORTH_TELLING)) return;
    const message = `${path}: it stopped arriving; check the connection, or raise loadTimeout`;
    this.#end(new ButaiError('timeout', message));
  }

  /** While the browser holds something back, a press on the picture asks for that, and skips nothing. */
  #onClick(event: MouseEvent): void {
    const { target, detail, timeStamp } = event;
    event.preventDefault();
    if (this.projector.refusal && target !== this.#skip && target !== this.#menu)
      return this.projector.askAgain();
    if (timeStamp < this.#terms.deafUntil) return;
    if (target === this.#menu) this.#ask(this.#kit.runtime.request(Call.Perform, ['[Menu]']));
    else if (target === this.#skip || detail < 2) this.#end();
  }

  #onKey(event: KeyboardEvent): void {
    const { key, repeat, timeStamp, ctrlKey, altKey, metaKey } = event;
    const { hasMenu, deafUntil } = this.#terms;
    const target = event.composedPath()[0] as Element;
    if (ctrlKey || altKey || metaKey || target.closest('dialog')) return;
    const presses = key === ' ' || key === 'Enter';
    const skips = presses ? !target.closest('button,summary') : key === 'Escape' && !hasMenu;
    const goesBack = key === 'PageUp' && hasMenu;
    if (skips || goesBack) event.preventDefault();
    if (goesBack) this.#ask(this.#kit.runtime.request(Call.Turn, [false]));
    else if (skips && !repeat && timeStamp >= deafUntil) this.#end();
  }

  #ask(request: Promise<unknown>): void {
    const { runtime } = this.#kit;
    request.catch((error: ButaiError) => error.code === 'state' || runtime.report(error));
  }
}

export function showCovers(kit: CinemaKit, projectors: Map<number, Projector>): void {
  const { runtime, stage, sheet } = kit;
  runtime.handle({
    [Effect.Screen]: (id, fileId, grace, patience, hasMenu) => {
      const file = runtime.peer<VideoPeer>(fileId);
      if (!file) return;
      const sheets = stage.shadow.adoptedStyleSheets;
      if (!sheets.includes(sheet(css))) sheets.push(sheet(css));
      const deafUntil = performance.now() + grace;
      const cover = new Cover(kit, id, file, { deafUntil, patience, hasMenu });
      projectors.set(id, cover.projector);
      runtime.keep(id, {
        forget() {
          projectors.delete(id);
          cover.close();
        },
      });
    },
  });
}
