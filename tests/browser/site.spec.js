import fs from 'node:fs';
import path from 'node:path';
import { node, project } from '../support/cli.js';
import { root, Server } from '../support/server.js';
import { built, host, plainPath } from '../support/site.js';
import { expect, picture, test } from './tab.js';

const PLACE = 'games/a b/物語/';
const example = path.join(root, 'examples/lantern');

/** Builds a project, and serves it from a sub-folder, uncached and under the strict policy. */
async function publish(dir, page, server) {
  const named = host(server, await built(dir), PLACE);
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (/Content.Security.Policy|preload/i.test(message.text())) complaints.push(message.text());
  });
  return { url: `${server.url}${PLACE}index.html`, complaints, named };
}

const requested = (server) =>
  server.requests.map((name) => plainPath(name.replace(PLACE, ''))).sort();

test('the built example plays in a sub-folder, under the strict policy', async ({
  page,
  server,
}) => {
  const { url, complaints } = await publish(example, page, server);
  await page.goto(url);
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(page.getByAltText('A compass')).toBeVisible();
  expect(server.requests.filter((name) => !name.startsWith(PLACE))).toEqual([]);
  expect(complaints).toEqual([]);
});

test('the page itself holds or begins every fetch of the first frame, and nothing is fetched twice', async ({
  page,
  server,
}) => {
  const needed = {
    'scenes/a.json': {
      dialogue: 'Start',
      script: 'scripts/a.js',
      style: 'styles/a.css',
      fonts: [{ family: 'Story', src: 'story.woff2' }],
      objects: [
        { type: 'image', src: 'images\\100% #1?&森.svg', alt: 'Sky' },
        { type: 'audio', src: 'tap.mp3' },
        { type: 'scene', scene: 'inner' },
        { prefab: 'sign' },
      ],
    },
    'scenes/inner.json': JSON.stringify({
      objects: [{ type: 'image', src: 'inner.svg', alt: '' }],
    }).padEnd(50_000), // too large for the page
    'prefabs/sign.json': { type: 'button', text: 'On', action: '[SwitchScene(b)]' },
    'scripts/a.js': "import { hooks } from './lib@2.js'; export default () => hooks;",
    'scripts/lib@2.js': 'export const hooks = {};',
    'main.yarn': node('Start', 'Hello.'),
    'game.js': 'export default () => {};',
    'styles/a.css': 'button { background: url("../paper@2x a.svg") }',
    'paper@2x a.svg': picture('tan'),
    'images/100% #1?&森.svg': picture('blue'),
    'inner.svg': picture('red', 10, 10),
    'tap.mp3': fs.readFileSync(path.join(example, 'audio/tap.mp3')),
    'story.woff2': fs.readFileSync(
      path.join(root, 'node_modules/@fontsource/lobster/files/lobster-latin-400-normal.woff2'),
    ),
  };
  const later = {
    'scenes/b.json': { objects: [{ type: 'image', src: 'b.svg', alt: '' }] },
    'b.svg': picture('green'),
  };
  const dir = project({ ...needed, ...later }, { script: 'game.js', story: ['main.yarn'] });
  const { url, complaints, named } = await publish(dir, page, server);
  const runtime = [
    'butai.js',
    'site.js',
    'butai-story-chapters.js',
    'butai-dialogue.js',
    'butai-sound.js',
    'butai-story.wasm',
  ].map((name) => `butai/${name}`);
  const held = ['scenes/a.json', 'prefabs/sign.json', 'main.yarn'];
  const all = [...Object.keys(needed), ...runtime, 'story/story.built.json', 'index.html']
    .filter((name) => !held.includes(name))
    .sort();

  // While the runtime is held back, only the page can be asking.
  const release = server.hold(named('butai/butai.js'));
  await page.goto(url, { waitUntil: 'commit' });
  await expect.poll(() => requested(server)).toEqual(all);
  release();

  await expect(page.getByRole('button', { name: 'On' })).toBeVisible();
  await expect(page.getByAltText('Sky')).toBeVisible();
  await expect.poll(() => page.evaluate(() => manager.dialogue.line?.text)).toBe('Hello.');
  await expect
    .poll(() => requested(server))
    .toEqual([...all, 'butai/butai-menu.js', 'butai/butai-story-load.js'].sort());
  expect(complaints).toEqual([]);
});

