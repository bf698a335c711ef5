// Catch the persimmons. scenes/day.json is the first level, and holds what both levels share: the
// basket, the bar and the card, which are persistent.
import { createHarvest } from './harvest.js';
import { listenToPlayer } from './input.js';
import { createPhysics } from './physics.js';

const LIVES = 3;

/** @type {import('butai').SceneScript} */
export default (scene, butai) => {
  const { manager } = scene;
  /** @param {string} id */
  const the = (id) => /** @type {import('butai').SceneObject} */ (scene.find(id));
  /** @template {object} T @param {string} id @param {new () => T} type */
  const partOf = (id, type) => /** @type {T} */ (the(id).getComponent(type));

  const { world, ...bodies } = createPhysics(butai);
  const basket = () => partOf('basket', bodies.Basket);
  const harvest = createHarvest(butai, basket);
  const tree = () => partOf('tree', harvest.Tree);
  for (const [name, type] of Object.entries({ ...bodies, ...harvest })) scene.register(name, type);

  let [caught, lives] = [0, LIVES];
  /** What the card's button does. @type {() => unknown} */
  let proceed;

  /** @param {string} title @param {string} note @param {string} label @param {() => unknown} then */
  function showCard(title, note, label, then) {
    [the('title').text, the('note').text, the('go').text, proceed] = [title, note, label, then];
    the('card').enabled = true;
    the('go').element.focus({ preventScroll: true });
  }

  function hideCard() {
    scene.element.focus({ preventScroll: true });
    the('card').enabled = manager.paused = false;
  }

  function showScore() {
    the('score').text = `${caught} / ${tree().goal}`;
    the('lives').text = '●'.repeat(lives).padEnd(LIVES, '○');
    Object.assign(the('lives').element, { role: 'img', ariaLabel: `Lives: ${lives}` });
  }

  function beginLevel() {
    const { title, goal, next } = tree();
    [caught, lives, manager.paused] = [0, LIVES, false];
    showScore();
    const note = `Catch ${goal} persimmons before ${LIVES} fall.\nUse the mouse, a finger, or ← and →.`;
    showCard(title, note, 'Play', () => tree().startCoroutine(tree().bear()));
    if (next) void manager.preload(next);
  }

  function endLevel() {
    const { next } = tree();
    the('tree').enabled = false;
    if (!lives) showCard('Windfall', 'The crows will eat well.', 'Try again', restart);
    else if (next) showCard('A full basket', 'There is light for one more.', 'Go on', nextLevel);
    else
      showCard('Harvest home', 'The last persimmon is in.', 'Play again', () =>
        scene.restart(true),
      );
  }

  const restart = () => scene.restart();
  const nextLevel = () => scene.loadLevel(tree().next).then(beginLevel, endLevel);

  function pause() {
    if (the('card').enabled) return;
    manager.paused = true;
    showCard('Paused', 'The fruit will wait.', 'Go on', () => {});
  }

  function togglePause() {
    if (manager.paused) hideCard();
    else pause();
  }

  /** @param {string} sound */
  function tally(sound) {
    manager.audio.play('sound', [`audio/${sound}.ogg`, `audio/${sound}.mp3`]);
    showScore();
    if (!lives || caught === tree().goal) endLevel();
  }

  return {
    onEnter() {
      scene.element.tabIndex = -1;
      manager.physics = (dt) => world.step(dt);
    },

    // A restart ends these listeners and then calls onStart again, so none is ever doubled.
    onStart() {
      scene.on('caught', ({ x }) => {
        scene.addObject({ type: 'Point', text: `${++caught}`, x });
        tally('catch');
      });
      scene.on('missed', () => {
        lives--;
        void scene.camera?.shake(10, 300);
        tally('miss');
      });
      scene.listen(the('go').element, 'click', () => (hideCard(), proceed()));
      scene.listen(the('restart').element, 'click', restart);
      scene.listen(the('pause').element, 'click', pause);
      scene.listen(manager, 'focus', (focused) => focused || pause());
      listenToPlayer(scene, basket(), { KeyR: restart, KeyP: togglePause });
      beginLevel();
    },

    onExit() {
      manager.physics = null;
      manager.paused = false;
    },
  };
};
