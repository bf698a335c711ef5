// Uses every type that the release exported. It is compiled against dist/types, and never run.
import { ButaiError, Component, GameObject, SceneManager, Story } from 'butai';
import type {
  Action,
  ActionContext,
  Ambient,
  AudioControls,
  Channel,
  Color,
  Coroutine,
  CreateOptions,
  Diagnostic,
  Dialogue,
  ErrorCode,
  Fog,
  FontDefinition,
  HistoryEntry,
  LoadResult,
  ManagerEvents,
  MenuPage,
  ObjectDefinition,
  Persistence,
  PlayOptions,
  Preferences,
  Project,
  ProjectScript,
  Question,
  Routine,
  SaveSummary,
  Scene,
  SceneDefinition,
  SceneHooks,
  SceneObject,
  SceneScript,
  StoryLine,
  StoryOption,
  StoryOptions,
  StoryStep,
  SwitchOptions,
  SwitchResult,
  Transition,
  TransitionKeyframes,
  TweenOptions,
  Yield,
} from 'butai';
import { ButaiStage, type StageEvents } from 'butai/element';

type Value = number | string | boolean;

/** Compiles only if the values are of that type. */
declare function is<Type>(...values: Type[]): void;

const color: Color = '#fc9';
const fog: Fog = { mode: 'exponentialSquared', color, density: 1, start: 0, end: 1 };
const ambient: Ambient = { mode: 'hemisphere', color, skyColor: color, groundColor: color };
const font: FontDefinition = { family: 'Story', src: 'a.woff2', weight: 700, style: 'italic' };
const transition: Transition = { type: 'fade', color };
const object: ObjectDefinition = {
  type: 'Leaf',
  id: 'leaf',
  prefab: 'boat',
  x: 1,
  y: 2,
  weight: 3,
  components: ['Drift', { type: 'Drift', speed: 4 }],
  children: [{ type: 'text', text: 'Hello' }],
};
const definition: SceneDefinition = {
  version: 1,
  script: 'a.js',
  style: 'a.css',
  dialogue: 'Start',
  fonts: [font],
  assets: ['a.webp', ['a.ogg', 'a.mp3']],
  size: [8, 4],
  duration: 1,
  transition: 'wipe',
  fog: { mode: 'linear' },
  ambient,
  objects: [object],
};
const project: Project = {
  version: 1,
  id: 'a',
  title: 'A',
  size: [8, 4],
  splash: ['logo'],
  start: 'a',
  end: 'a',
  fadeDuration: 0,
  transition,
  script: 'a.js',
  style: 'a.css',
  fonts: [font, { family: 'Bold', src: 'b.woff2', weight: '100 900' }],
  story: ['a.yarn'],
  characters: { ada: { name: 'Ada', color, image: '{}.webp' } },
  locale: 'en',
  locales: { fr: 'fr.csv' },
  preferences: { textSpeed: 1, autoDelay: 1, skipUnseen: true, locale: 'fr', volume: { music: 1 } },
  autosave: true,
  predict: true,
  memoryBudget: 1,
  pictures: { a: ['a.webp'] },
  base: '/',
  scenes: { a: definition },
  prefabs: { boat: object },
};
is<Project>({ start: 'a', story: { 'a.yarn': '' } });
is<ErrorCode>(
  'not-found',
  'network',
  'timeout',
  'invalid',
  'cycle',
  'limit',
  'script',
  'state',
  'storage',
);
is<MenuPage>('save', 'load', 'preferences', 'history');
is<StoryOptions['saliency']>(
  'first',
  'best',
  'bestLeastRecentlyViewed',
  'randomBestLeastRecentlyViewed',
);

function read({ id, speaker, text, tags, markup, actions }: StoryLine): void {
  is<string>(id, text, speaker ?? '', ...tags);
  is<{ name: string; position: number; length: number; properties: Record<string, Value> }>(
    ...markup,
  );
  is<{ name: string; position: number; args: string[] }>(...actions);
}

