// The manager, scenes, objects, components and staging.
import * as butai from '../../../dist/butai.js';
import { deep, pick, until } from '../reader.js';
import { create, fault, FILES, host, next, note, rejection, reported, thrown } from './kit.js';

const { ButaiError, Component, GameObject, SceneManager } = butai;
const EXPORTS = ['ButaiError', 'Component', 'GameObject', 'SceneManager', 'Story'];
const ids = (objects) => objects.map(({ id }) => id).filter(Boolean);
const outcome = (result) => pick(result, 'status pending failed');

export async function manager() {
  const log = [];
  window.script = (owner, given) => {
    if (owner instanceof SceneManager)
      return note(
        "the project's script",
        EXPORTS.filter((name) => given[name] && given[name] === butai[name]),
      );
    const hook = (name) => [name, (value) => void log.push([`${owner.name}.${name}`, value])];
    return Object.fromEntries('onAwake onEnter onStart onExit onClear'.split(' ').map(hook));
  };
  const scripted = { script: 'script.js' };
  const picture = { type: 'image', src: 'needle.webp', alt: '' };
  const scenes = {
    logo: { duration: 1 },
    a: scripted,
    b: { ...scripted, objects: [{ id: 'slot' }, { type: 'scene', id: 'nest', scene: 'hud' }] },
    hud: { ...scripted, size: [100, 100] },
    art: { objects: [picture], assets: ['compass.webp'] },
  };
  const abort = new AbortController();
  const manager = await create(
    { title: 'Tour', splash: ['logo'], script: 'script.js', scenes },
    { signal: abort.signal, memoryBudget: 1 << 24 },
  );
  note('before start', [manager.current, manager.project.title]);
  manager.on('switch', ({ from, to }) => log.push(`switch ${from} ${to}`));
  const undo = [
    manager.onSceneLoad(({ name }) => log.push(`load ${name} second`), 2),
    manager.onSceneLoad(({ name }) => log.push(`load ${name} first`)),
    manager.onSceneUnload(({ name }) => log.push(`unload ${name}`)),
  ];
  await manager.start();
  const { signal, element } = manager.current;
  note('a switch', outcome(await manager.switchScene('b', { payload: { day: 2 } })));
  note('the hooks', log.splice(0));
  note('a scene that has left', [signal.aborted, element.isConnected]);
  for (const each of undo) each();

  const scene = manager.current;
  note('a scene', [scene.name, scene.manager === manager, scene.element.matches('[data-scene]')]);
  note('a nested scene', [scene.find('nest').scene, scene.find('nest').nested.name]);
  const aside = document.body.appendChild(document.createElement('aside'));
  const hud = await manager.attachScene('hud', null, { payload: 'over' });
  const inner = await manager.attachScene('hud', scene.find('slot'));
  const outer = await manager.attachScene('hud', aside, { persistent: false });
  note('attached', [
    scene.find('slot').nested === inner,
    (await manager.attachScene('hud')) === hud,
  ]);
  manager.detachScene('hud', scene.find('slot'));
  const left = () => [hud, inner, outer].map((each) => each.signal.aborted);
  note('detached from one', left());

  const progress = next(manager, 'progress');
  note('preload', pick(await manager.preload('art'), 'pending failed'));
  await manager.loadScene('level');
  note('loaded', manager.loaded.includes('level'));
  const older = manager.switchScene('a', { fadeDuration: 200 });
  await manager.switchScene('art', { fadeDuration: 200, transition: '#fff' });
  note('the older switch', [(await older).status, manager.current.name, left()]);
  const heard = await progress;
  note('progress', [typeof heard.scene, heard.loaded <= heard.total]);

  manager.defineTransition('iris', {
    from: { opacity: [1, 0] },
    to: { clipPath: ['circle(0%)', 'circle(75%)'] },
    easing: 'ease-in',
  });
  for (const transition of ['fade', 'dissolve', 'wipe', 'slide', 'iris', { color: 'gold' }])
    note(
      `through ${JSON.stringify(transition)}`,
      outcome(await manager.switchScene('art', { transition, fadeDuration: 100 })),
    );
  manager.defineScene('made', { objects: [{ id: 'kept', x: 1 }] });
  await manager.switchScene('made');
  manager.current.find('kept').x = 9;
  manager.storeScene();
  note(
    'a second store',
    thrown(() => manager.storeScene()),
  );
  await manager.switchScene({ objects: [{ id: 'inline' }] });
  note('a definition', ids(manager.current.allObjects));
  note('restored', [
    outcome(await manager.restoreScene({ fadeDuration: 0 })),
    manager.current.find('kept').x,
  ]);
  manager.storeScene();
  manager.clearStoredScene();
  note(
    'a store after clearing',
    thrown(() => manager.storeScene()),
  );

  const said = [];
  const listener = (...args) => said.push(args);
  manager.on('mine', listener, { persistent: true });
  manager.emit('mine', 1, 2);
  manager.off('mine', listener);
  manager.emit('mine', 3);
  manager.on('focus', listener);
  for (const type of ['blur', 'focus']) window.dispatchEvent(new Event(type));
  note('events', said);
  await manager.wait(100, { persistent: true });
  await manager.waitFrame();

  const blank = manager.newScene();
  note('a new scene', [manager.current === blank, ids(blank.allObjects)]);
  manager.clear(false);
  note('cleared', [manager.current, hud.signal.aborted]);
  manager.remove(hud);
  const again = await manager.attachScene('hud');
  manager.clear(true);
  note('removed', [hud.signal.aborted, again.signal.aborted]);
  abort.abort();
  note('aborted', [host.childNodes.length, (await rejection(manager.switchScene('a'))).code]);
}

