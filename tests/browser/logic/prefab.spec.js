import { expect, part, test, thing, trace, traced } from '../game.js';

const prefabs = {
  'prefabs/lamp.json': {
    width: 10,
    components: [part('wick', { heat: 1 })],
    children: [{ type: 'text', id: 'label', text: 'lamp' }, { id: 'shade' }, { y: 3 }],
  },
  'prefabs/cart.json': { x: 5, children: [{ prefab: 'lamp', id: 'light', width: 20 }] },
};

test('a prefab may nest, and each use overrides it', async ({ play }) => {
  const light = {
    id: 'light',
    components: [{ type: 'Part', heat: 7 }],
    children: [
      { id: 'label', text: 'mine' },
      { id: 'shade', removed: true },
      { part: 2, y: 8 },
      { id: 'own' },
    ],
  };
  const body = ({ scene }) =>
    scene.rootObjects.map(({ x, prefab, children: [light] }) => ({
      cart: [prefab, x, light.width],
      wick: light.components.map(({ name, heat }) => [name, heat]),
      parts: light.children.map(({ id, text, y }) => text ?? id ?? y),
    }));
  const objects = [{ prefab: 'cart' }, { prefab: 'cart', x: 6, children: [light] }];
  expect(await play(objects, body, prefabs)).toEqual([
    { cart: ['cart', 5, 20], wick: [['wick', 1]], parts: ['lamp', 'shade', 3] },
    { cart: ['cart', 6, 20], wick: [['wick', 7]], parts: ['mine', 8, 'own'] },
  ]);
});

