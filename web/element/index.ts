// <butai-stage src="story/project.json">. Importing this defines the element; on a server, nothing.
import { showsScenes, TOO_OLD } from '../browsers.js';
import { ButaiError, type ManagerEvents, SceneManager } from '../index.js';
import { firstScene } from '../load/first-scene.js';
import { errorsOf } from '../notice/errors.js';
import { type Attempt, startUp } from '../notice/start-up.js';
import { styleNotice } from '../notice/style.js';
import { createTranslatedNotice } from '../notice/translated.js';
import { mayPass } from '../notice/words.js';
import css from './element.css';

type Relayed = Exclude<keyof ManagerEvents, 'focus'>;

const RELAYED: Relayed[] = [
  ...(['progress', 'switch', 'warning', 'error'] as const),
  ...(['line', 'reveal', 'options', 'clear', 'ask', 'variable', 'end', 'locale'] as const),
  ...(['story:waiting', 'file:mended'] as const),
];

/** The manager's events, each with its value as `detail`. `ready` comes before the first scene. */
export type StageEvents = {
  [Name in Relayed]: CustomEvent<ManagerEvents[Name]>;
} & { ready: CustomEvent<SceneManager> };

const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** Plays the project that `src` names for as long as it is in the page. */
export class ButaiStage extends Base {
  /** @internal */
  static readonly observedAttributes = ['src'];

  /** Shows the element's own children, and once it has the mount's name, the story instead. */
  readonly #slot = document.createElement('slot');
  /** Outside the shadow root, so that the page's ::part() rules reach the interface. */
  readonly #mount = Object.assign(document.createElement('butai-mount'), { slot: 'story' });
  readonly #notice = createTranslatedNotice(
    (card) => this.shadowRoot?.append(card),
    () => this.closest('[lang]')?.getAttribute('lang') ?? 'en',
  );
  #manager: SceneManager | null = null;
  /** The project that is loading or playing, and what ends it. */
  #source = '';
  #abort: AbortController | undefined;
  /** It could not start, so setting the same `src` tries again. */
  #failed = false;
  #restart: (() => void) | undefined;
  /** The error of a story that did not compile, and whether the page let it through. */
  #broken: [message: string, allowed: boolean] | undefined;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    styleNotice(shadow, css);
    shadow.append(this.#slot);
    // A value set before the element was defined would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'src');
    if (early && Reflect.deleteProperty(this, 'src')) this.src = early.value as string;
    this.#queueUpdate();
  }

  /** The URL of project.json. A new one ends the game and begins another. */
  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(url: string) {
    this.setAttribute('src', url ?? '');
  }

  /** Null until `ready`, and once the element has left the page. */
  get manager(): SceneManager | null {
    return this.#manager;
  }

  declare addEventListener: (<Name extends keyof StageEvents>(
    type: Name,
    listener: (event: StageEvents[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  /** @internal */
  connectedCallback(): void {
    this.#queueUpdate();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#queueUpdate();
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.#queueUpdate();
  }

  /** A move is a removal and then an insertion, so look only once the caller has finished. */
  #queueUpdate(): void {
    queueMicrotask(() => {
      const source = this.isConnected ? this.src : '';
      if (source === this.#source && !this.#failed) return;
      this.#abort?.abort();
      this.#stop();
      if (!(this.#source = source)) return;
      this.#restart = startUp({
        notice: this.#notice,
        signal: (this.#abort = new AbortController()).signal,
        run: (attempt) => this.#play(attempt),
        failed: (error) =>
          this.#broken?.[0] === String(error) ? this.#broken[1] : this.#tell('error', error),
      });
    });
  }

  async #play({ signal, progress, begun }: Attempt): Promise<void> {
    try {
      this.#failed = false;
      this.#broken = undefined;
      if (!showsScenes()) throw new ButaiError('state', TOO_OLD);
      this.append(this.#mount);
      const manager = await SceneManager.create(this.#mount, {
        project: this.#source,
        signal,
        foresee(project) {
          progress(0.4);
          return firstScene(project);
        },
      });
      signal.throwIfAborted();
      this.#manager = manager;
      this.#slot.name = this.#mount.slot;
      manager.on('switch', begun);
      this.#notice.follow(manager);
      this.#relay(manager);
      progress(1);
      this.#tell('ready', manager);
      await manager.start();
    } catch (error) {
      if (signal.aborted) return;
      this.#manager?.destroy();
      this.#stop();
      this.#failed = true;
      throw error;
    }
  }

  /** The page hears every error, and the player those that stop the game or are the network's. */
  #relay(manager: SceneManager): void {
    const showError = errorsOf(manager, this.#notice, () => this.#restart?.());
    for (const name of RELAYED)
      manager.on(name, (detail: unknown) => {
        const error = detail as ButaiError;
        const allowed = this.#tell(name, detail);
        if (name !== 'error') return;
        if (error.diagnostics) this.#broken = [String(error), allowed];
        if (allowed && (mayPass(error.code) || error.diagnostics)) showError(error);
      });
  }

  #stop(): void {
    this.#manager = null;
    this.#mount.remove();
    this.#slot.name = '';
  }

  /** Events do not bubble, as an image's do not: `error` would reach the window's own handlers.
   * Returns false if the page has prevented the default. */
  #tell(name: string, detail: unknown): boolean {
    const log = name === 'error' ? console.error : name === 'warning' && console.warn;
    const allowed = this.dispatchEvent(new CustomEvent(name, { detail, cancelable: !!log }));
    if (allowed && log) log(detail);
    return allowed;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'butai-stage': ButaiStage;
  }
}

if (globalThis.customElements && !customElements.get('butai-stage'))
  customElements.define('butai-stage', ButaiStage);
