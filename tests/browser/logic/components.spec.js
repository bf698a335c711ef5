import { expect, part, test } from '../game.js';

test('a component added to a started object has started when addComponent returns', async ({
  play,
}) => {
  const seen = await play([{ id: 'g' }], ({ scene, take }) => {
    const g = scene.find('g');
    class Follow {
      speed = 1;
      onAwake() {
        log.push(`awake:${this.speed}:${this.target === g}:${this.object.id}:${this.scene.name}`);
      }
      onAdded(object) {
        log.push(`added:${object === g}`);
      }
      onStart() {
        log.push('start');
      }
    }
    scene.register('Follow', Follow);
    return ['Follow', new Follow()].map((component) => [
      g.addComponent(component, { speed: 5, target: g }) instanceof Follow,
      take(),
    ]);
  });
  expect(seen).toEqual(Array(2).fill([true, 'awake:5:true:g:a added:true start']));
});

test('getComponent and removeComponent take a name, a class or the component', async ({ play }) => {
  const components = [part('j'), part('k'), part('l')];
  const seen = await play([{ id: 'g', components }], ({ scene, classes, take }) => {
    const g = scene.find('g');
    const found = ['Part', classes.Part, 'Motor', classes.Motor].map((type) =>
      g.getComponent(type),
    );
    const l = g.components[2];
    for (const which of [l, l, 'Part', classes.Part, 'Part']) g.removeComponent(which);
    return [found.map((component) => component && component.name), take(), g.components];
  });
  expect(seen).toEqual([['j', 'j', null, null], 'l.onRemoved j.onRemoved k.onRemoved', []]);
});

test('a disabled component neither starts nor updates until it is enabled', async ({ play }) => {
  const components = [{ type: 'Motor', name: 'm', enabled: false }];
  const seen = await play([{ id: 'g', components }], async ({ scene, opening, take, frames }) => {
    const m = scene.find('g').getComponent('Motor');
    const steps = [opening.match(/m\.\w+/g).join(' '), m.enabled];
    for (const change of [() => (m.enabled = true), () => (m.object.enabled = false)]) {
      change();
      await frames();
      steps.push(take());
    }
    return steps;
  });
  expect(seen).toEqual([
    'm.onAwake m.onAdded',
    false,
    'm.onStart m.onFixedUpdate m.onUpdate m.onLateUpdate',
    '',
  ]);
});

test('a component belongs to one object at a time, and an object has at most 64', async ({
  play,
}) => {
  const seen = await play([{ id: 'g' }, { id: 'h' }], ({ scene, thrown, take }) => {
    const [g, h] = scene.allObjects;
    const k = g.addComponent('Part', { name: 'k' });
    const shared = thrown(() => h.addComponent(k));
    take();
    g.removeComponent(k);
    h.addComponent(k);
    for (let i = 0; i < 64; i++) g.addComponent({});
    return [shared, take(), k.object.id, thrown(() => g.addComponent({})), g.components.length];
  });
  expect(seen).toEqual([
    expect.stringMatching(/^invalid: .*an instance that no object has/),
    'k.onRemoved k.onAwake k.onAdded k.onStart',
    'h',
    expect.stringMatching(/^limit: .*64 components/),
    64,
  ]);
});

test('a subclass of Component is a component like any other', async ({ play }) => {
  const seen = await play([{ id: 'g' }], async ({ scene, frames }) => {
    class Walk extends butai.Component {
      onUpdate() {
        this.object.x += this.pace;
      }
    }
    scene.register('Walk', Walk);
    const walker = scene.addObject({ components: [{ type: 'Walk', pace: 2 }] });
    await frames(3);
    return walker.x;
  });
  expect(seen).toBe(6);
});

