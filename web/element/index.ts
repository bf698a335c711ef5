// <butai-stage src="story/project.json">. Importing this defines the element; on a server, nothing.
import { showsScenes, TOO_OLD } from '../browsers.js';
import { ButaiError, type CreateOptions, SceneManager, type SceneName } from '../index.js';
import { firstScene } from '../load/first-scene.js';
import { errorsOf } from '../notice/errors.js';
import { type Attempt, startUp } from '../notice/start-up.js';
import { styleNotice } from '../notice/style.js';
import { createTranslatedNotice } from '../notice/translated.js';
import { mayPass } from '../notice/words.js';
import css from './element.css';
import { RELAYED, type StageEvents, type StageListening } from './events.js';
import { suspendOutOfView, whenNear } from './view.js';

export type { StageEvents };

/** The options of `SceneManager.create()`. `project` serves where there is no `src`. */
export type StageOptions = Partial<Omit<CreateOptions, 'signal'>>;

/** The source of a game whose project is among the options. */
const INLINE = 'options.project';

const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** Plays the project that `src` names for as long as it is in the page. */
export class ButaiStage extends Base {
  /** @internal */
  static readonly observedAttributes = ['src', 'scene', 'loading'];

  /** Shows the element's own children, and once it has the mount's name, the story instead. */
  readonly #slot = document.createElement('slot');
  /** Outside the shadow root, so that the page's ::part() rules reach the interface. */
  readonly #mount = Object.assign(document.createElement('butai-mount'), { slot: 'story' });
  readonly #notice = createTranslatedNotice(
    (card) => this.shadowRoot?.append(card),
    () => this.closest('[lang]')?.getAttribute('lang') ?? 'en',
  );
  /** Empty unless a transparent stage is playing. */
  #seeThrough: CSSStyleSheet | undefined;
  #manager: SceneManager | null = null;
  /** The project that is loading or playing, and what ends it. */
  #source = '';
  #abort: AbortController | undefined;
  #options: StageOptions = {};
  /** While a lazy one follows the view: to begin its game, and then to suspend it. */
  #watching: AbortController | undefined;
  /** The `scene` that the game was last sent to. */
  #scene = '';
  /** It could not start, or has had new options since it began to. So the same `src` starts anew. */
  #stale = false;
  #restart: (() => void) | undefined;
  /** The error of a story that did not compile, and whether the page let it through. */
  #broken: [message: string, allowed: boolean] | undefined;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    styleNotice(shadow, css);
    shadow.append(this.#slot);
    // A value set before the element was defined would hide the accessor.
    for (const name of [...ButaiStage.observedAttributes, 'options']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#queueUpdate();
  }

  /** The URL of project.json. A new one ends the game and begins another. */
  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(url: string) {
    this.setAttribute('src', url ?? '');
  }

  /** The scene to begin in, in place of the splash and start scenes. A new one is switched to. */
  get scene(): SceneName | '' {
    return this.getAttribute('scene') ?? '';
  }

  set scene(name: SceneName | '') {
    this.setAttribute('scene', name ?? '');
  }

  /** A `lazy` one starts as it nears the view, and is suspended while it is out of it. */
  get loading(): 'eager' | 'lazy' {
    return this.getAttribute('loading')?.toLowerCase() === 'lazy' ? 'lazy' : 'eager';
  }

  set loading(when: 'eager' | 'lazy') {
    this.setAttribute('loading', when);
  }

  /** They are read as a game begins, so one that is playing keeps those that it had. */
  get options(): StageOptions {
    return this.#options;
  }

  set options(options: StageOptions) {
    this.#options = options ?? {};
    this.#stale ||= !this.#manager;
    this.#queueUpdate();
  }

  /** Null until `ready`, and once the element has left the page. */
  get manager(): SceneManager | null {
    return this.#manager;
  }

  declare addEventListener: StageListening<AddEventListenerOptions> &
    HTMLElement['addEventListener'];

  declare removeEventListener: StageListening<EventListenerOptions> &
    HTMLElement['removeEventListener'];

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
      const source = this.isConnected ? this.src || (this.#options.project ? INLINE : '') : '';
      if (source !== this.#source || this.#stale) this.#end();
      this.#source = source;
      this.#followView();
      this.#followScene();
    });
  }

  /** Starts a game that is due, or has it follow the view. */
  #followView(): void {
    const [manager, isDue] = [this.#manager, !!this.#source && !this.#abort];
    if (this.loading !== 'lazy') {
      this.#stopWatching();
      if (isDue) this.#begin();
    } else if (!this.#watching && (manager || isDue)) {
      const { signal } = (this.#watching = new AbortController());
      if (manager) suspendOutOfView(this, manager, signal);
      else whenNear(this, signal, () => this.#begin());
    }
  }

  #stopWatching(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  #followScene(): void {
    const { manager, scene } = this;
    if (!manager || scene === this.#scene) return;
    this.#scene = scene;
    if (!scene) return;
    manager.switchScene(scene).catch((error: ButaiError) => {
      if (error.code !== 'state') manager.emit('error', error);
    });
  }

  #begin(): void {
    this.#stopWatching();
    this.#restart = startUp({
      notice: this.#notice,
      signal: (this.#abort = new AbortController()).signal,
      run: (attempt) => this.#play(attempt),
      failed: (error) =>
        this.#broken?.[0] === String(error) ? this.#broken[1] : this.#tell('error', error),
    });
  }

  #end(): void {
    this.#abort?.abort();
    this.#abort = undefined;
    this.#stale = false;
    this.#stop();
  }

  async #play({ signal, progress, begun }: Attempt): Promise<void> {
    try {
      this.#stale = false;
      this.#broken = undefined;
      if (!showsScenes()) throw new ButaiError('state', TOO_OLD);
      this.append(this.#mount);
      const manager = await SceneManager.create(this.#mount, {
        ...this.#options,
        project: this.src || (this.#options.project ?? ''),
        signal,
        foresee: (project) => {
          progress(0.4);
          // A scene that the page names may be one that it defines once it is `ready`.
          return this.scene ? undefined : firstScene(project);
        },
      });
      signal.throwIfAborted();
      this.#manager = manager;
      this.#slot.name = this.#mount.slot;
      if (manager.project.stageColor === 'transparent') this.#letClicksThrough();
      manager.on('switch', begun);
      this.#notice.follow(manager);
      this.#relay(manager);
      this.#followView();
      progress(1);
      this.#tell('ready', manager);
      this.#scene = this.scene;
      await manager.start({ scene: this.scene || undefined });
    } catch (error) {
      if (signal.aborted) return;
      this.#manager?.destroy();
      this.#stop();
      this.#stale = true;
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

  #letClicksThrough(): void {
    if (!this.#seeThrough)
      this.shadowRoot?.adoptedStyleSheets.push((this.#seeThrough = new CSSStyleSheet()));
    this.#seeThrough?.replaceSync(':host{pointer-events:none}[part=notice]{pointer-events:auto}');
  }

  #stop(): void {
    this.#stopWatching();
    this.#manager = null;
    this.#mount.remove();
    this.#slot.name = '';
    this.#seeThrough?.replaceSync('');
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