test("a site's title, language and notices are its player's", async ({ page, server }) => {
  const files = {
    'scenes/a.json': { dialogue: 'Start' },
    'main.yarn': node('Start', 'Hallo. #line:1'),
    'fr.csv': 'id,text\nline:1,Salut.\ntext:Der Wald,La forêt',
  };
  const keys = { title: 'Der Wald', locale: 'de', locales: { fr: 'fr.csv' }, story: ['main.yarn'] };
  const { url, named } = await publish(project(files, keys), page, server);
  server.fail(named('butai/butai-story.wasm'), 404);
  await page.goto(url);
  await expect(page.getByText('Die Geschichte', { exact: false }).first()).toBeVisible();
  server.fail(named('butai/butai-story.wasm'), 404, 0);
  await page.getByRole('button', { name: 'Erneut versuchen' }).click();
  await expect(page.getByText('Hallo.').first()).toBeVisible();
  await page.evaluate(() => (manager.preferences.locale = 'fr'));
  await expect(page).toHaveTitle('La forêt');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
});

const showing = (src) => ({ objects: [{ type: 'image', src, alt: src }] });

test("the first frame's pictures are decoded while the core is on its way, and not again", async ({
  page,
  server,
}) => {
  const dir = project({ 'scenes/a.json': showing('a.svg'), 'a.svg': picture('red') });
  const { url, named } = await publish(dir, page, server);
  await page.addInitScript(() => {
    const { decode } = HTMLImageElement.prototype;
    window.decodes = 0;
    HTMLImageElement.prototype.decode = function () {
      return decode.call(this).then(() => window.decodes++);
    };
  });
  const release = server.hold(named('butai/butai.wasm'));
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page.getByAltText('a.svg')).toBeVisible();
  const early = await page.evaluate(() => window.decodes);
  release();
  await expect(page.locator('#first-frame')).toHaveCount(0);
  await expect(page.getByAltText('a.svg')).toBeVisible();
  expect([early > 0, await page.evaluate(() => window.decodes)]).toEqual([true, early]);
});

test('a picture that failed before the core came is tried again', async ({ page, server }) => {
  const dir = project({ 'scenes/a.json': showing('a.svg'), 'a.svg': picture('red') });
  const { url, complaints } = await publish(dir, page, server);
  let tries = 0;
  await page.route('**/a.svg', (route) =>
    tries++ ? route.continue() : route.fulfill({ status: 503 }),
  );
  await page.goto(url);
  await expect
    .poll(() => page.getByAltText('a.svg').evaluate((image) => image.naturalWidth))
    .toBe(800);
  expect([tries, complaints]).toEqual([2, []]);
});

test("a switch asks for its pictures without waiting for the scene's file", async ({
  page,
  server,
}) => {
  const dir = project({ 'scenes/b.json': showing('b.svg'), 'b.svg': picture('red') });
  const { url, named } = await publish(dir, page, server);
  await page.goto(url);
  await page.waitForFunction(() => window.manager?.current);
  expect(requested(server)).not.toContain('b.svg');
  const release = server.hold(named('scenes/b.json'));
  await page.evaluate(() => void manager.switchScene('b'));
  await expect.poll(() => requested(server)).toContain('b.svg');
  release();
  await expect(page.getByAltText('b.svg')).toBeVisible();
  expect(requested(server).filter((name) => name === 'b.svg')).toHaveLength(1);
});

test('a hinted file that the host redirects to another origin still loads', async ({
  page,
  server,
}) => {
  const objects = [{ type: 'image', src: 'a.svg', alt: 'Moved' }];
  const { url, named } = await publish(
    project({ 'scenes/a.json': { objects }, 'a.svg': '' }),
    page,
    server,
  );
  const other = await new Server().listen();
  try {
    other.headers['access-control-allow-origin'] = '*';
    other.files({ 'a.svg': picture('red') });
    delete server.headers['content-security-policy'];
    server.rule(named('a.svg'), (response) =>
      response.writeHead(302, { location: `${other.url}a.svg` }).end(),
    );
    await page.goto(url);
    await expect
      .poll(() => page.getByAltText('Moved').evaluate((image) => image.naturalWidth))
      .toBe(800);
  } finally {
    other.close();
  }
});

const encodings = {
  'UTF-16 with CRLF': (json) => Buffer.from(`\ufeff${json.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'Windows-1252': (json) => Buffer.from(json, 'latin1'),
};

for (const [encoding, saved] of Object.entries(encodings))
  test(`a scene in ${encoding} that the page holds keeps its text`, async ({ page, server }) => {
    const text = '</script><!-- <script> \\< $& café &amp;';
    const scene = JSON.stringify({ objects: [{ type: 'text', id: 't', text }] }, null, 1);
    const { url } = await publish(project({ 'scenes/a.json': saved(scene) }), page, server);
    await page.goto(url);
    await expect
      .poll(() => page.evaluate(() => window.manager?.current?.find('t')?.text))
      .toBe(text);
    expect(requested(server)).not.toContain('scenes/a.json');
  });

test('a title is text in the page, whatever it holds', async ({ page, server }) => {
  const title = '</title><script>$& "tom" & jerry';
  const { url, named } = await publish(project({}, { title }), page, server);
  server.hold(named('butai/site.js'));
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page).toHaveTitle(title);
});
