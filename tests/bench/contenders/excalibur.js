// Excalibur on Canvas 2D, with no loading screen and no physics.
import { Actor, Color, Engine, Entity, Flags, ImageSource, Vector } from 'excalibur';
import { HEIGHT, WIDTH } from './player.js';

async function boot() {
  Flags.useCanvasGraphicsContext();
  const game = new Engine({
    canvasElement: document.querySelector('main').appendChild(document.createElement('canvas')),
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: Color.Black,
    physics: false,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
  });
  await game.start();
  return game;
}

export async function start() {
  const game = await boot();
  return (pictures) => {
    game.currentScene.clear(false);
    pictures.forEach(({ image, x, y, width, height }, z) => {
      const actor = new Actor({ x, y, z, anchor: Vector.Zero });
      const source = ImageSource.fromHtmlImageElement(image);
      actor.graphics.use(source.toSprite({ destSize: { width, height } }));
      game.add(actor);
    });
    return new Promise((resolve) => game.once('postframe', resolve));
  };
}

/** Bare entities, which are lighter than actors. */
export async function crowd(count, update) {
  const game = await boot();
  class Thing extends Entity {
    phase = 0.5;
    speed = 1.5;
    onPreUpdate(_, milliseconds) {
      this.step(milliseconds / 1000);
    }
  }
  Thing.prototype.step = update;
  const things = Array.from({ length: count }, () => new Thing());
  for (const thing of things) game.add(thing);
  return things;
}
