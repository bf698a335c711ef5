// What the browser tests of dialogue, saves and translations share.
import { test as base, expect, picture } from '../browser/tab.js';

export { expect };

export const node = (title, body) => `title: ${title}\n---\n${body}\n===\n`;

const scenery = (fill) => ({ objects: [{ type: 'image', id: 'bg', src: `${fill}.svg`, alt: '' }] });

/** In the page: helpers that play without the interface. */
function install() {
  window.view = () => {
    const { line, options } = manager.dialogue;
    return (line?.text ?? '') + (options.length ? `[${options.map(({ text }) => text)}]` : '');
  };
  let waiting = false;
  let wake;
  /** Resolves to the view, once the story waits for the player or has ended. */
  window.rest = async () => {
    while (!waiting) await new Promise((resolve) => (wake = resolve));
    return view();
  };
  /** Reads on, or takes an option. */
  window.step = (index = 0) => {
    const { dialogue } = manager;
    if (dialogue.options.length) dialogue.choose(index % dialogue.options.length);
    else dialogue.advance();
    return rest();
  };
  window.watch = () => {
    const set = (value) => {
      waiting = value;
      wake?.();
    };
    for (const event of ['line', 'clear']) manager.on(event, () => set(false));
    for (const event of ['options', 'end', 'ask']) manager.on(event, () => set(true));
    manager.on('reveal', ({ complete }) => set(complete));
  };
}

export const test = base.extend({
  /** `play(yarn, { files, project, options })` starts a project whose scene `a` begins the node
   * Start, and which also has the scenes `b` and `c`. Text is instant. `yarn` is that node's body,
   * or whole nodes. Each call opens the page afresh, with its storage kept. */
  play: async ({ page, open }, use) => {
    await use(async (yarn, { files, project, options, start = true } = {}) => {
      const source =
        typeof yarn !== 'string' || yarn.startsWith('title:') ? yarn : node('Start', yarn);
      await open(
        {
          'main.yarn': source,
          'scenes/a.json': { ...scenery('navy'), dialogue: 'Start' },
          'scenes/b.json': scenery('teal'),
          'scenes/c.json': scenery('maroon'),
          ...Object.fromEntries(
            ['navy', 'teal', 'maroon'].map((fill) => [`${fill}.svg`, picture(fill)]),
          ),
          'mira calm.svg': picture('pink', 100, 300),
          'mira smile.svg': picture('gold', 100, 300),
          ...files,
        },
        {
          id: 'game',
          story: ['main.yarn'],
          characters: { mira: { name: 'Mira', color: '#fc9', image: 'mira {}.svg' } },
          preferences: { textSpeed: 0 },
          ...project,
        },
      );
      await page.evaluate(install);
      await page.evaluate(
        async ([options, start]) => {
          await create(options);
          watch();
          if (start) await manager.start();
        },
        [options, start],
      );
    });
  },
});

/** The element of a part of the interface. */
export const part = (page, name) => page.locator(`[part~="${name}"]`);

export const expectView = (page, expected) =>
  expect.poll(() => page.evaluate(() => view())).toBe(expected);
