import { convert } from 'fontverter';
import { butai, contents, folder, project } from '../support/cli.js';
import { drawn, lobster, noise } from '../support/paintings.js';
import { expectColor, screen } from '../support/pixels.js';
import { expect, test } from './tab.js';

const grainy = (color) => drawn(64, 64, (x, y) => color.map((it, i) => it + 9 * noise(x + i, y)));

test('converted pictures and fonts show under their old names, though the host forbids sniffing', async ({
  page,
  server,
}) => {
  const font = await convert(lobster('latin-400-normal.woff'), 'sfnt');
  const files = {
    'scenes/a.json': {
      style: 'a.css',
      fonts: [{ family: 'Story', src: 'story.ttf' }],
      objects: [
        { type: 'image', src: 'red.png', width: 400, height: 450, alt: 'Red' },
        { type: 'group', class: 'blue', x: 400, width: 400, height: 450 },
      ],
    },
    'a.css': '.blue { background: url(blue.jpg) }',
    'red.png': await grainy([200, 20, 20]).png().toBuffer(),
    'blue.jpg': await grainy([20, 20, 200]).jpeg({ quality: 100 }).toBuffer(),
    'story.ttf': font,
  };
  const out = folder();
  const dir = project(files, { optimize: true, size: [800, 450] });
  expect(await butai(dir, 'build', '--out', out)).toMatchObject({ status: 0 });
  const site = contents(out);
  server.files(site);
  server.headers['x-content-type-options'] = 'nosniff';
  for (const [name, type, signature] of [
    ['red.png', 'image/png', 'RIFF'],
    ['blue.jpg', 'image/jpeg', 'RIFF'],
    ['story.ttf', 'font/ttf', 'wOF2'],
  ]) {
    const at = Object.keys(site).find((path) => path.endsWith(name));
    expect(site[at].toString('latin1', 0, 4)).toBe(signature);
    server.rule(at, (response, serve) => serve(response.setHeader('content-type', type)));
  }

  await page.goto(`${server.url}index.html`);
  await expect(page.locator('#first-frame')).toHaveCount(0);
  await page.waitForFunction(() => window.manager?.current);
  await expect(async () => {
    const at = await screen(page);
    expectColor(at(200, 225), [204, 24, 24], 10);
    expectColor(at(600, 225), [24, 24, 204], 10);
  }).toPass({ timeout: 20_000 });
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect(fonts).toEqual(['loaded']);
});
