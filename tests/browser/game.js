import { test as base, expect } from './tab.js';

export { expect };

/** A scene file whose script is that of tests/support/game.js. */
export const traced = (objects = [], rest = {}) => ({ script: 'traced.js', objects, ...rest });

/** An object or a component that traces its hooks. */
export const thing = (id, rest) => ({ type: 'Thing', id, ...rest });
export const part = (name, rest) => ({ type: 'Part', name, ...rest });

/** A trace, written with any spacing. */
export const trace = ([text]) => text.trim().replace(/\s+/g, ' ');

export const test = base.extend({
  /** `play(objects, body, files)` starts a scene `a` of those objects, and runs `body` in the page
   * with the kit of tests/support/game.js. An error that `body` leaves in `errors` fails the test. */
  play: ({ page, open }, use) =>
    use(async (objects, body, files = {}) => {
      await open({
        'traced.js': "export { default } from '/tests/support/game.js';",
        'scenes/a.json': traced(objects),
        ...files,
      });
      const kit = await page.evaluateHandle(async () =>
        (await import('/tests/support/game.js')).begin(),
      );
      const result = await page.evaluate(body, kit);
      expect(await page.evaluate(() => errors)).toEqual([]);
      return result;
    }),
});
