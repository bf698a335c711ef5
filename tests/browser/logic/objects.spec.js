import { expect, part, test, thing } from '../game.js';

const family = [
  thing('p', { children: [thing('c', { children: [thing('g')] })] }),
  thing('off', { enabled: false, children: [thing('under')] }),
  thing('loose', { dontSave: true, children: [thing('lost')] }),
];

test('the collections list objects in document order', async ({ play }) => {
  const seen = await play(family, ({ scene, ids }) => ({
    all: ids(scene.allObjects),
    active: ids(scene.activeObjects),
    roots: ids(scene.rootObjects),
    saveable: ids(scene.saveableObjects),
    count: scene.count,
    parents: [scene.find('g').parent.id, scene.find('p').parent],
    under: [scene.find('under').enabled, scene.find('under').enabledInHierarchy],
    missing: scene.find('nobody'),
  }));
  expect(seen).toEqual({
    all: 'p c g off under loose lost',
    active: 'p c g loose lost',
    roots: 'p off loose',
    saveable: 'p c g off under',
    count: 7,
    parents: ['c', null],
    under: [true, false],
    missing: null,
  });
});

test('addObject runs onAwake and onAdded, and onStart comes with the next frame', async ({
  play,
}) => {
  const seen = await play([thing('p')], async ({ scene, take, frames }) => {
    const child = scene.addObject({ type: 'Thing', id: 'c' }, scene.find('p'));
    const now = take();
    await frames(2);
    return [now, take(), child.element.parentElement === scene.find('p').element];
  });
  expect(seen).toEqual(['c.onAwake c.onAdded', 'c.onStart', true]);
});

test('remove and add carry the children along', async ({ play }) => {
  const objects = [{ id: 'p', children: [{ id: 'c', components: [part('k')] }] }, { id: 'q' }];
  const seen = await play(objects, async ({ scene, take, ids, frames }) => {
    const p = scene.find('p');
    const state = () => [
      take(),
      ids(scene.allObjects),
      scene.count,
      deep('[data-object=c]').length,
    ];
    scene.remove(p);
    const removed = [...state(), scene.find('c'), p.enabledInHierarchy];
    scene.add(p);
    await frames();
    return [removed, state()];
  });
  expect(seen).toEqual([
    ['k.onRemoved', 'q', 1, 0, null, false],
    ['k.onAdded k.onStart', 'q p c', 3, 1],
  ]);
});

test('add moves a live object to another parent, with no hook', async ({ play }) => {
  const seen = await play(
    [thing('p'), thing('q')],
    async ({ scene, take, ids, frames, thrown }) => {
      const [p, q] = scene.allObjects;
      scene.add(p, q);
      const loop = thrown(() => scene.add(q, p));
      await frames();
      return [take(), ids(scene.rootObjects), ids(q.children), q.element.contains(p.element), loop];
    },
  );
  expect(seen).toEqual(['', 'q', 'p', true, expect.stringMatching(/^cycle: .*inside itself/)]);
});

test('add takes an object made with new, with its values and components', async ({ play }) => {
  const seen = await play([], async ({ scene, classes, take, frames }) => {
    const made = new classes.Thing({ id: 'n', x: 4 });
    made.y = 7;
    made.addComponent(new classes.Part(), { name: 'k' });
    const same = scene.add(made) === made && scene.find('n') === made;
    await frames();
    return [same, take(), scene.serialize().objects];
  });
  expect(seen).toEqual([
    true,
    'n.onAwake n.onAdded k.onAwake k.onAdded n.onStart k.onStart',
    [{ type: 'Thing', id: 'n', x: 4, y: 7, components: [{ type: 'Part', name: 'k' }] }],
  ]);
});

test('clear removes what is not persistent, and clear(true) the rest', async ({ play }) => {
  const objects = [thing('p', { children: [thing('kept', { persistent: true })] })];
  const seen = await play(objects, ({ scene, take, ids }) =>
    [false, true].map((all) => (scene.clear(all), [take(), ids(scene.rootObjects)])),
  );
  expect(seen).toEqual([
    ['p.onRemoved a.onClear(false)', 'kept'],
    ['kept.onRemoved a.onClear(true)', ''],
  ]);
});