export async function objects() {
  const log = [];
  const take = () => log.splice(0).join(' ');
  const LIFE = ['onAwake', 'onAdded', 'onStart', 'onLevelWasLoaded', 'onRemoved'];
  function tracing(Base, label, hooks) {
    class Traced extends Base {}
    for (const hook of hooks) Traced.prototype[hook] = () => void log.push(`${label}.${hook}`);
    return Traced;
  }
  const FRAME = ['onFixedUpdate', 'onUpdate', 'onLateUpdate'];
  const [Leaf, Drift] = [tracing(GameObject, 'leaf', LIFE), tracing(Component, 'drift', LIFE)];
  const [Mover, Motor] = [tracing(GameObject, 'mover', FRAME), tracing(Object, 'motor', FRAME)];
  const hooks = {
    onRestart: () => log.push('scene.onRestart'),
    onClear: (all) => log.push(`scene.onClear(${all})`),
    onUpdate: (dt) => (hooks.dt = dt),
  };
  window.script = (scene) => {
    // A type of the author's own keeps its name and its fields, whatever is built in later.
    for (const [name, Class] of Object.entries({ video: Leaf, Drift, Mover, Motor }))
      scene.register(name, Class);
    return hooks;
  };
  const a = {
    script: 'script.js',
    assets: ['prefabs/boat.json'],
    objects: [
      {
        type: 'video',
        id: 'leaf',
        blur: 'some',
        frame: [3],
        components: [{ type: 'Drift', speed: 4 }],
      },
      {
        id: 'stays',
        persistent: true,
        children: [{ id: 'off', enabled: false, children: [{ id: 'deep' }] }],
      },
      { id: 'fleeting', dontSave: true },
    ],
  };
  const manager = await create({ scenes: { a }, prefabs: { peg: { type: 'text', text: 'Peg' } } });
  await manager.start();
  const scene = manager.current;
  note('mounted', take());
  for (const list of ['allObjects', 'activeObjects', 'rootObjects', 'saveableObjects'])
    note(list, ids(scene[list]));
  note('count', scene.count === scene.allObjects.length);
  const [leaf, inside] = [scene.find('leaf'), scene.find('deep')];
  note('its own type', [leaf instanceof Leaf, leaf.scene === scene, pick(leaf, 'type blur frame')]);
  note('the tree', [
    inside.parent.id,
    ids(inside.parent.children),
    inside.enabledInHierarchy,
    scene.find('none'),
  ]);
  const KEYS =
    'x y z width height anchor scale rotation opacity layer class enabled persistent dontSave';
  note('defaults', pick(inside, KEYS));
  note('serialised', scene.serialize().objects);

  const drift = leaf.getComponent('Drift');
  note('a component', [drift.speed, drift.enabled, drift.object === leaf, drift.scene === scene]);
  const more = inside.parent.parent.addComponent('Drift', { speed: 8 });
  note('added', [take(), more.object.getComponent(Drift) === more, more.object.components.length]);
  const visited = [];
  manager.forEachComponent(scene.allObjects, ({ speed }, { id }) => visited.push([id, speed]));
  note('visited', visited);
  more.object.removeComponent(more);
  leaf.removeComponent('Drift');
  leaf.addComponent(new Drift());
  leaf.removeComponent(Drift);
  note('removed components', [take(), leaf.getComponent('Drift')]);
  leaf.remove();
  note('pooled', [scene.addObject({ type: 'video' }) === leaf, take()]);
  scene.remove(leaf);
  const made = scene.add(new GameObject({ id: 'made' }), scene.find('stays'));
  made.remove();
  note('added again', [scene.add(made) === made, made.parent, take()]);
  scene.flush();

  const all = { x: 1, y: 2, z: 3, width: 40, height: 50, anchor: [0.5, 1], scale: 2, rotation: 6 };
  Object.assign(made, all, { opacity: 0.5, layer: 'top', class: 'a b', dontSave: true });
  note('assigned', [pick(made, KEYS), made.element.matches('[data-object="made"].a.b')]);
  const boat = scene.addObject({
    prefab: 'boat',
    children: [
      { id: 'name', text: 'Heron' },
      { id: 'sail', removed: true },
    ],
  });
  note('a prefab', [boat.prefab, boat.width, boat.children.map(({ text }) => text)]);
  note('an inline prefab', scene.addObject({ prefab: 'peg' }, boat).text);
  for (const definition of [
    { type: 'group', color: '#ffcc99' },
    { type: 'image', src: 'needle.webp', alt: 'A needle' },
    { type: 'text', text: '<b>{as typed}</b>', color: '#ffcc99' },
    { type: 'button', text: 'Go', action: '[Wait(0)]' },
    {
      type: 'audio',
      src: ['tap.ogg', 'chime.ogg'],
      channel: 'wind',
      loop: true,
      volume: 0.5,
      fade: 10,
    },
    { type: 'camera', zoom: 2, depth: 1, layers: ['top'], viewport: [0, 0, 80, 45] },
  ])
    note(definition.type, pick(scene.addObject(definition), Object.keys(definition).join(' ')));

  const mover = scene.addObject({ type: 'Mover', components: ['Motor'] });
  await scene.waitFrame();
  manager.physics = () => log.push('physics');
  await until(() => log.includes('physics'));
  note('a frame', [...new Set(log.slice(log.indexOf('physics')))]);
  manager.physics = null;
  manager.paused = true;
  note('paused', [manager.paused, await until(() => hooks.dt === 0)]);
  manager.paused = false;
  const motor = mover.getComponent('Motor');
  const reached = [];
  const routine = motor.startCoroutine(function* () {
    for (const wait of [undefined, 100, 'fixed', 'endOfFrame']) {
      yield wait;
      reached.push(wait ?? 'frame');
    }
    yield motor.startCoroutine(
      (function* () {
        yield;
      })(),
    );
  });
  const endless = motor.startCoroutine(function* () {
    for (;;) yield;
  });
  endless.stop();
  note('coroutines', [routine.done, await until(() => routine.done), endless.done, reached]);
  mover.remove();
  const plain = { level: 0 };
  await Promise.all([
    scene.tween(made, { x: 300 }, { duration: 200, easing: 'easeOutBounce' }),
    scene.tween(plain, { level: 1 }, { persistent: true }),
    scene.wait(100),
  ]);
  note('tweened', [made.x, plain.level]);

  const said = [];
  const dropped = () => said.push('dropped');
  scene.on('ping', (value) => said.push(`kept ${value}`), { persistent: true });
  scene.on('ping', (value) => said.push(`plain ${value}`));
  scene.on('ping', dropped);
  scene.off('ping', dropped);
  scene.listen(window, 'ping', () => said.push('window'));
  scene.listen(manager, 'ping', () => said.push('manager'));
  const ping = (value) => {
    scene.emit('ping', value);
    manager.emit('ping');
    window.dispatchEvent(new Event('ping'));
  };
  ping(1);
  take();
  scene.restart();
  ping(2);
  note('listeners over a restart', said);
  await until(() => log.includes('drift.onStart'));
  note('restarted', [take(), ids(scene.allObjects)]);
  await scene.loadLevel('level');
  note('a level', [take(), ids(scene.allObjects)]);
  scene.restart(true);
  note('restarted in full', ids(scene.allObjects));
  scene.clear(false);
  note('cleared', ids(scene.allObjects));
  scene.clear(true);
  note('cleared of all', ids(scene.allObjects));
}

