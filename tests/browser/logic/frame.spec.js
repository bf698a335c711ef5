import { expect, test, trace, traced } from '../game.js';

const mover = { type: 'Mover', id: 'o', components: [{ type: 'Motor', name: 'm' }] };

test('a frame starts newcomers, takes its fixed steps, updates, and late-updates', async ({
  play,
}) => {
  const seen = await play([mover], async ({ scene, take, frames }) => {
    manager.physics = () => log.push('physics');
    scene.addObject({ type: 'Thing', id: 'new' });
    take();
    await frames(1, 1000 / 30);
    return take();
  });
  expect(seen).toBe(trace`
    new.onStart
    physics o.onFixedUpdate m.onFixedUpdate
    physics o.onFixedUpdate m.onFixedUpdate
    o.onUpdate m.onUpdate
    o.onLateUpdate m.onLateUpdate`);
});

test("a scene's onUpdate gets seconds, and comes before its objects'", async ({ play }) => {
  const files = {
    'scenes/a.json': { script: 'a.js', objects: [{ id: 'g', components: ['Tick'] }] },
    'a.js': (scene) => {
      scene.register(
        'Tick',
        class {
          onUpdate(dt) {
            log.push(`tick:${dt}`);
          }
        },
      );
      return { onUpdate: (dt) => log.push(`scene:${dt}`) };
    },
  };
  const body = async ({ scene, take, frames }) => {
    await frames(1, 20);
    scene.restart();
    await frames(1, 25);
    return take();
  };
  expect(await play([], body, files)).toBe('scene:0.02 tick:0.02 scene:0.025 tick:0.025');
});

test('fixed steps come at 60 Hz on any screen, and are capped after a stall', async ({ play }) => {
  const seen = await play([], async ({ frames }) => {
    const steps = [];
    manager.physics = (dt) => steps.push(dt);
    const counts = [];
    for (const [count, length] of [
      [30, 1000 / 30],
      [144, 1000 / 144],
      [1, 60_000],
      [1, 1000 / 60],
    ]) {
      const before = steps.length;
      await frames(count, length);
      counts.push(steps.length - before);
    }
    return [counts, [...new Set(steps)]];
  });
  expect(seen).toEqual([[60, 60, 6, 1], [expect.closeTo(1 / 60, 12)]]);
});

test('paused stops the fixed steps and story time, and they go on from there', async ({ play }) => {
  const seen = await play([mover], async ({ scene, take, frames }) => {
    const o = scene.find('o');
    manager.physics = () => log.push('physics');
    o.onUpdate = (dt) => log.push(`dt:${dt}`);
    scene.wait(100).then(() => log.push('waited'));
    scene.tween(o, { x: 100 }, { duration: 100, easing: 'linear' });
    await frames(1, 50);
    manager.paused = true;
    take();
    await frames(1, 5000);
    const paused = [manager.paused, take(), o.x];
    manager.paused = false;
    await frames(1, 25);
    const resumed = [take().includes('waited'), o.x];
    await frames(1, 25);
    return [paused, resumed, [take().includes('waited'), o.x]];
  });
  expect(seen).toEqual([
    [true, 'dt:0 m.onUpdate o.onLateUpdate m.onLateUpdate', 50],
    [false, 75],
    [true, 100],
  ]);
});

test('a scene asks for frames only while something needs them', async ({ play }) => {
  const seen = await play([{ type: 'Thing', id: 't' }], async ({ scene, frames, wantsFrames }) => {
    const wanted = [];
    for (const change of [
      () => scene.wait(1e6),
      () => scene.addObject({ type: 'Mover', id: 'o' }),
      () => (scene.find('o').enabled = false),
      () => (manager.physics = () => {}),
      () => (manager.physics = null),
    ]) {
      change();
      await frames(2);
      wanted.push(wantsFrames());
    }
    return wanted;
  });
  expect(seen).toEqual([false, true, false, true, false]);
});

