import type {
  Dialogue,
  DialogueEvents,
  MarkupFunction,
  MenuPage,
  Preferences,
  SaveSummary,
} from '../dialogue/types.js';
import { ButaiError } from '../error.js';
import type { Unlocked } from '../gallery/unlocked.js';
import { linkButtons } from '../buttons/link.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { linkCinema } from '../cinema/link.js';
import { linkLayout } from '../layout/link.js';
import type { Bundled } from '../load/bundled.js';
import { type Folder, loadMedia } from '../load/media.js';
import { showObjects } from '../page/objects.js';
import { paint, paintTargets } from '../page/paint.js';
import { showScenes, targetOf } from '../page/scenes.js';
import { Stage } from '../page/stage.js';
import { builtInTransitions, type TransitionKeyframes } from '../page/transitions.js';
import { link, type ScenePeer } from '../runtime/peers.js';
import { isPlain } from '../runtime/plain.js';
import { destroyed, type ListenerPeer, type Runtime } from '../runtime/runtime.js';
import { runSteps, valuesOf } from '../runtime/steps.js';
import { linkSound } from '../sound/link.js';
import { Story } from '../story/story.js';
import type { StoryFunction } from '../story/types.js';
import { type Action, type ActionPeer, runActions } from './actions.js';
import { type AudioControls, audioControls } from './audio.js';
import { Component, runCoroutines } from './component.js';
import { create } from './create.js';
import { GameObject, type SceneObject } from './game-object.js';
import type { SceneName } from './names.js';
import { linkPlayer, type PlayerLink } from './player.js';
import { Scene } from './scene.js';
import { requireFunction, requireName, Scope } from './scope.js';
import type { SceneModule, SceneSource } from './sources.js';
import { runTweens } from './tween.js';
import type {
  CreateOptions,
  LoadResult,
  PageState,
  Persistence,
  Project,
  StartOptions,
  SwitchOptions,
  SwitchResult,
} from './types.js';

export interface ManagerEvents extends DialogueEvents {
  /** How many of the files of a scene that is loading have come. `total` grows as they are read. */
  progress: { scene: string; loaded: number; total: number };
  /** A scene has become the current one, and begins to fade in. */
  switch: { from: SceneName | null; to: SceneName };
  /** The path of a file that had failed or fallen silent, and has now come. */
  'file:mended': string;
  /** The page gained the focus, or lost it. */
  focus: boolean;
  warning: ButaiError;
  error: ButaiError;
}

/** Plays one project in one element. */
export class SceneManager extends Scope<ManagerEvents> {
  readonly audio: AudioControls;

  /** @internal For the panel of `butai dev`. */
  declare readonly [link]: Runtime;
  readonly #runtime: Runtime;
  readonly #stage: Stage;
  readonly #player: PlayerLink;
  readonly #bundled: Bundled;
  #project!: Project;
  #physics: ((dt: number) => void) | null = null;
  #paused = false;
  #destroying = false;
  /** The last switch's payload, and its number: equal payloads make equal requests. */
  #payload: [value: unknown, serial: number] = [undefined, 0];

  /** Loads the core and the project. Nothing is shown until start() or a switch. */
  static create(element: Element, options: CreateOptions): Promise<SceneManager> {
    return create(element, options, (runtime, folder) => {
      const manager = new SceneManager(runtime, element, folder, options);
      const adopt = (project: Project) => {
        manager.#project = project;
        return manager.#player.open(folder.url);
      };
      return [manager, adopt];
    });
  }

