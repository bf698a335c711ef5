// The shared tab hides nothing of a test's own, and shows it nothing of the last one's.
import { expect, test } from './tab.js';

test.describe.configure({ mode: 'serial' });

const others = [];
test.afterAll(() => Promise.all(others.map((page) => page.close())));

for (const turn of ['first', 'second'])
  test(`the ${turn} test in a tab finds it as new, and hears its own errors`, async ({
    browser,
    page,
    server,
  }) => {
    const heard = [];
    page.on('pageerror', ({ message }) => heard.push(message));
    await page.evaluate(() => reportError(new Error('of the document that it found')));
    server.files({
      'index.html': '<!doctype html><script src=throws.js></script>',
      'throws.js': `throw new Error('${turn}');`,
    });
    await page.goto(`${server.url}index.html`);
    const found = await page.evaluate(() => [localStorage.length, innerWidth, 'added' in window]);
    expect(found).toEqual([0, 800, false]);
    expect(await page.evaluate(() => document.hasFocus())).toBe(true);
    await expect.poll(() => heard).toEqual([expect.stringContaining(turn)]);

    await page.addInitScript(() => (window.added = true));
    await page.route('**/throws.js', (route) => route.abort());
    await page.setViewportSize({ width: 500, height: 500 });
    await page.evaluate(() => (localStorage.left = 'behind'));
    others.push(await browser.newPage());
  });
