import { expect, part, test, thing, trace } from '../game.js';

const cast = [thing('t'), thing('kept', { persistent: true })];
const level = { 'scenes/two.json': { objects: [thing('u', { components: [part('k')] })] } };

test("loadLevel puts another file's objects in place of those that do not persist", async ({
  play,
}) => {
  const body = async ({ scene, take, ids }) => {
    const loading = scene.loadLevel('two');
    const meanwhile = ids(scene.allObjects);
    await loading;
    return [meanwhile, take(), ids(scene.allObjects), manager.current === scene, scene.name];
  };
  expect(await play(cast, body, level)).toEqual([
    't kept',
    trace`t.onRemoved a.onClear(false) u.onAwake k.onAwake u.onAdded k.onAdded
          u.onStart k.onStart k.onLevelWasLoaded`,
    'u kept',
    true,
    'a',
  ]);
});

test('a switch, remove and clear each take everything, in the order of leaving', async ({
  play,
}) => {
  const seen = await play(cast, async ({ take, hooks }) => {
    manager.onSceneUnload((scene) => log.push(`unload:${scene.count}`));
    hooks.onExit = () => log.push(`a.onExit:${deep('[data-object=t]').length}`);
    manager.defineScene('empty', {});
    await manager.switchScene('empty');
    const traces = [take()];
    for (const leave of [(scene) => manager.remove(scene), () => manager.clear()]) {
      await manager.switchScene('a');
      const scene = manager.current;
      take();
      leave(scene);
      traces.push([take(), manager.current, scene.signal.aborted, deep('[data-scene]').length]);
    }
    return traces;
  });
  const rest = 't.onRemoved kept.onRemoved a.onClear(true)';
  const left = [`unload:2 a.onExit ${rest}`, null, true, 0];
  expect(seen).toEqual([`unload:2 a.onExit:1 ${rest}`, left, left]);
});

test('clear() spares a persistent scene, which clear(true) and remove() take', async ({ play }) => {
  const seen = await play([], async () => {
    for (const name of ['one', 'two', 'loose']) manager.defineScene(name, {});
    const [one, two] = [await manager.attachScene('one'), await manager.attachScene('two')];
    const loose = await manager.attachScene('loose', null, { persistent: false });
    const alive = () => [one, two, loose].map((scene) => !scene.signal.aborted);
    return [() => manager.clear(), () => manager.remove(one), () => manager.clear(true)].map(
      (act) => (act(), alive()),
    );
  });
  expect(seen).toEqual([
    [true, true, false],
    [false, true, false],
    [false, false, false],
  ]);
});

test.describe('what outlives', () => {
  /** Begins one of everything, persistent (with a !) and not, does ACTION, and says what is left. */
  const survivors = async ({ scene, take, frames }) => {
    await manager.preload('two');
    const other = await manager.attachScene('two');
    for (const [options, mark] of [
      [{}, ''],
      [{ persistent: true }, '!'],
    ]) {
      const note = (name) => () => log.push(`<${name}${mark}>`);
      scene.on('ping', note('on'), options);
      scene.listen(window, 'ping', note('listen'), options);
      scene.listen(manager, 'ping', note('listenToManager'), options);
      scene.wait(30, options).then(note('wait'));
      scene.waitFrame(options).then(note('waitFrame'));
      scene.tween({ n: 0 }, { n: 1 }, { duration: 30, ...options }).then(note('tween'));
      const keptTween = { duration: 30, ...options };
      scene.tween(scene.find('kept'), { [mark ? 'x' : 'y']: 1 }, keptTween).then(note('keptTween'));
      manager.wait(30, options).then(note('managerWait'));
      manager.waitFrame(options).then(note('managerFrame'));
    }
    manager.on('ping', () => log.push('<managerOn>'));
    other.wait(30).then(() => log.push('<otherWait>'));
    await {
      restart: () => scene.restart(),
      fullRestart: () => scene.restart(true),
      loadLevel: () => scene.loadLevel('two'),
      switchScene: () => manager.switchScene('two'),
      otherRestart: () => other.restart(),
    }[(await import('/story/action.js')).default]();
    scene.emit('ping');
    manager.emit('ping');
    dispatchEvent(new Event('ping'));
    await frames(3);
    return take().match(/(?<=<)[\w!]+/g);
  };

  const always = 'managerOn managerWait! managerFrame!';
  const marked = 'on! listen! listenToManager! wait! waitFrame! tween!';
  const unmarked = 'on listen listenToManager wait waitFrame tween keptTween';
  for (const [action, sentence, expected] of [
    ['restart', 'a restart is what is marked persistent', `${marked} keptTween! otherWait`],
    ['fullRestart', 'a full restart is that too, but for its objects', `${marked} otherWait`],
    [
      'loadLevel',
      "a level is all of the scene's own",
      `${marked} ${unmarked} keptTween! otherWait`,
    ],
    ['switchScene', "a switch is nothing of the scene's own", 'otherWait'],
    [
      'otherRestart',
      "another scene's restart is all but the manager's waits",
      `${marked} ${unmarked} keptTween!`,
    ],
  ])
    test(sentence, async ({ play }) => {
      const files = { 'scenes/two.json': {}, 'action.js': `export default '${action}'` };
      const left = await play(cast, survivors, files);
      expect(left.sort()).toEqual(`${always} ${expected}`.split(' ').sort());
    });
});

