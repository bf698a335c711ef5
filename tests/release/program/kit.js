// What the parts of the program share.
import { ButaiError, SceneManager } from '../../../dist/butai.js';
import { hurryTheClock, pick } from '../reader.js';

export const host = document.querySelector('#game');
export const FILES = new URL('files/', import.meta.url).href;

/** What the running part has observed, by label. */
export const notes = {};

export function note(label, value) {
  if (label in notes) throw new Error(`'${label}' was noted twice`);
  notes[label] = JSON.parse(JSON.stringify(value ?? null));
}

/** The errors and warnings that managers have reported, and that no part has taken out. */
export const reported = [];

/** The wording of a message is free to change, so it is left out. */
export const fault = (error) => ({
  butai: error instanceof ButaiError,
  ...pick(error, 'code file line'),
  cause: error.cause?.message,
});

/** The code that a call throws before it returns. */
export function thrown(call) {
  try {
    call();
    return 'nothing';
  } catch (error) {
    return error.code;
  }
}

export const rejection = (promise) => promise.then(() => 'nothing', fault);

export const next = (manager, event) =>
  new Promise((resolve) => {
    const stop = manager.on(event, (value) => {
      stop();
      resolve(value);
    });
  });

/** Each is at least a tenth of a second of the game's time. */
export async function frames(count) {
  while (count--) await new Promise(requestAnimationFrame);
}

export const node = (title, ...lines) => `title: ${title}\n---\n${lines.join('\n')}\n===\n`;

export const lineOf = (line) => ({
  ...pick(line, 'id speaker text tags enabled'),
  markup: line.markup.map((range) => pick(range, 'name position length properties')),
  actions: line.actions.map((action) => pick(action, 'name position args')),
});

/** A manager for an inline project that begins with the scene `a`. */
export async function create(project = {}, options = {}) {
  hurryTheClock();
  const manager = await SceneManager.create(host, {
    project: {
      base: FILES,
      start: 'a',
      size: [800, 450],
      fadeDuration: 0,
      scenes: { a: {} },
      ...project,
    },
    loadTimeout: 1e8,
    ...options,
  });
  for (const kind of ['error', 'warning']) manager.on(kind, (error) => reported.push(error));
  return manager;
}