  private constructor(runtime: Runtime, element: Element, folder: Folder, options: CreateOptions) {
    super(runtime, 0);
    this[link] = this.#runtime = runtime;
    this.#stage = new Stage(runtime, element);
    this.#bundled = folder.bundled;
    this.audio = audioControls(runtime);
    const { use } = (this.#player = linkPlayer({
      runtime,
      stage: this.#stage,
      manager: this,
      options,
    }));
    loadMedia(
      runtime,
      folder,
      () => use((player) => player.recallSeen()),
      linkSound(runtime),
      linkCinema(runtime, this.#stage),
      linkLayout({ runtime, stage: this.#stage, manager: this, options, url: folder.url }),
    );
    showScenes(runtime, this.#stage, (peer) => new Scene(peer, this));
    showObjects(runtime, linkButtons(runtime, this.#stage));
    paintTargets(runtime);
    runSteps(runtime, this, { ButaiError, Component, GameObject, SceneManager, Story });
    runCoroutines(runtime);
    runTweens(runtime);
    runActions(runtime);
    let thrown: unknown;
    runtime.handle({
      [Effect.Physics]: (dt) => {
        try {
          this.#physics?.(dt);
        } catch (cause) {
          if (thrown === this.#physics) return; // it would be reported sixty times a second
          thrown = this.#physics;
          runtime.guard('physics', () => Promise.reject(cause as Error));
        }
      },
    });
    for (const [name, keyframes] of Object.entries(builtInTransitions))
      this.defineTransition(name, keyframes);
  }

  /** project.json, as it was read. */
  get project(): Readonly<Project> {
    return this.#project;
  }

  /** The project's story. */
  get dialogue(): Dialogue {
    return this.#player.now.dialogue;
  }

  get preferences(): Preferences {
    return this.#player.preferences;
  }

  /** The one full-screen scene, or null. */
  get current(): Scene | null {
    return this.#runtime.alive ? this.#scene(this.#runtime.query(Call.Current)) : null;
  }

  /** The names of the scenes in the registry. */
  get loaded(): string[] {
    return this.#runtime.query(Call.Registry);
  }

  /** Called with `dt` at each fixed step, before onFixedUpdate: the slot for a physics library. */
  get physics(): ((dt: number) => void) | null {
    return this.#physics;
  }

  set physics(step: ((dt: number) => void) | null | undefined) {
    if (step) requireFunction('physics', step);
    this.#physics = step ?? null;
    this.#runtime.tell(Call.Physics, !!step);
  }

  /** Stops story time and the fixed steps. onUpdate goes on, with a `dt` of 0. An open menu does the
   * same, whatever this is set to. */
  get paused(): boolean {
    return this.#paused || !!this.#player.now.isMenuOpen?.();
  }

  set paused(paused: boolean) {
    this.#runtime.tell(Call.Pause, (this.#paused = !!paused));
  }

  /** Shows each splash scene, and then the start scene. */
  start(options?: StartOptions): Promise<void> {
    // Only a warning, as the first release took any argument.
    if (typeof options === 'string')
      this.#runtime.report(new ButaiError('invalid', 'start: pass { scene }'), 'warning');
    return this.#runtime.request(Call.Start, [options?.scene, options?.firstSwitch]);
  }

  /** Stops time, frames, sound and video, until every function that it has returned is called. */
  suspend(): () => void {
    let stands = true;
    this.#runtime.tell(Call.Suspend, true);
    return () => {
      if (!stands) return;
      stands = false;
      this.#runtime.tell(Call.Suspend, false);
    };
  }

  /** Fades to a scene, given its name or a definition. The newest request wins. */
  switchScene(scene: SceneName | SceneSource, options?: SwitchOptions): Promise<SwitchResult> {
    return this.#runtime.request(
      Call.Switch,
      [this.#bundled.plain(scene), this.#numbered(options)],
      {
        payload: options?.payload,
      },
    );
  }

  /** Fetches a scene's definition into the registry. */
  loadScene(name: SceneName): Promise<void> {
    return this.#runtime.request(Call.Preload, [name, false]);
  }

  /** Loads all that a scene uses, so that a switch to it requests nothing. */
  preload(name: SceneName): Promise<LoadResult> {
    return this.#runtime.request(Call.Preload, [name, true]);
  }

  /** Mounts a scene in an element or an object, fitted to it; with no target, over the stage. */
  attachScene(
    name: SceneName,
    target?: Element | GameObject | null,
    options?: Persistence & { payload?: unknown },
  ): Promise<Scene> {
    const runtime = this.#runtime;
    const [place, element] = targetOf(runtime, target);
    const convert = (id: number) => this.#scene(id);
    return runtime.request(Call.Attach, [name, place, options?.persistent ?? true], {
      payload: options?.payload,
      target: element,
      convert,
    });
  }

  /** Detaches a scene from a target, or with none from every target. */
  detachScene(name: SceneName, target?: Element | GameObject | null): void {
    this.#runtime.call(Call.Detach, name, target ? targetOf(this.#runtime, target)[0] : null);
  }

  /** Puts a definition in the registry, in place of a file; or a function, such as
   * `() => import('./lake.js')`, that is called when the scene is first needed. */
  defineScene(name: SceneName, definition: SceneSource | (() => Promise<SceneModule>)): void {
    if (definition instanceof Promise) requireFunction('defineScene', definition);
    const isLazy = typeof definition === 'function';
    if (isLazy) this.#bundled.scenes.set(`scenes/${name}.json`, definition);
    this.#runtime.call(Call.DefineScene, name, this.#bundled.plain(definition), isLazy);
  }

  /** Replaces the current scene with a blank one, at once. */
  newScene(): Scene {
    this.#runtime.call(Call.NewScene);
    const scene = this.current;
    if (!scene) throw new ButaiError('state', 'newScene: a hook removed the new scene');
    return scene;
  }

  /** Removes one scene, even a persistent one. */
  remove(scene: Scene): void {
    if (scene?.[link]?.runtime === this.#runtime)
      this.#runtime.tell(Call.RemoveScene, scene[link].id);
  }

  /** Removes the current scene, and the attached ones that are not persistent, or all. */
  clear(includingPersistent = false): void {
    this.#runtime.call(Call.ClearStage, !!includingPersistent);
  }

  /** Calls `visit` with each component of the objects. */
  forEachComponent(
    objects: Iterable<GameObject>,
    visit: (component: Component, object: GameObject) => void,
  ): void {
    for (const object of [...objects])
      for (const component of object.components) visit(component, object);
  }

  /** Calls back after a scene is mounted or restored, by ascending order. Returns its own undo. */
  onSceneLoad(callback: (scene: Scene) => unknown, order = 0): () => void {
    return this.#onScene(true, callback, order);
  }

  /** Calls back before a scene's onExit, by ascending order. Returns its own undo. */
  onSceneUnload(callback: (scene: Scene) => unknown, order = 0): () => void {
    return this.#onScene(false, callback, order);
  }

  /** Keeps one snapshot of the current scene, for restoreScene() or clearStoredScene(). */
  storeScene(): void {
    this.#runtime.call(Call.Store, valuesOf(this.current?.[link]));
  }

  /** Switches to a fresh instance of the stored scene, and lets the snapshot go. */
  restoreScene(options?: SwitchOptions): Promise<SwitchResult> {
    return this.#runtime.request(Call.Restore, [this.#numbered(options)], {
      payload: options?.payload,
    });
  }

  clearStoredScene(): void {
    this.#runtime.call(Call.ClearStore);
  }

  /** Draws the cameras to the page, or into a canvas. False if no camera is enabled. */
  draw(canvas?: HTMLCanvasElement | OffscreenCanvas | SceneObject): boolean {
    const runtime = this.#runtime;
    runtime.flush();
    const pictures = runtime.call(Call.Draw, !!canvas);
    const context =
      canvas &&
      ('getContext' in canvas ? (canvas as HTMLCanvasElement).getContext('2d') : canvas.context);
    if (canvas && !context)
      throw new ButaiError('invalid', 'draw: pass a canvas that can have a 2D context');
    if (pictures && context) paint(runtime, context, pictures, this.#stage);
    if (pictures && context) this.#stage.paintCover?.(context);
    return !!pictures;
  }

  /** Adds a transition, as Web Animations keyframes for the old picture and the new scene. */
  defineTransition(name: string, keyframes: TransitionKeyframes): void {
    this.#runtime.call(Call.DefineTransition, name);
    this.#stage.transitions.set(name, keyframes);
  }

  /** Adds an action for buttons, lines and commands. */
  defineAction(name: string, action: Action): void {
    requireFunction('defineAction', action);
    this.#runtime.keep<ActionPeer>(this.#runtime.call(Call.DefineAction, name), { action });
  }

  /** Runs one command, such as `Show mira smile`, or some `[Actions()]` in order. */
  async perform(text: string): Promise<void> {
    await this.#runtime.request(Call.Perform, [text]);
  }

  /** Adds a function for the story to call. Do it before the story's first use. */
  defineFunction(name: string, call: StoryFunction): void {
    requireFunction('defineFunction', call);
    this.#player.now.defineFunction?.(name, call);
  }

  /** Adds a tag for the built-in box, or takes the place of a built-in one. */
  defineMarkup(name: string, dress: MarkupFunction): void {
    requireFunction('defineMarkup', dress);
    this.#stage.markups.set(requireName('defineMarkup', name), dress);
  }

  /** Adds the page's own part to saves and steps back. If the game has been loaded with such a
   * part, `load` gets it now. */
  defineState<State>(name: string, state: PageState<State>): void {
    requireName('defineState', name);
    requireFunction('defineState: save', state?.save);
    requireFunction('defineState: load', state.load);
    requireFunction('defineState: reset', state.reset ?? state.load);
    this.#player.defineState(name, state);
  }

  /** Resolves once the player's menu is open. */
  openMenu(page?: MenuPage): Promise<void> {
    return this.#player.use((player) => player.openMenu(page));
  }

  closeMenu(): void {
    this.#player.now.closeMenu?.();
  }

  /** What the player has unlocked of the project's `gallery`. */
  gallery(): Promise<Unlocked> {
    return this.#runtime.request(Call.Extras, ['gallery']);
  }

  saveGame(slot: string): Promise<void> {
    return this.#player.use((player) => player.saves.save(slot));
  }

  /** Checks everything first: a failure changes nothing. */
  loadGame(slot: string): Promise<void> {
    return this.#player.use((player) => player.saves.load(slot));
  }

  /** Newest first. With `earlier`, also the autosaves that other games have taken the place of. */
  listSaves(options?: { earlier?: boolean }): Promise<SaveSummary[]> {
    return this.#player.use((player) => player.saves.list(options?.earlier));
  }

  deleteSave(slot: string): Promise<void> {
    return this.#player.use((player) => player.saves.delete(slot));
  }

  /** Resolves to the save as JSON. */
  exportSave(slot: string): Promise<string> {
    return this.#player.use((player) => player.saves.export(slot));
  }

  /** Puts such JSON in a slot, if it is a sound save of this game. */
  importSave(slot: string, text: string): Promise<void> {
    return this.#player.use((player) => player.saves.import(slot, text));
  }

  /** Resolves to every save and all that outlasts a game, as JSON. */
  exportAll(): Promise<string> {
    return this.#player.use((player) => player.saves.exportAll());
  }

  /** Adds such JSON to what the player has. */
  importAll(text: string): Promise<void> {
    return this.#player.use((player) => player.saves.importAll(text));
  }

  /** Runs every scene's hooks of leaving, and leaves nothing behind. */
  destroy(): void {
    if (this.#destroying) return;
    this.#destroying = true;
    const error = destroyed();
    this.#runtime.rejectAll(error);
    this.#runtime.tell(Call.ClearStage, true);
    this.#runtime.stop(error);
  }

  #scene(id: number): Scene | null {
    return this.#runtime.peer<ScenePeer>(id)?.api ?? null;
  }

  #onScene(load: boolean, listener: (scene: Scene) => unknown, order: number): () => void {
    requireFunction('onSceneLoad and onSceneUnload', listener);
    const id = this.#runtime.call(Call.OnScene, load, order);
    this.#runtime.keep<ListenerPeer>(id, { listener });
    return () => this.#runtime.tell(Call.Cancel, id);
  }

  #numbered(options: SwitchOptions = {}): object | undefined {
    const [last, serial] = this.#payload;
    const payload = options?.payload;
    const same =
      payload === last ||
      (isPlain(payload) && isPlain(last) && JSON.stringify(payload) === JSON.stringify(last));
    this.#payload = [payload, same ? serial : serial + 1];
    const numbered = { ...options, payload: payload === undefined ? undefined : this.#payload[1] };
    return Object.values(numbered).some((value) => value !== undefined) ? numbered : undefined;
  }
}