export async function story(wasm: WebAssembly.Module): Promise<void> {
  const options: StoryOptions = {
    functions: { twice: (n: number) => n * 2 },
    variables: { $a: 1, $b: 'b', $c: true },
    locale: 'fr',
    saliency: 'best',
    seed: 1,
    wasm,
  };
  const story: Story = await Story.compile(
    { a: '', b: new Uint8Array(), c: new ArrayBuffer(0) },
    options,
  );
  story.start('Start');
  story.variables.set('$a', story.variables.get('$a') ?? 0);
  const step: StoryStep = story.next();
  if (step.type === 'line') read(step);
  else if (step.type === 'options')
    story.choose(step.options.findIndex(({ enabled }: StoryOption) => enabled));
  else if (step.type === 'command') is<string>(step.text);
  else is<'end'>(step.type);
}

class Leaf extends GameObject {
  weight = 1;
  override onAwake() {
    this.src = 'leaf.webp';
  }
  override onAdded() {
    is<Scene>(this.scene);
  }
  override onStart() {
    is<HTMLElement>(this.element);
  }
  override onFixedUpdate(dt: number) {
    this.x += dt;
  }
  override onUpdate(dt: number) {
    this.y += dt;
  }
  override onLateUpdate(dt: number) {
    this.rotation += dt;
  }
  override onRemoved() {
    this.weight = 0;
  }
}

class Drift extends Component {
  speed = 1;
  override onAwake() {
    this.enabled = true;
  }
  override onAdded(object: GameObject) {
    is<GameObject>(object, this.object);
  }
  override onStart() {
    const first: Coroutine = this.startCoroutine(function* (): Routine {
      yield 100;
      return;
    });
    is<Yield>(undefined, null, 1, 'fixed', 'endOfFrame', first);
    if (!first.done) first.stop();
  }
  override onFixedUpdate(dt: number) {
    this.speed += dt;
  }
  override onUpdate(dt: number) {
    this.speed += dt;
  }
  override onLateUpdate(dt: number) {
    this.speed += dt;
  }
  override onLevelWasLoaded() {
    is<Scene>(this.scene);
  }
  override onRemoved() {
    this.speed = 0;
  }
}

async function objects(scene: Scene): Promise<void> {
  const lasting: Persistence = { persistent: true };
  const tween: TweenOptions = { duration: 1, easing: 'linear', ...lasting };
  const leaf: Leaf = scene.add(scene.addObject<Leaf>(object, null), new GameObject(object));
  const any: SceneObject = scene.find('a') ?? scene.camera ?? scene.addObject({});
  is<Leaf | null>(scene.find<Leaf>('leaf'));
  is<SceneObject[]>(
    scene.allObjects,
    scene.activeObjects,
    scene.rootObjects,
    scene.saveableObjects,
    any.children,
  );
  is<number>(
    scene.count,
    any.x,
    any.y,
    any.z,
    any.scale,
    any.opacity,
    any.zoom,
    any.depth,
    any.volume,
    ...any.anchor,
  );
  is<number | undefined>(any.width, any.height, any.fade, any.viewport?.[3]);
  is<string>(scene.name, any.type, any.channel);
  is<string | undefined>(
    any.id,
    any.prefab,
    any.class,
    any.alt,
    any.text,
    any.color,
    any.action,
    any.target,
  );
  is<string | number | undefined>(any.layer, any.layers?.[0]);
  is<string | string[] | undefined>(any.src);
  is<boolean>(
    any.enabled,
    any.persistent,
    any.dontSave,
    any.loop,
    any.enabledInHierarchy,
    scene.signal.aborted,
  );
  is<[SceneObject | null, Scene | null, CanvasRenderingContext2D | null, Component[]]>([
    any.parent,
    any.nested,
    any.context,
    any.components,
  ]);
  is<number | undefined>(
    leaf.addComponent(new Drift(), { speed: 2 }).speed,
    leaf.getComponent(Drift)?.speed,
    leaf.getComponent<Drift>('Drift')?.speed,
  );
  leaf.removeComponent(leaf.addComponent('Drift'));
  is<Promise<void>>(
    any.shake(1, 2),
    any.shake(1, tween),
    scene.tween(leaf, { x: 1 }, tween),
    scene.wait(1, lasting),
    scene.waitFrame(lasting),
    scene.loadLevel('b'),
  );
  scene.fog = fog;
  scene.ambient = null;
  is<[Fog, Ambient, SceneDefinition, HTMLElement, SceneManager]>([
    scene.fog,
    scene.ambient,
    scene.serialize(),
    scene.element,
    scene.manager,
  ]);
  is<() => void>(
    scene.on('mine', (count: number) => count, lasting),
    scene.listen<KeyboardEvent>(window, 'keydown', ({ key }) => key, { once: true }),
    scene.listen<StoryLine>(scene.manager, 'line', read),
    scene.listen(any.element, 'click', (event) => event.preventDefault()),
  );
  scene.off('mine', read);
  scene.emit('mine', 1, 2);
  any.destroy();
  leaf.remove();
  scene.remove(leaf);
  scene.clear(true);
  scene.flush();
  scene.restart(true);
}

