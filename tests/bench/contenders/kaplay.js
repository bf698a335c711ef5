// KAPLAY, which has only WebGL, with no loading screen.
import kaplay from 'kaplay';
import { HEIGHT, WIDTH } from './player.js';

const boot = (width, height) =>
  kaplay({
    root: document.querySelector('main'),
    width,
    height,
    background: [0, 0, 0],
    texFilter: 'linear',
    global: false,
    debug: false,
    loadingScreen: false,
  });

export function start() {
  const k = boot(WIDTH, HEIGHT);
  return async (pictures) => {
    const sprites = pictures.map(({ src, image }) => k.loadSprite(src, image));
    await Promise.all(sprites);
    k.getTreeRoot().removeAll();
    for (const { src, x, y, width, height } of pictures)
      k.add([k.sprite(src, { width, height }), k.pos(x, y)]);
    await new Promise((resolve) => {
      const drawing = k.onDraw(() => (drawing.cancel(), resolve()));
    });
  };
}

/** They are hidden, so the renderer skips them, and the canvas is tiny. */
export function crowd(count, step) {
  const k = boot(16, 16);
  const thing = () => ({
    phase: 0.5,
    speed: 1.5,
    update() {
      step.call(this, k.dt());
    },
  });
  return Array.from({ length: count }, () => Object.assign(k.add([thing()]), { hidden: true }));
}