test('forEachComponent visits each component of the objects that it is given', async ({ play }) => {
  const objects = [
    { id: 'p', components: [part('j'), part('k')] },
    { id: 'q', enabled: false, components: [part('l')] },
  ];
  const seen = await play(objects, ({ scene, take }) =>
    [scene.allObjects, scene.activeObjects].map((list) => {
      manager.forEachComponent(list, ({ name }, { id }) => log.push(`${id}.${name}`));
      return take();
    }),
  );
  expect(seen).toEqual(['p.j p.k q.l', 'p.j p.k']);
});

test('newScene replaces the current scene with a blank one that runs', async ({ play }) => {
  const seen = await play([], async ({ classes, take, frames }) => {
    const blank = manager.newScene();
    const fresh = [blank === manager.current, blank.count, !!blank.camera, blank.fog.mode];
    blank.register('Thing', classes.Thing);
    blank.addObject({ type: 'Thing', id: 'n' });
    await frames();
    return [fresh, take()];
  });
  expect(seen).toEqual([
    [true, 0, true, 'off'],
    'a.onExit a.onClear(true) n.onAwake n.onAdded n.onStart',
  ]);
});

test.describe('the pool', () => {
  test('gives back the same instance, with onAwake and no constructor', async ({ play }) => {
    const seen = await play([], async ({ scene, GameObject, take, frames }) => {
      class Shot extends GameObject {
        constructor() {
          super();
          log.push('new');
        }
        onAwake() {
          log.push('awake');
          this.speed = 1;
          this.scale = 2;
          this.addComponent('Part', { name: 'k' });
        }
        onStart() {
          log.push('start');
        }
      }
      scene.register('Shot', Shot);
      const first = scene.addObject({
        type: 'Shot',
        id: 'one',
        x: 9,
        scale: 3,
        speed: 5,
        tag: 't',
      });
      const state = (shot) => [shot.id, shot.x, shot.scale, shot.speed, shot.tag];
      const given = state(first);
      await frames();
      first.remove();
      scene.flush();
      const life = take();
      const second = scene.addObject({ type: 'Shot' });
      await frames();
      const again = [second === first, second.components.length, second.element.isConnected];
      return { given, life, again, reset: state(second), next: take() };
    });
    expect(seen).toEqual({
      given: ['one', 9, 3, 5, 't'],
      life: 'new awake k.onAwake k.onAdded start k.onStart k.onRemoved',
      again: [true, 1, true],
      reset: [undefined, 0, 2, 1, undefined],
      next: 'awake k.onAwake k.onAdded start k.onStart',
    });
  });

  test('holds registered types only, each apart', async ({ play }) => {
    const seen = await play([thing('t'), { id: 'g' }], ({ scene }) => {
      const [t, g] = scene.allObjects;
      scene.clear();
      const add = (type) => scene.addObject({ type });
      return [add('Mover') === t, add('group') === g, add('Thing') === t, add('Thing') === t];
    });
    expect(seen).toEqual([false, false, true, false]);
  });

  test('refuses a change to an object that is in it', async ({ play }) => {
    const seen = await play([thing('t', { speed: 1 })], ({ scene, thrown }) => {
      const t = scene.find('t');
      t.remove();
      return [
        () => (t.x = 1),
        () => (t.text = 'a'),
        () => (t.enabled = false),
        () => t.addComponent('Part'),
        () => scene.tween(t, { x: 1 }),
      ].map(thrown);
    });
    expect(seen).toEqual(Array(5).fill(expect.stringMatching(/^state: .*'t'.* in the pool/)));
  });

  test("ends an object's tweens and coroutines before its next life", async ({ play }) => {
    const seen = await play([thing('t', { glow: 0 })], async ({ scene, take, frames }) => {
      const t = scene.find('t');
      scene.tween(t, { x: 100, glow: 1 }, { duration: 50 }).then(() => log.push('tween'));
      t.addComponent({}).startCoroutine(function* () {
        yield 20;
        log.push('coroutine');
      });
      t.remove();
      scene.addObject({ type: 'Thing', id: 'u', glow: 0 });
      await frames(6);
      return [t.x, t.glow, take()];
    });
    expect(seen).toEqual([0, 0, 't.onRemoved u.onAwake u.onAdded u.onStart']);
  });

  test("gives a constructor's components to each life", async ({ play }) => {
    const seen = await play([], ({ scene, GameObject, classes, take }) => {
      class Lamp extends GameObject {
        wick = this.addComponent(new classes.Part(), { name: 'k' });
      }
      scene.register('Lamp', Lamp);
      scene.addObject({ type: 'Lamp' }).remove();
      const lamp = scene.addObject({ type: 'Lamp' });
      return [take(), lamp.getComponent('Part') === lamp.wick, scene.serialize().objects];
    });
    expect(seen).toEqual([
      'k.onAwake k.onAdded k.onRemoved k.onAwake k.onAdded',
      true,
      [{ type: 'Lamp' }],
    ]);
  });
});

