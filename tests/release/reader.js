// Runs in the page, as `reader`: plays a project through the released API, and tells what is in view.
import { SceneManager } from '../../dist/butai.js';

/** The real milliseconds after which a wait gives up, so that a failure shows what was in view. */
const PATIENCE = 20_000;

/** Frames come quickly and count for a tenth of a second each, so that fades take no real time. */
export function hurryTheClock() {
  if (Object.hasOwn(performance, 'now')) return;
  const real = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => real() + ahead;
  window.requestAnimationFrame = (draw) =>
    setTimeout(() => {
      ahead += 100;
      draw(performance.now());
    });
  window.cancelAnimationFrame = (id) => clearTimeout(id);
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Resolves to whether `holds` came true. */
export async function until(holds) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(2))
    if (holds()) return true;
  return false;
}

/** Later releases may add keys to anything, so only the released ones are compared. */
export const pick = (from, keys) =>
  Object.fromEntries(keys.split(' ').map((key) => [key, from[key]]));

/** Every element that matches, through open shadow roots. */
export const deep = (selector, from = document) =>
  [...from.querySelectorAll('*')].flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...(element.shadowRoot ? deep(selector, element.shadowRoot) : []),
  ]);

export const problems = [];
let manager, question;

/** Starts one of the projects in this folder, in place of the last. */
export async function open(name) {
  manager?.destroy();
  hurryTheClock();
  question = undefined;
  manager = window.manager = await SceneManager.create(document.querySelector('#game'), {
    project: `${name}/project.json`,
    seed: 7,
    loadTimeout: 1e8, // the clock runs far ahead of the network
  });
  manager.on('ask', (asked) => (question = asked));
  for (const kind of ['error', 'warning'])
    manager.on(kind, ({ message }) => problems.push(`${kind}: ${message}`));
}

const asking = () => question && !question.signal.aborted;
const spoken = ({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text);

/** The words and the pictures' descriptions on the page, in attached and nested scenes too. */
function onPage() {
  const words = deep('[data-object]')
    .filter((element) => element.checkVisibility() && !element.querySelector('[data-object]'))
    .flatMap((element) => [element, ...element.querySelectorAll('*')])
    .map((element) => element.alt ?? element.ariaLabel ?? element.textContent);
  return [...new Set(words)].filter(Boolean).sort();
}

function stage(scene) {
  const objects = scene.activeObjects
    .filter(({ type }) => type !== 'camera')
    .map(({ type, id, src, color, x, y, opacity }) =>
      [type, id, src, color, `at ${x},${y}`, opacity < 1 && 'faint'].filter(Boolean).join(' '),
    );
  // The forest's script keeps its camera and its light moving.
  if (scene.name === 'forest') return objects;
  const { camera, fog, ambient } = scene;
  return [
    ...objects,
    `camera at ${camera.x},${camera.y} zoom ${camera.zoom}`,
    ...(fog.mode === 'off' ? [] : [`fog ${fog.color} ${fog.start} ${fog.end} in ${ambient.color}`]),
  ];
}

const VARIABLES = ['$name', '$oil', '$sum', '$huge', '$word', '$lit'];

/** All that a player could tell of this moment, as plain data. */
export function view() {
  const { dialogue, current, audio, project } = manager;
  const { line, options } = dialogue;
  const atTitle = current?.name === project.start;
  const seen = {
    line: line ? spoken(line) : undefined,
    id: line?.id,
    options: options.length
      ? options.map((option) => (option.enabled ? spoken(option) : `(${spoken(option)})`))
      : undefined,
    question: asking() ? pick(question, 'variable prompt value') : undefined,
    scene: current?.name,
    stage: current ? stage(current) : undefined,
    page: onPage(),
    music: audio.channel('music').playing ?? undefined,
    rain: audio.channel('rain').playing ?? undefined,
    variables: atTitle
      ? undefined
      : Object.fromEntries(VARIABLES.map((name) => [name, dialogue.variables.get(name)])),
  };
  return JSON.parse(JSON.stringify(seen));
}

export const history = () =>
  manager.dialogue.history.map((entry) => (entry.choice ? `-> ${spoken(entry)}` : spoken(entry)));

/** The view once it is as expected. With nothing expected, as in recording, once it is at rest. */
export async function settled(expected) {
  if (expected) {
    await until(() => JSON.stringify(view()) === JSON.stringify(expected));
    return view();
  }
  for (let last; ; await pause(1500)) {
    const now = view();
    const waits = now.line || now.options || now.question || !manager.project.story;
    if (JSON.stringify(now) === last && (waits || now.scene === manager.project.start)) return now;
    last = JSON.stringify(now);
  }
}

/** Answers the question, takes the next of `choices`, or else clicks until the line has gone. */
export async function moveOn(choices) {
  const { dialogue } = manager;
  if (asking()) return question.answer('Noor');
  if (dialogue.options.length) return dialogue.choose(choices.shift());
  const id = dialogue.line?.id;
  await until(() => {
    if (!id || dialogue.line?.id !== id || dialogue.options.length || asking()) return true;
    dialogue.advance();
  });
}

/** Gives the view at each step, up to `steps` of them or the title, or the first that differs. */
export async function read({ choices = [], steps = Infinity, views: expected }) {
  const [views, left] = [[], [...choices]];
  for (;;) {
    const wanted = expected?.[views.length];
    const seen = await settled(wanted);
    views.push(seen);
    const differs = expected && JSON.stringify(seen) !== JSON.stringify(wanted);
    if (differs || views.length === steps || seen.scene === manager.project.start) return views;
    await moveOn(left);
  }
}

/** Skips from the opening of a scene, and gives the lines up to the one that Skip will not pass. */
export async function skipFrom(scene, choices) {
  const { dialogue } = manager;
  const [lines, left] = [[], [...choices]];
  const stop = manager.on('line', (line) => lines.push(spoken(line)));
  dialogue.reset();
  await manager.switchScene(scene);
  await until(() => lines.length);
  for (;;) {
    const before = lines.length;
    dialogue.skip = true;
    await until(() => (!dialogue.skip && dialogue.line) || dialogue.options.length || asking());
    if (dialogue.options.length || asking()) await moveOn(left);
    else if (lines.length === before) break;
  }
  stop();
  return lines;
}

window.reader = { open, view, history, settled, moveOn, read, skipFrom, until, pick, problems };