test('a physics step that throws is reported once', async ({ play }) => {
  const seen = await play([mover], async ({ take, frames }) => {
    manager.physics = () => {
      throw new Error('boom');
    };
    await frames(3);
    return [errors.splice(0), take().match(/o\.onFixedUpdate/g).length];
  });
  expect(seen).toEqual([[{ code: 'script', message: 'physics threw Error: boom' }], 3]);
});

test('an async update hook that rejects is reported once too', async ({ play }) => {
  const seen = await play([{ id: 'g' }], async ({ scene, frames }) => {
    scene.find('g').addComponent({
      async onUpdate() {
        throw new Error('boom');
      },
    });
    await frames(3);
    return errors.splice(0).map(({ message }) => message);
  });
  expect(seen).toEqual([expect.stringMatching(/object 'g'.*onUpdate threw Error: boom/)]);
});

test('an object removed during a frame gets no more of that frame', async ({ play }) => {
  const objects = [
    { type: 'Mover', id: 'o' },
    { type: 'Mover', id: 'p' },
  ];
  const seen = await play(objects, async ({ scene, take, frames }) => {
    const [o, p] = scene.allObjects;
    o.onUpdate = () => {
      p.remove();
      scene.addObject({ type: 'Mover', id: 'q' });
    };
    await frames();
    return take();
  });
  expect(seen).toBe(
    'o.onFixedUpdate p.onFixedUpdate p.onRemoved q.onAwake q.onAdded o.onLateUpdate',
  );
});

test('waits resolve in the order of their times, and waitFrame in the next frame', async ({
  play,
}) => {
  const seen = await play([], async ({ scene, take, frames }) => {
    scene.wait(30).then(() => log.push('scene:30'));
    manager.wait(20).then(() => log.push('manager:20'));
    scene.waitFrame().then(() => log.push('scene:frame'));
    manager.waitFrame().then(() => log.push('manager:frame'));
    const refused = [await failure(scene.wait(NaN)), await failure(manager.wait(-1))];
    return [
      take(),
      await frames().then(take),
      await frames().then(take),
      refused.map((e) => e.code),
    ];
  });
  expect(seen).toEqual([
    '',
    'scene:frame manager:frame',
    'manager:20 scene:30',
    ['invalid', 'invalid'],
  ]);
});