export const sceneScript: SceneScript<{ day: number }> = (scene, butai) => {
  scene.register('Leaf', Leaf);
  scene.register('Drift', class extends butai.Component {});
  is<[typeof ButaiError, typeof GameObject, typeof SceneManager, typeof Story]>([
    butai.ButaiError,
    butai.GameObject,
    butai.SceneManager,
    butai.Story,
  ]);
  const hooks: SceneHooks<{ day: number }> = {
    onAwake: ({ day }) => day,
    onEnter: ({ day }) => day,
    onStart: () => objects(scene),
    onUpdate: (dt) => is<number>(dt),
    onRestart: () => undefined,
    onExit: () => undefined,
    onClear: (all) => is<boolean>(all),
    onSave: () => ({ stock: 1 }),
    onLoad: (state) => is<unknown>(state),
  };
  return hooks;
};

const action: Action = async (args, { scene, signal, skipping }: ActionContext) =>
  is<[string[], Scene | null, AbortSignal, boolean]>([args, scene, signal, skipping]);

export const projectScript: ProjectScript = (manager, butai) => {
  const iris: TransitionKeyframes = {
    from: [{ opacity: 1 }],
    to: { opacity: [0, 1] },
    easing: 'ease',
  };
  manager.defineTransition('iris', iris);
  manager.defineAction('Mine', action);
  manager.defineFunction('join', (a: string, b: number) => a + b);
  manager.defineScene('a', definition);
  throw new butai.ButaiError('state', 'Mine', { cause: 1 });
};

function listen(manager: SceneManager): void {
  manager.on('line', read);
  manager.on('options', (options) => options.forEach(read));
  manager.on('reveal', (reveal) => is<{ length: number; complete: boolean }>(reveal));
  manager.on('variable', (variable) => is<{ name: string; value: Value }>(variable));
  manager.on('ask', ({ variable, prompt, value, answer, signal }: Question) => {
    is<[string, string, Value, AbortSignal]>([variable, prompt, value, signal]);
    answer('Ada');
  });
  manager.on('locale', (locale) => is<string>(locale));
  manager.on('focus', (focused) => is<boolean>(focused));
  manager.on('progress', (progress) =>
    is<{ scene: string; loaded: number; total: number }>(progress),
  );
  manager.on('switch', ({ from, to }: ManagerEvents['switch']) => is<string>(from ?? to));
  for (const name of ['clear', 'end'] as const)
    manager.on(name, () => undefined, { persistent: true });
  for (const name of ['error', 'warning'] as const)
    manager.on(name, (error) => {
      is<[Error, ErrorCode, string | undefined]>([error, error.code, error.file]);
      is<number | undefined>(error.line, error.column);
      is<Diagnostic[] | undefined>(error.diagnostics);
      is<{ file: string; line: number; column: number; message: string }>(
        ...(error.diagnostics ?? []),
      );
    });
  manager.off('line', read);
  manager.emit('mine', 1);
}

async function talk(dialogue: Dialogue, preferences: Preferences): Promise<void> {
  is<Promise<void>>(dialogue.load(), dialogue.start(), dialogue.start('Start'));
  is<boolean>(await dialogue.back(), await dialogue.forward(), preferences.skipUnseen);
  is<[StoryLine | null, StoryOption[], HistoryEntry[]]>([
    dialogue.line,
    dialogue.options,
    dialogue.history,
  ]);
  is<{ speaker: string | null; text: string; choice: boolean }>(...dialogue.history);
  dialogue.advance();
  dialogue.choose(0);
  dialogue.variables.set('$a', dialogue.variables.get('$a') ?? true);
  dialogue.auto = dialogue.skip = true;
  dialogue.textSpeed = preferences.textSpeed = preferences.autoDelay = preferences.volume.music = 1;
  dialogue.locale = preferences.locale = 'fr';
  dialogue.reset();
}

