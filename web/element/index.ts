// <butai-stage src="story/project.json">. Importing this defines the element; on a server, nothing.
import { type ManagerEvents, SceneManager } from '../index.js';
import { firstScene } from '../load/first-scene.js';
import css from './element.css';

type Relayed = Exclude<keyof ManagerEvents, 'focus'>;

const RELAYED: Relayed[] = [
  ...(['progress', 'switch', 'warning', 'error'] as const),
  ...(['line', 'reveal', 'options', 'clear', 'ask', 'variable', 'end', 'locale'] as const),
];

/** The manager's events, each with its value as `detail`. `ready` comes before the first scene. */
export type StageEvents = {
  [Name in Relayed]: CustomEvent<ManagerEvents[Name]>;
} & { ready: CustomEvent<SceneManager> };

const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;
let sheet: CSSStyleSheet | undefined;

/** Plays the project that `src` names for as long as it is in the page. */
export class ButaiStage extends Base {
  /** @internal */
  static readonly observedAttributes = ['src'];

  /** Shows the element's own children, and once it has the mount's name, the story instead. */
  readonly #slot = document.createElement('slot');
  /** Outside the shadow root, so that the page's ::part() rules reach the interface. */
  readonly #mount = Object.assign(document.createElement('butai-mount'), { slot: 'story' });
  #manager: SceneManager | null = null;
  /** The project that is loading or playing, and what ends it. */
  #source = '';
  #abort: AbortController | undefined;

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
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
      if (source === this.#source) return;
      this.#stop();
      if ((this.#source = source)) void this.#play((this.#abort = new AbortController()).signal);
    });
  }

  async #play(signal: AbortSignal): Promise<void> {
    try {
      this.append(this.#mount);
      const manager = await SceneManager.create(this.#mount, {
        project: this.#source,
        signal,
        foresee: firstScene,
      });
      signal.throwIfAborted();
      this.#manager = manager;
      this.#slot.name = this.#mount.slot;
      for (const name of RELAYED) manager.on(name, (detail: unknown) => this.#tell(name, detail));
      this.#tell('ready', manager);
      await manager.start();
    } catch (error) {
      if (signal.aborted) return;
      this.#stop();
      this.#tell('error', error);
    }
  }

  #stop(): void {
    this.#abort?.abort();
    this.#manager = null;
    this.#mount.remove();
    this.#source = this.#slot.name = '';
  }

  /** Events do not bubble, as an image's do not: `error` would reach the window's own handlers. */
  #tell(name: string, detail: unknown): void {
    const log = name === 'error' ? console.error : name === 'warning' && console.warn;
    if (this.dispatchEvent(new CustomEvent(name, { detail, cancelable: !!log })) && log)
      log(detail);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'butai-stage': ButaiStage;
  }
}

if (globalThis.customElements && !customElements.get('butai-stage'))
  customElements.define('butai-stage', ButaiStage);