test.describe('misuse', () => {
  test('a stale object or scene gives a clear error', async ({ play }) => {
    const seen = await play([{ id: 'g' }, { id: 'h' }], async ({ scene, thrown }) => {
      const [g, h] = scene.allObjects;
      g.remove();
      scene.flush();
      const heir = scene.addObject({ id: 'heir' });
      const flushed = [() => (g.x = 5), () => scene.add(g), () => scene.addObject({}, g)].map(
        thrown,
      );
      g.remove();
      const unharmed = [heir.x, scene.count];
      await manager.switchScene('a');
      const left = [() => (h.x = 5), () => scene.addObject({}), () => scene.restart()].map(thrown);
      return { flushed, unharmed, left, count: manager.current.count };
    });
    const [gone, left] = [/^state: this object is gone/, /^state: this scene has left/].map(
      (pattern) => expect.stringMatching(pattern),
    );
    expect(seen).toEqual({
      flushed: [gone, gone, expect.stringMatching(/^state: the parent is not in this scene/)],
      unharmed: [0, 2],
      left: [gone, left, left],
      count: 2,
    });
  });

  test('a position that is not a finite number is refused, and changes nothing', async ({
    play,
  }) => {
    const seen = await play([thing('t', { x: 3 })], ({ scene, thrown, take }) => {
      const t = scene.find('t');
      const attempts = [NaN, Infinity, '4'].flatMap((x) => [
        () => (t.x = x),
        () => scene.addObject({ type: 'Thing', x }),
        () => scene.addObject({ children: [{ x }] }),
        () => scene.tween(t, { x }),
      ]);
      return { messages: attempts.map(thrown), after: [t.x, scene.count, take()] };
    });
    expect(seen.messages).toEqual(
      Array(12).fill(expect.stringMatching(/^invalid: .*\bx\b.*number/)),
    );
    expect(seen.messages[0]).toContain("scene 'a', object 't'");
    expect(seen.after).toEqual([3, 1, '']);
  });

  test('an unknown type, component or key is refused with the likely mend', async ({ play }) => {
    const seen = await play([{ id: 'g' }], ({ scene, thrown, take }) => [
      thrown(() => scene.addObject({ children: [{ type: 'Thing' }, { type: 'Thng' }] })),
      thrown(() => scene.addObject({ type: 'Thing', components: ['Prt'] })),
      thrown(() => scene.find('g').addComponent('Moter')),
      thrown(() => scene.addObject({ type: 'text', txt: 'a' })),
      thrown(() => scene.register('image', Object)),
      [scene.count, scene.find('g').components.length, take()],
    ]);
    expect(seen).toEqual([
      expect.stringMatching(/^invalid: .*unknown type 'Thng'.*'Thing'/),
      expect.stringMatching(/^invalid: .*unknown component 'Prt'.*'Part'/),
      expect.stringMatching(/^invalid: .*unknown component 'Moter'.*'Motor'/),
      expect.stringMatching(/^invalid: .*txt.*'text'/),
      expect.stringMatching(/^invalid: .*built-in type/),
      [1, 0, ''],
    ]);
  });

  test("another scene's object cannot be added", async ({ play }) => {
    const seen = await play([{ id: 'g' }], async ({ scene, thrown }) => {
      const other = await manager.attachScene('a');
      return [thrown(() => other.add(scene.find('g'))), scene.count, other.count];
    });
    expect(seen).toEqual([expect.stringMatching(/^state: .*belongs to another scene/), 1, 1]);
  });
});