test.describe('a coroutine', () => {
  test('waits for a frame, a time, a fixed step or the end of the frame', async ({ play }) => {
    const seen = await play([{ id: 'g' }], async ({ scene, take, frames }) => {
      const runner = scene.find('g').addComponent('Motor', { name: 'm' });
      take();
      for (const wait of ['endOfFrame', undefined, 'fixed', 25])
        runner.startCoroutine(function* () {
          log.push('begun');
          yield wait;
          log.push(`after:${wait}`);
        });
      const steps = [take()];
      for (let i = 0; i < 2; i++) steps.push(await frames().then(take));
      return steps;
    });
    expect(seen).toEqual([
      'begun begun begun begun',
      'm.onFixedUpdate after:fixed m.onUpdate after:undefined m.onLateUpdate after:endOfFrame',
      'm.onFixedUpdate m.onUpdate after:25 m.onLateUpdate',
    ]);
  });

  test('waits for another, running or not', async ({ play }) => {
    const seen = await play([{ id: 'g' }], async ({ scene, take, frames }) => {
      const runner = scene.find('g').addComponent({});
      function* nap(name) {
        yield 40;
        log.push(name);
      }
      const outer = runner.startCoroutine(
        (function* () {
          yield runner.startCoroutine(nap('started'));
          log.push('between');
          yield nap('inline');
          log.push('end');
        })(),
      );
      await frames(2);
      const early = [take(), outer.done];
      await frames(8);
      return [early, [take(), outer.done]];
    });
    expect(seen).toEqual([
      ['', false],
      ['started between inline end', true],
    ]);
  });

  test('rests while its component is disabled, and ends with it or with stop()', async ({
    play,
  }) => {
    const seen = await play([{ id: 'g' }], async ({ scene, frames, wantsFrames }) => {
      const runner = scene.find('g').addComponent({ turns: 0 });
      function* count() {
        for (;;) {
          yield;
          runner.turns++;
        }
      }
      const first = runner.startCoroutine(count);
      const steps = [];
      for (const change of [
        () => (runner.enabled = false),
        () => (runner.enabled = true),
        () => first.stop(),
        () => runner.startCoroutine(count),
        () => runner.object.removeComponent(runner),
      ]) {
        change();
        await frames(2);
        steps.push(`${runner.turns}${wantsFrames() ? '+' : ''}`);
      }
      return steps;
    });
    expect(seen).toEqual(['0', '2+', '2', '4+', '4']);
  });

  test('may stop itself, or remove its own object', async ({ play }) => {
    const seen = await play([{ id: 'g' }, { id: 'h' }], async ({ scene, take, frames }) => {
      const [g, h] = scene.allObjects;
      const begin = (object, quit) =>
        object.addComponent({}).startCoroutine(function* () {
          yield;
          quit();
          log.push('quit');
          yield;
          log.push('too far');
        });
      const own = begin(g, () => own.stop());
      begin(h, () => h.remove());
      await frames(3);
      return take();
    });
    expect(seen).toBe('quit quit');
  });

  test('that throws, or yields nonsense, is reported and ends', async ({ play }) => {
    const seen = await play([{ id: 'g', components: [part('k')] }], async ({ scene, frames }) => {
      const k = scene.find('g').getComponent('Part');
      const all = ['soon', -1, NaN, Promise.resolve(), () => {}].map((nonsense) =>
        k.startCoroutine(function* () {
          yield nonsense;
          yield 1000;
        }),
      );
      all.push(
        k.startCoroutine(function* () {
          yield;
          throw new Error('boom');
        }),
      );
      await frames(2);
      return [all.every(({ done }) => done), errors.splice(0).map(({ message }) => message)];
    });
    expect(seen).toEqual([
      true,
      [
        ...Array(5).fill(expect.stringMatching(/object 'g', component 'Part'.*yields nothing/)),
        expect.stringMatching(/scene 'a', object 'g', component 'Part'.*boom/),
      ],
    ]);
  });
});

test('a hook that throws is reported once, with its place, and the frame goes on', async ({
  play,
}) => {
  const hooks = 'onAwake onAdded onStart onFixedUpdate onUpdate onLateUpdate onRemoved'.split(' ');
  const seen = await play([{ id: 'g' }], async ({ scene, take, frames }) => {
    const boom = new Error('boom');
    const causes = [];
    manager.on('error', (error) => causes.push(error.cause === boom));
    class Bomb extends Object {}
    for (const hook of 'onAwake onAdded onStart onFixedUpdate onUpdate onLateUpdate onRemoved'.split(
      ' ',
    ))
      Bomb.prototype[hook] = () => {
        throw boom;
      };
    scene.register('Bomb', Bomb);
    scene.find('g').addComponent('Bomb');
    scene.find('g').addComponent('Motor', { name: 'm' });
    await frames(3);
    scene.find('g').remove();
    return { reports: errors.splice(0), causes, lived: take().match(/m\.on(Update|Removed)/g) };
  });
  expect(seen).toEqual({
    reports: hooks.map((hook) => ({
      code: 'script',
      message: `traced.js: scene 'a', object 'g', component 'Bomb': ${hook} threw Error: boom`,
    })),
    causes: hooks.map(() => true),
    lived: ['m.onUpdate', 'm.onUpdate', 'm.onUpdate', 'm.onRemoved'],
  });
});

test('a constructor that throws is reported, and leaves the scene sound', async ({ play }) => {
  const seen = await play([{ id: 'g' }], async ({ scene, GameObject, frames, thrown }) => {
    const failing = (Base) =>
      class extends Base {
        constructor() {
          super();
          throw new Error('boom');
        }
      };
    scene.register('Dud', failing(GameObject));
    scene.register('Fuse', failing(Object));
    const outcomes = [
      () => scene.addObject({ type: 'Dud', id: 'd' }).remove(),
      () => scene.find('g').addComponent('Fuse'),
      () => scene.serialize(),
    ].map(thrown);
    await frames();
    return [outcomes, errors.splice(0).map(({ message }) => message)];
  });
  expect(seen).toEqual([
    ['nothing', 'nothing', 'nothing'],
    [expect.stringMatching(/object 'd'.*boom/), expect.stringMatching(/component 'Fuse'.*boom/)],
  ]);
});
