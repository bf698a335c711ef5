// Runs in the page: a started manager on a clock that only the test moves, and classes that trace.
import { fakeClock } from './clock.js';

const { GameObject } = butai;

const START_UP = ['onAwake', 'onAdded', 'onStart', 'onLevelWasLoaded', 'onRemoved'];
const FRAME = ['onFixedUpdate', 'onUpdate', 'onLateUpdate'];
const SCENE = ['onAwake', 'onEnter', 'onStart', 'onRestart', 'onExit'];

/** A subclass whose hooks write `NAME.hook` to the log. An object goes by its id. */
function tracing(Base, hooks) {
  const Traced = class extends Base {};
  for (const hook of hooks)
    Traced.prototype[hook] = function () {
      log.push(`${this.name ?? this.id}.${hook}`);
    };
  return Traced;
}

const kit = {
  GameObject,
  /** Types of object and components that trace their lives; the last two, each frame too. */
  classes: {
    Thing: tracing(GameObject, START_UP),
    Part: tracing(Object, START_UP),
    Mover: tracing(GameObject, [...START_UP, ...FRAME]),
    Motor: tracing(Object, [...START_UP, ...FRAME]),
  },
  /** The hooks of the latest scene, which a test may replace. */
  hooks: {},
  /** Empties the log, and gives what it held as one line. */
  take: () => log.splice(0).join(' '),
  ids: (objects) => objects.map((object) => object.id).join(' '),
  /** What a function throws, as `code: message`. */
  thrown(act) {
    try {
      act();
      return 'nothing';
    } catch (error) {
      return `${error.code}: ${error.message}`;
    }
  },
};

/** The script of the tests' scenes. */
export default (scene) => {
  for (const [name, Class] of Object.entries(kit.classes)) scene.register(name, Class);
  const trace = (hook) => [hook, () => void log.push(`${scene.name}.${hook}`)];
  return (kit.hooks = {
    ...Object.fromEntries(SCENE.map(trace)),
    onClear: (all) => log.push(`${scene.name}.onClear(${all})`),
  });
};

/** Starts the project. What its start logged is in `opening`. */
export async function begin() {
  Object.assign(kit, fakeClock());
  await (await create()).start();
  return Object.assign(kit, { scene: manager.current, opening: kit.take() });
}