export async function play(
  element: Element,
  wasm: WebAssembly.Module,
  signal: AbortSignal,
): Promise<void> {
  const options: CreateOptions = {
    project,
    signal,
    wasm,
    storyWasm: wasm,
    ui: false,
    loadTimeout: 1,
    memoryBudget: 1,
    functions: { one: () => 1 },
    variables: { $a: 1 },
    saliency: 'first',
    seed: 1,
  };
  is<CreateOptions>(
    { project: 'a.json', wasm: 'a.wasm', storyWasm: 'b.wasm' },
    { project: new URL('a:'), wasm: new URL('a:'), storyWasm: new URL('a:') },
  );
  const manager = await SceneManager.create(element, options);
  listen(manager);
  await talk(manager.dialogue, manager.preferences);
  const how: SwitchOptions = { fadeDuration: 1, transition, payload: { day: 2 } };
  const result: SwitchResult = await manager.switchScene('a', how);
  is<'shown' | 'superseded'>(result.status);
  is<LoadResult>(
    await manager.switchScene(definition),
    await manager.restoreScene(how),
    await manager.preload('a'),
  );
  is<string[]>(result.pending, result.failed, manager.loaded);
  is<[Readonly<Project>, Scene | null]>([manager.project, manager.current]);
  const scene: Scene = await manager.attachScene('hud', element, { persistent: false, payload: 1 });
  manager.detachScene('hud', scene.find('slot'));
  manager.forEachComponent(scene.allObjects, (component, object) =>
    is<[Component, GameObject]>([component, object]),
  );
  is<() => void>(manager.onSceneLoad(objects, 1), manager.onSceneUnload(objects));
  is<boolean>(
    manager.draw(),
    manager.draw(new OffscreenCanvas(1, 1)),
    manager.draw(document.createElement('canvas')),
    manager.draw(scene.addObject({ type: 'canvas' })),
  );
  manager.physics = (dt) => is<number>(dt);
  manager.physics = null;
  manager.paused = !manager.paused;

  const audio: AudioControls = manager.audio;
  const quietly: PlayOptions = { loop: true, volume: 0.5, fade: 1 };
  const channel: Channel = audio.channel('music');
  audio.play('music', channel.playing ?? ['a.ogg', 'a.mp3'], quietly);
  audio.stop('music', { fade: 1 });
  channel.muted = (channel.volume = 0) === 0;

  const saves: SaveSummary[] = await manager.listSaves();
  is<{ slot: string; time: number; scene: string | null; text: string; thumbnail: string | null }>(
    ...saves,
  );
  is<Promise<void>>(
    manager.start(),
    manager.loadScene('a'),
    manager.wait(1),
    manager.waitFrame(),
    manager.openMenu('save'),
    manager.saveGame('1'),
    manager.loadGame('1'),
    manager.importSave('2', await manager.exportSave('1')),
    manager.deleteSave('1'),
  );
  manager.storeScene();
  manager.clearStoredScene();
  manager.remove(manager.newScene());
  manager.clear(true);
  manager.destroy();
}

export function embed(): void {
  const stage: ButaiStage = document.createElement('butai-stage');
  stage.src = new ButaiStage().src;
  is<SceneManager | null>(stage.manager);
  stage.addEventListener('ready', ({ detail }: StageEvents['ready']) => listen(detail));
  stage.addEventListener('line', ({ detail }) => read(detail), { once: true });
  stage.addEventListener('error', ({ detail }) => is<ButaiError>(detail));
  stage.addEventListener('click', ({ clientX }) => is<number>(clientX));
  is<keyof StageEvents>(
    'progress',
    'switch',
    'warning',
    'reveal',
    'options',
    'clear',
    'ask',
    'variable',
    'end',
    'locale',
  );
}