test("addObject takes a prefab that the scene's assets list", async ({ play }) => {
  const files = { ...prefabs, 'scenes/a.json': traced([], { assets: ['prefabs/cart.json'] }) };
  const body = ({ scene, take, thrown }) => [
    scene.addObject({ prefab: 'cart', y: 2 }).x,
    take(),
    thrown(() => scene.addObject({ children: [{ prefab: 'wagon' }] })),
    scene.count,
  ];
  expect(await play([], body, files)).toEqual([
    5,
    'wick.onAwake wick.onAdded',
    expect.stringMatching(/^not-found: .*'wagon'.*"prefabs\/wagon\.json" in the scene's assets/),
    5,
  ]);
});

test.describe('serialize', () => {
  test('keeps parents and values, and leaves out defaults and dontSave', async ({ play }) => {
    const objects = [thing('p', { children: [{ id: 'c' }, { dontSave: true, children: [{}] }] })];
    const seen = await play(objects, ({ scene, GameObject }) => {
      class Fox extends GameObject {
        onAwake() {
          Object.assign(this, { lives: 3, bag: [], scale: 2 });
          this.addComponent('Part');
          scene.addObject({ id: 'tail' }, this);
        }
      }
      scene.register('Fox', Fox);
      scene.addObject({ type: 'Fox', lives: 3, scale: 2 });
      const fox = scene.addObject({ type: 'Fox' }, scene.find('c'));
      Object.assign(fox, { lives: 1, scale: 1, friend: scene.find('p'), _secret: 1 });
      fox.bag.push('key');
      scene.find('c').addComponent('Part', { name: 'k' }).enabled = false;
      return scene.serialize();
    });
    const fox = { type: 'Fox', scale: 1, lives: 1, bag: ['key'] };
    const c = { id: 'c', components: [part('k', { enabled: false })], children: [fox] };
    expect(seen).toEqual(traced([thing('p', { children: [c] }), { type: 'Fox' }]));
  });

  test('keeps a prefab as its link and its overrides', async ({ play }) => {
    const body = ({ scene }) => {
      const untouched = scene.serialize().objects;
      const light = scene.find('light');
      light.getComponent('Part').heat = 2;
      light.children[2].y = 4;
      scene.find('label').text = 'lit';
      scene.find('shade').remove();
      scene.addObject({ id: 'moth' }, light);
      return [untouched, scene.serialize().objects];
    };
    const children = [
      { id: 'label', text: 'lit' },
      { id: 'shade', removed: true },
      { part: 2, y: 4 },
      { id: 'moth' },
    ];
    expect(await play([{ prefab: 'cart' }], body, prefabs)).toEqual([
      [{ prefab: 'cart' }],
      [
        {
          prefab: 'cart',
          children: [{ id: 'light', components: [{ type: 'Part', heat: 2 }], children }],
        },
      ],
    ]);
  });

  test('gives a file that switchScene loads, and that serialises the same', async ({ play }) => {
    const body = async ({ scene, ids }) => {
      scene.find('label').text = 'lit';
      scene.find('t').mood = { calm: [1, null] };
      scene.fog = { mode: 'linear', start: 1, end: 9 };
      const [text, before] = [JSON.stringify(scene.serialize()), ids(scene.allObjects)];
      await manager.switchScene(JSON.parse(text));
      const loaded = manager.current;
      return [
        loaded !== scene &&
          JSON.stringify(loaded.serialize()) === text &&
          ids(loaded.allObjects) === before,
        [loaded.find('label').text, loaded.find('t').mood, loaded.fog.end],
      ];
    };
    expect(await play([{ prefab: 'cart' }, thing('t', { x: 0.1 })], body, prefabs)).toEqual([
      true,
      ['lit', { calm: [1, null] }, 9],
    ]);
  });

  test('keeps a value that a pooled object carries over from its last life', async ({ play }) => {
    const seen = await play([], ({ scene, GameObject }) => {
      scene.register(
        'Shot',
        class extends GameObject {
          hits = 0;
        },
      );
      const first = scene.addObject({ type: 'Shot' });
      first.hits = 2;
      first.remove();
      const { hits } = scene.addObject({ type: 'Shot' });
      return [hits, scene.serialize().objects];
    });
    expect(seen).toEqual([2, [{ type: 'Shot', hits: 2 }]]);
  });

  test('leaves out a component that no registered name could bring back', async ({ play }) => {
    const seen = await play([{ id: 'g' }], async ({ scene, classes }) => {
      scene.find('g').addComponent({ onUpdate() {} });
      scene.find('g').addComponent(new classes.Part(), { name: 'k' });
      await manager.switchScene(scene.serialize());
      return manager.current.serialize().objects;
    });
    expect(seen).toEqual([{ id: 'g', components: [part('k')] }]);
  });
});

test.describe('a stored scene', () => {
  test('returns as a fresh instance, with load callbacks and no onLevelWasLoaded', async ({
    play,
  }) => {
    const body = async ({ scene, take }) => {
      scene.find('lamp').x = 7;
      scene.find('lamp').getComponent('Part').heat = 3;
      manager.storeScene();
      scene.find('lamp').x = 99;
      await manager.switchScene({});
      manager.onSceneLoad(({ name }) => log.push(`load:${name}`));
      take();
      await manager.restoreScene();
      const lamp = manager.current.find('lamp');
      const values = [lamp.x, lamp.prefab, lamp.getComponent('Part').heat, lamp.children.length];
      return [manager.current !== scene, values, take()];
    };
    expect(await play([{ prefab: 'lamp', id: 'lamp' }], body, prefabs)).toEqual([
      true,
      [7, 'lamp', 3, 3],
      trace`wick.onAwake wick.onAdded a.onAwake a.onEnter a.onStart wick.onStart load:a`,
    ]);
  });

  test('is one at a time, paired with one restore or clear', async ({ play }) => {
    const seen = await play([{ id: 'g', x: 1 }], async ({ scene, thrown }) => {
      manager.storeScene();
      scene.find('g').x = 2;
      const second = thrown(() => manager.storeScene());
      await manager.restoreScene();
      const { x } = manager.current.find('g');
      const again = await failure(manager.restoreScene());
      manager.storeScene();
      manager.clearStoredScene();
      const cleared = await failure(manager.restoreScene());
      manager.clear();
      return [second, x, again.code, cleared.code, thrown(() => manager.storeScene())];
    });
    expect(seen).toEqual([
      expect.stringMatching(/^state: .*already stored/),
      1,
      'state',
      'state',
      expect.stringMatching(/^state: .*no current scene/),
    ]);
  });
});