export async function staging() {
  const objects = [{ color: '#ff0000', width: 800, height: 450 }];
  const manager = await create({ scenes: { a: { objects } } });
  await manager.start();
  const scene = manager.current;
  const pixel = (context) => [...context.getImageData(4, 4, 1, 1).data];
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 9 });
  note('drawn', [manager.draw(canvas), pixel(canvas.getContext('2d')), manager.draw()]);
  const photo = scene.addObject({
    type: 'canvas',
    id: 'photo',
    x: 700,
    width: 16,
    height: 9,
    alt: 'A photo',
  });
  manager.draw(photo);
  note('a canvas', pixel(photo.context));
  photo.destroy();
  note('a destroyed canvas', photo.context);
  scene.addObject({ type: 'canvas', id: 'screen', width: 16, height: 9, alt: '' });
  const main = scene.addObject({ type: 'camera', id: 'main' });
  note('a target', scene.addObject({ type: 'camera', depth: -1, target: 'screen' }).target);
  await main.shake(10, 100);
  note('the camera', [scene.camera === main, pick(main, 'x y zoom depth')]);

  scene.fog = { mode: 'linear', color: '#112233', start: 1, end: 2 };
  scene.fog.density = 0.5;
  scene.ambient = { mode: 'hemisphere', skyColor: '#aabbcc', groundColor: '#001122' };
  await scene.tween(scene.ambient, { color: '#9a8fc4' }, { duration: 100 });
  note('light', [
    pick(scene.fog, 'mode color density start end'),
    pick(scene.ambient, 'mode color skyColor groundColor'),
  ]);
  scene.fog = scene.ambient = null;
  note('no light', [scene.fog.mode, scene.ambient.mode]);

  const { audio } = manager;
  audio.play('music', ['chime.ogg', 'tap.ogg'], { fade: 100 });
  audio.play('rain', 'tap.ogg', { loop: true, volume: 0.4 });
  Object.assign(audio.channel('music'), { volume: 0.5, muted: true });
  await until(() => audio.channel('music').playing && audio.channel('rain').playing);
  note('a channel', pick(audio.channel('music'), 'volume muted playing'));
  audio.stop('rain', { fade: 100 });
  note('stopped', await until(() => audio.channel('rain').playing === null));
  manager.destroy();
  note('destroyed', [host.childNodes.length, deep('[data-scene]').length]);
}

