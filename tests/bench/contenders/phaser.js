// Phaser's smallest entry point, built with its Canvas renderer alone.
import Phaser from '../node_modules/phaser/src/phaser-core.js';
import { HEIGHT, WIDTH } from './player.js';

const boot = () =>
  new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      parent: document.querySelector('main'),
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });

export async function start() {
  const scene = await boot();
  return (pictures) => {
    for (const old of [...scene.children.list]) old.destroy();
    for (const { src, image, x, y, width, height } of pictures) {
      if (!scene.textures.exists(src)) scene.textures.addImage(src, image);
      scene.add.image(x, y, src).setOrigin(0).setDisplaySize(width, height);
    }
    return new Promise((resolve) => scene.game.events.once('postrender', resolve));
  };
}

/** They are on the update list only, so the renderer never visits them. */
export async function crowd(count, update) {
  const scene = await boot();
  class Thing extends Phaser.GameObjects.GameObject {
    phase = 0.5;
    speed = 1.5;
    preUpdate(_, milliseconds) {
      this.step(milliseconds / 1000);
    }
  }
  Thing.prototype.step = update;
  return Array.from({ length: count }, () => scene.sys.updateList.add(new Thing(scene, 'thing')));
}
