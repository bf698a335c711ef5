// The components that have a body in planck's world. Each makes it in onAdded and destroys it in
// onRemoved, so a restart or a new level leaves none behind.

// @ts-expect-error -- a browser needs the file's path, and TypeScript the package's name
import * as bundle from '../node_modules/planck/dist/planck.mjs';

/** @type {typeof import('planck')} */
const { Circle, Edge, World } = bundle;

/** planck works in metres. */
const METRE = 100;
const WIDTH = 1920;
/** Half the basket's width, and its greatest speed in units a second. */
const [REACH, SPEED] = [130, 2600];

/** @param {number} x @param {number} y */
const at = (x, y) => ({ x: x / METRE, y: y / METRE });
/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {typeof import('butai')} butai */
export function createPhysics({ Component }) {
  const world = new World({ gravity: { x: 0, y: 5.5 } });
  for (const x of [0, WIDTH]) world.createBody().createFixture(new Edge(at(x, 0), at(x, 1080)));

  /** Its object follows its body. */
  class Body extends Component {
    body = world.createBody({ type: 'kinematic' });

    /** @override */
    onAdded() {
      this.body.setPosition(at(this.object.x, this.object.y));
    }

    /** @override */
    onLateUpdate() {
      const { x, y } = this.body.getPosition();
      this.object.x = x * METRE;
      this.object.y = y * METRE;
      this.object.rotation = (this.body.getAngle() * 180) / Math.PI;
    }

    /** @override */
    onRemoved() {
      world.destroyBody(this.body);
    }

    /** Heads for a place, to arrive in so many seconds. @param {number} x @param {number} time */
    steer(x, time) {
      const speed = (x - this.body.getPosition().x * METRE) / time;
      this.body.setLinearVelocity(at(clamp(speed, -SPEED, SPEED), 0));
    }
  }

  class Ball extends Body {
    /** @override */
    onAwake() {
      this.body.setDynamic();
      this.body.setLinearDamping(0.5);
      this.body.createFixture(new Circle(46 / METRE), { density: 1, restitution: 0.45 });
    }
  }

  class Peg extends Body {
    /** How far it swings to each side. */
    sway = 0;
    #home = 0;
    #time = 0;

    /** @override */
    onAwake() {
      this.#home = this.object.x;
      this.body.createFixture(new Circle(31 / METRE));
    }

    /** @override @param {number} dt */
    onFixedUpdate(dt) {
      this.steer(this.#home + this.sway * Math.sin((this.#time += dt)), dt);
    }
  }

  class Basket extends Body {
    /** Where the player wants it, and which way the keys are pushing that. */
    aim = WIDTH / 2;
    push = 0;

    /** @override */
    onAwake() {
      for (const x of [-REACH, REACH]) this.body.createFixture(new Circle(at(x, 14), 10 / METRE));
    }

    /** @override @param {number} dt */
    onFixedUpdate(dt) {
      this.aim = clamp(this.aim + this.push * 1300 * dt, REACH, WIDTH - REACH);
      this.steer(this.aim, 0.05);
    }

    /** @param {{ x: number, y: number }} fruit */
    holds({ x, y }) {
      return Math.abs(x - this.object.x) < REACH && y > this.object.y + 20;
    }
  }

  return { world, Ball, Peg, Basket };
}
