// Objects as elements: what of the object model only a page's layout shows.
import { expect, part, test, thing } from './game.js';

test("an object's keys are properties, and a change is on the page at once", async ({ play }) => {
  const seen = await play([], ({ scene }) => {
    const sign = scene.addObject({ type: 'text', id: 'sign', text: 'a', x: 5, class: 'big' });
    const before = [sign.type, sign.text, sign.x, sign.y, sign.scale, sign.anchor, sign.class];
    Object.assign(sign, { x: 100, y: 60, width: 40, height: 20, anchor: [0.5, 1], id: 'post' });
    sign.text = '<b>';
    const { x, y, width, height } = sign.element.getBoundingClientRect();
    return {
      before,
      box: [x, y, width, height],
      text: deep('[data-object=post]')[0].textContent,
      found: [scene.find('sign'), scene.find('post') === sign],
    };
  });
  expect(seen).toEqual({
    before: ['text', 'a', 5, 0, 1, [0, 0], 'big'],
    box: [80, 40, 40, 20],
    text: '<b>',
    found: [null, true],
  });
});

test('a disabled object is hidden, and starts when it is first enabled', async ({ play }) => {
  const off = thing('off', { enabled: false, children: [thing('under')] });
  const seen = await play([off], async ({ scene, opening, take, frames }) => {
    const shown = () => scene.find('under').element.getClientRects().length > 0;
    const before = shown();
    scene.find('off').enabled = true;
    await frames();
    return [opening.match(/\w+\.onStart/g), before, shown(), take()];
  });
  expect(seen).toEqual([['a.onStart'], false, true, 'off.onStart under.onStart']);
});

test('the pool gives class fields that are built-in keys to each life', async ({ play }) => {
  const seen = await play([], ({ scene, GameObject }) => {
    scene.register(
      'Wide',
      class extends GameObject {
        width = 50;
      },
    );
    const first = scene.addObject({ type: 'Wide', width: 70 });
    const widths = [first.element.offsetWidth];
    first.remove();
    return [...widths, scene.addObject({ type: 'Wide' }).element.offsetWidth];
  });
  expect(seen).toEqual([70, 50]);
});

test('what a frame moves is on the page when it ends', async ({ play }) => {
  const seen = await play([{ id: 'g' }], async ({ scene, frames }) => {
    const { element } = scene.find('g');
    scene.find('g').addComponent({
      onLateUpdate() {
        this.object.x += 10;
      },
    });
    await frames(3);
    return element.getBoundingClientRect().x;
  });
  expect(seen).toBe(30);
});

test('the scene is still in view after a clear, a restart and a level', async ({ play }) => {
  const floor = { type: 'text', id: 'floor', width: 800, height: 450, persistent: true };
  const level = { 'scenes/two.json': { objects: [thing('u', { components: [part('k')] })] } };
  const body = async ({ scene }) => {
    const seen = [];
    for (const act of [
      () => scene.clear(),
      () => scene.restart(true),
      () => scene.loadLevel('two'),
    ]) {
      await act();
      seen.push(scene.element.shadowRoot.elementFromPoint(700, 400)?.dataset.object);
    }
    return seen;
  };
  expect(await play([floor], body, level)).toEqual(['floor', 'floor', 'floor']);
});
