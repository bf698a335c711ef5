// Mouse, touch and keyboard.

/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

/**
 * Call it from onStart: these listeners end with each restart.
 * @param {import('butai').Scene} scene
 * @param {{ aim: number, push: number }} basket
 * @param {Record<string, () => void>} shortcuts by the code of their key
 */
export function listenToPlayer(scene, basket, shortcuts) {
  // The whole stage, with the bars beside the picture, and not the page around it.
  const stage = scene.element.getRootNode();

  /** @param {{ clientX: number } | undefined} pointer */
  function aim(pointer) {
    const { left, width } = scene.element.getBoundingClientRect();
    if (pointer) basket.aim = ((pointer.clientX - left) / width) * scene.element.offsetWidth;
  }
  scene.listen(stage, 'pointerdown', aim);
  scene.listen(stage, 'pointermove', aim);
  scene.listen(stage, 'touchmove', (/** @type {TouchEvent} */ event) => aim(event.touches[0]));

  /** The arrows that are held, of which the latest wins. @type {string[]} */
  let held = [];
  /** @param {string[]} codes */
  function hold(codes) {
    held = codes;
    basket.push = DIRECTIONS[held.at(-1) ?? ''] ?? 0;
  }
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(code in DIRECTIONS || code in shortcuts)) return;
    event.preventDefault();
    if (code in DIRECTIONS) hold([...held.filter((other) => other !== code), code]);
    else if (!repeat) shortcuts[code]?.();
  }
  /** @param {KeyboardEvent} event */
  const release = ({ code }) => hold(held.filter((other) => other !== code));
  scene.listen(stage, 'keydown', press);
  scene.listen(stage, 'keyup', release);
  scene.listen(scene.manager, 'focus', () => hold([]));
  hold([]);
}