test('a restart forgets an onStart that waits, and the switch still resolves', async ({ play }) => {
  const files = {
    'scenes/b.json': { script: 'b.js' },
    'b.js': (scene) => ({
      async onStart() {
        log.push('begun');
        await scene.wait(100);
        log.push('ended');
      },
    }),
  };
  const body = async ({ take, frames }) => {
    await manager.preload('b');
    const shown = manager.switchScene('b');
    await frames(1, 50);
    manager.current.restart();
    await frames(4, 50);
    return [take(), (await shown).status];
  };
  expect(await play([], body, files)).toEqual([
    'a.onExit a.onClear(true) begun begun ended',
    'shown',
  ]);
});

test('load callbacks run by order, then onLevelWasLoaded on enabled components', async ({
  play,
}) => {
  const components = [part('on'), part('off', { enabled: false })];
  const seen = await play([{ components }], async ({ take }) => {
    const note = (name) => (scene) => log.push(`${name}:${scene.name}`);
    for (const [name, order] of [['late', 5], ['first'], ['second', 0], ['early', -1]]) {
      manager.onSceneLoad(note(`load-${name}`), order);
      manager.onSceneUnload(note(`unload-${name}`), order);
    }
    manager.onSceneLoad(note('undone'))();
    await manager.switchScene('a');
    return take();
  });
  expect(seen).toBe(trace`
    unload-early:a unload-first:a unload-second:a unload-late:a
    a.onExit on.onRemoved off.onRemoved a.onClear(true)
    on.onAwake off.onAwake on.onAdded off.onAdded a.onAwake a.onEnter a.onStart on.onStart
    load-early:a load-first:a load-second:a load-late:a on.onLevelWasLoaded`);
});

test('adding, removing, restarting or switching from inside any hook is safe', async ({ play }) => {
  const body = async ({ GameObject, frames }) => {
    const shared = 'onAwake onAdded onStart onFixedUpdate onUpdate onLateUpdate onRemoved'.split(
      ' ',
    );
    const hooksOf = {
      scene: 'onAwake onEnter onStart onUpdate onRestart onExit onClear'.split(' '),
      object: shared,
      component: [...shared, 'onLevelWasLoaded'],
    };
    const acts = {
      add: (scene) => scene.addObject({ type: 'Actor' }),
      remove: (scene, object) => (object ?? scene.find('x'))?.remove(),
      flush: (scene) => (scene.clear(true), scene.flush()),
      restart: (scene) => scene.restart(true),
      level: (scene) => void scene.loadLevel('empty').catch(() => {}),
      switch: () => void manager.switchScene('empty'),
      leave: (scene) => manager.remove(scene),
    };
    const faults = [];
    let armed, open;
    /** Each hook keeps count of what has begun and not ended, and the armed one acts. */
    const hooks = (owner, scene) =>
      Object.fromEntries(
        hooksOf[owner].map((hook) => [
          hook,
          function () {
            if (hook === 'onAdded' || hook === 'onEnter') open.push(this);
            if (hook === 'onRemoved' || hook === 'onExit') {
              if (!open.includes(this)) faults.push(`${armed.name}: an unpaired ${hook}`);
              open = open.filter((other) => other !== this);
            }
            if (armed.spot !== `${owner}.${hook}` || armed.fired) return;
            armed.fired = true;
            armed.act(scene, owner === 'scene' ? null : (this.object ?? this));
          },
        ]),
      );
    window.script = (scene) => {
      for (const [name, Base, owner] of [
        ['Actor', GameObject, 'object'],
        ['Role', Object, 'component'],
      ]) {
        const Class = class extends Base {};
        Object.assign(Class.prototype, hooks(owner, scene));
        scene.register(name, Class);
      }
      return hooks('scene', scene);
    };

    let cases = 0;
    for (const [owner, names] of Object.entries(hooksOf))
      for (const spot of names.map((hook) => `${owner}.${hook}`))
        for (const [verb, act] of Object.entries(acts)) {
          [armed, open] = [{ spot, act, name: `${verb} in ${spot}` }, []];
          await manager.switchScene('b');
          await frames(2);
          if (manager.current?.name === 'b') manager.current.restart();
          await frames();
          const { current } = manager;
          if (current && current.count !== deep('[data-object]:not([data-type=camera])').length)
            faults.push(`${armed.name}: the page and the scene disagree`);
          await manager.switchScene('empty');
          await frames();
          if (!armed.fired || open.length) faults.push(`${armed.name}: ${open.length} never ended`);
          // A scene that has let go of its objects takes no more, and says so.
          for (const { message } of errors.splice(0))
            if (!/on(Clear|Removed) threw .*this scene has left/.test(message))
              faults.push(`${armed.name}: ${message}`);
          cases++;
        }
    return { faults, cases };
  };
  const actor = (id, children) => ({ type: 'Actor', id, components: ['Role', 'Role'], children });
  const files = {
    'scenes/empty.json': {},
    'scenes/b.json': { script: 'b.js', objects: [actor('x', [actor('y', [])]), actor('z', [])] },
    'b.js': (scene) => window.script(scene),
  };
  expect(await play([], body, files)).toEqual({ faults: [], cases: 22 * 7 });
});

test('a scene that restarts itself without end is stopped with an error', async ({ play }) => {
  const seen = await play([], async ({ scene, hooks, frames }) => {
    hooks.onStart = () => scene.restart();
    scene.restart();
    await frames();
    return [errors.splice(0).map(({ message }) => message), manager.current === scene];
  });
  expect(seen).toEqual([[expect.stringMatching(/onStart threw .*without end/)], true]);
});
