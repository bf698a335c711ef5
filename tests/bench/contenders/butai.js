// Butai's part in the cases that have no story. Its story is played by the page of `butai build`.
import { GameObject, SceneManager } from '../../../dist/butai.js';

/** `idle` more objects have no hook. */
export async function crowd(count, update, idle = 0) {
  const project = { start: 'blank', scenes: { blank: {} } };
  const manager = await SceneManager.create(document.querySelector('main'), { project });
  const scene = manager.newScene();
  class Thing extends GameObject {
    phase = 0.5;
    speed = 1.5;
  }
  Thing.prototype.onUpdate = update;
  scene.register('thing', Thing);
  for (let n = 0; n < idle; n++) scene.addObject({ type: 'group' });
  return Array.from({ length: count }, () => scene.addObject({ type: 'thing' }));
}
