// The tree, and what falls from it. The scene hears of each fruit as `caught` or `missed`.

const GROUND = 1000;

/**
 * @param {typeof import('butai')} butai
 * @param {() => { holds(fruit: { x: number, y: number }): boolean }} basket
 */
export function createHarvest({ Component, GameObject }, basket) {
  /** A level's rules, which its file sets. */
  class Tree extends Component {
    title = '';
    goal = 1;
    /** Milliseconds between two fruits. */
    interval = 2000;
    /** The level that follows. */
    next = '';

    /** @returns {import('butai').Routine} */
    *bear() {
      for (let x = 960; ; yield this.interval) {
        // Near enough to the last one for the basket to reach both.
        x = Math.min(Math.max(x + (Math.random() - 0.5) * 1100, 260), 1660);
        this.scene.addObject({ prefab: 'persimmon', x, y: 150 }, this.object);
      }
    }
  }

  /** Pooled, as every registered type of object is: a whole game makes only a few of these. */
  class Fruit extends GameObject {
    falling = false;

    /** It runs again for each life. @override */
    onAwake() {
      this.scale = 0;
      this.falling = false;
    }

    /** @override */
    async onStart() {
      await this.scene.tween(this, { scale: 1 }, { duration: 700, easing: 'easeOutBack' });
      this.addComponent('Ball');
      this.falling = true;
    }

    /** @override */
    onUpdate() {
      if (!this.falling) return;
      if (basket().holds(this)) void this.#land('caught', { y: 940, scale: 0.5, opacity: 0 });
      else if (this.y > GROUND - 46) void this.#land('missed', { scale: 1.5, opacity: 0 });
    }

    /** @param {string} outcome @param {object} farewell */
    async #land(outcome, farewell) {
      this.falling = false;
      this.removeComponent('Ball');
      const gone = this.scene.tween(this, farewell, { duration: 260, easing: 'easeOutQuad' });
      this.scene.emit(outcome, this);
      await gone;
      this.remove();
    }
  }

  /** The score, rising from a catch. */
  class Point extends GameObject {
    /** @override */
    onAwake() {
      Object.assign(this, { class: 'point', anchor: [0.5, 1], y: 850 });
    }

    /** @override */
    async onStart() {
      await this.scene.tween(this, { y: 700, opacity: 0 }, { duration: 800, easing: 'easeInQuad' });
      this.remove();
    }
  }

  return { Tree, Fruit, Point };
}