export async function errors() {
  const own = new ButaiError('state', 'Mine', { cause: new Error('why') });
  note('made', [own instanceof Error, own.name, own.message, fault(own)]);
  window.script = () => ({
    onEnter() {
      throw new Error('from a hook');
    },
  });
  const loop = { objects: [{ type: 'scene', scene: 'loop' }] };
  const bare = { objects: [{ type: 'image', src: 'none.webp', alt: '' }] };
  const manager = await create({ scenes: { a: { script: 'script.js' }, loop, bare } });
  await manager.start();
  note('a hook that throws', reported.splice(0).map(fault));
  const slip = await manager.switchScene('slip').catch((error) => error);
  note('a misspelt key', [fault(slip), slip.column]);
  note('no such scene', (await rejection(manager.switchScene('none'))).code);
  note('a scene in itself', (await rejection(manager.switchScene('loop'))).code);
  note(
    'a bad definition',
    thrown(() => manager.defineScene('bad', { objcts: [] })),
  );
  note('a missing picture', [
    outcome(await manager.switchScene('bare')),
    reported.splice(0).map(({ code }) => code),
  ]);
  note(
    'too large',
    thrown(() => manager.current.addObject({ type: 'canvas', width: 20000, height: 1 })),
  );
  const signal = AbortSignal.abort('enough');
  const project = new URL('project.json', FILES);
  note(
    'an aborted create',
    await SceneManager.create(host, { project, signal }).catch((reason) => reason),
  );
}