test.describe('a tween', () => {
  test('follows its easing, ends on its value and resolves', async ({ play }) => {
    const seen = await play([], async ({ scene, frames }) => {
      const families = 'Quad Cubic Quart Quint Sine Expo Circ Back Elastic Bounce'.split(' ');
      const names = ['In', 'Out', 'InOut'].flatMap((way) => families.map((f) => `ease${way}${f}`));
      const objects = ['linear', ...names].map((id) => scene.addObject({ id }));
      const all = objects.map((o) => scene.tween(o, { x: 1 }, { duration: 100, easing: o.id }));
      await frames(1, 25);
      const quarter = Object.fromEntries(objects.map(({ id, x }) => [id, x]));
      await frames(1, 80);
      await Promise.all(all);
      return { quarter, ends: [...new Set(objects.map(({ x }) => x))] };
    });
    const published = {
      linear: 0.25,
      easeInQuad: 0.0625,
      easeOutCubic: 0.578125,
      easeInOutQuart: 0.03125,
      easeOutQuint: 1 - 0.75 ** 5,
      easeInOutSine: (1 - Math.SQRT1_2) / 2,
      easeOutExpo: 1 - 2 ** -2.5,
      easeInCirc: 1 - Math.sqrt(15 / 16),
      easeInBack: 2.70158 / 64 - 1.70158 / 16,
      easeOutElastic: 2 ** -2.5 * Math.sin((1.75 * 2 * Math.PI) / 3) + 1,
      easeOutBounce: 7.5625 / 16,
    };
    for (const [name, value] of Object.entries(published))
      expect(seen.quarter[name], name).toBeCloseTo(value, 2);
    expect(seen.ends).toEqual([1]);
  });

  test("moves a script's own numbers, and yields a key to a newer tween", async ({ play }) => {
    const seen = await play([{ id: 'g' }], async ({ scene, frames }) => {
      const [g, score] = [scene.find('g'), { points: 10 }];
      const linear = (duration) => ({ duration, easing: 'linear' });
      scene.tween(score, { points: 20 }, linear(100));
      scene.tween(g, { x: 100, y: 100 }, linear(100));
      await frames(1, 50);
      const half = score.points;
      scene.tween(g, { x: 0 }, linear(10));
      await frames(2, 25);
      return [half, score.points, g.x, g.y];
    });
    expect(seen).toEqual([15, 20, 0, 100]);
  });

  test('runs only once its scene has started, and onStart may await one', async ({ play }) => {
    const files = {
      'scenes/b.json': traced([{ id: 'g' }], { script: 'b.js' }),
      'b.js': (scene) => ({
        onAwake: () =>
          void scene.tween(scene.find('g'), { x: 100 }, { duration: 100, easing: 'linear' }),
        onEnter: () => scene.wait(200),
        onStart: () =>
          scene.tween(scene.find('g'), { y: 100 }, { duration: 100, easing: 'linear' }),
      }),
    };
    const body = async ({ frames }) => {
      await manager.preload('b');
      const shown = manager.switchScene('b');
      const places = [];
      for (let i = 0; i < 6; i++) {
        await frames(1, 50);
        places.push(`${manager.current.find('g').x},${manager.current.find('g').y}`);
      }
      return [places.join(' '), (await shown).status];
    };
    expect(await play([], body, files)).toEqual(['0,0 0,0 0,0 0,0 50,50 100,100', 'shown']);
  });

  test('refuses what cannot be tweened', async ({ play }) => {
    const seen = await play([{ id: 'g' }], ({ scene, thrown }) => {
      const g = scene.find('g');
      return [
        () => scene.tween(g, { x: 1 }, { easing: 'easeOutCubik' }),
        () => scene.tween(g, { x: 1 }, { duration: -1 }),
        () => scene.tween(g, { id: 'h' }),
        () => scene.tween(g, { speed: 1 }),
        () => scene.tween(scene.find('nobody'), { x: 1 }),
        () => scene.tween(g),
      ].map(thrown);
    });
    expect(seen).toEqual(
      [/easeOutCubik/, /duration/, /'id'/, /'speed'/, /tween: pass/, /tween: pass/].map((pattern) =>
        expect.stringMatching(new RegExp(`^invalid: .*${pattern.source}`)),
      ),
    );
  });
});

test.describe('events', () => {
  test("a scene's and the manager's are apart, and are heard in order", async ({ play }) => {
    const seen = await play([], ({ scene, take }) => {
      const hear = (name) => (a, b) => log.push(`${name}:${a}${b}`);
      const second = hear('second');
      const undo = scene.on('hit', hear('first'));
      scene.on('hit', second);
      manager.on('hit', hear('global'));
      scene.emit('hit', 1, 2);
      manager.emit('hit', 3, 4);
      undo();
      scene.emit('hit', 5, 6);
      scene.off('hit', second);
      scene.emit('hit', 7, 8);
      return take();
    });
    expect(seen).toBe('first:12 second:12 global:34 second:56');
  });

  test('a listener may throw, or change the listeners, during an emit', async ({ play }) => {
    const seen = await play([], ({ scene, take }) => {
      scene.on('hit', () => {
        undo();
        scene.on('hit', () => log.push('late'));
        throw new Error('boom');
      });
      const undo = scene.on('hit', () => log.push('undone'));
      scene.on('hit', () => log.push('heard'));
      scene.emit('hit');
      return [take(), errors.splice(0).map(({ message }) => message)];
    });
    expect(seen).toEqual(['heard', [expect.stringMatching(/'hit' threw Error: boom/)]]);
  });

  test('focus tells whether the page has it', async ({ play }) => {
    const seen = await play([], ({ take }) => {
      manager.on('focus', (focused) => log.push(focused));
      for (const type of ['blur', 'focus']) dispatchEvent(new Event(type));
      return take();
    });
    expect(seen).toBe('false true');
  });
});
