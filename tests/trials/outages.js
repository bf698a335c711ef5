// Fails each file of a built Lantern in turn, in each of three ways, and then brings the server
// back. A reader who only ever presses Space must read the same lines over the same pictures as
// with no fault. Arguments name the faults or the files to try, such as `hang butai.js`.
//
// The page's clock runs ten times as fast, so that its deadlines take seconds.
import { chromium } from '@playwright/test';
import path from 'node:path';
import { headlessChromiumOptions } from '../support/browsers.js';
import { butai, contents, folder } from '../support/cli.js';
import { root, Server } from '../support/server.js';

const SPEED = 10;
const FAULTS = {
  503: (response) => response.writeHead(503).end(),
  drop: (response) => response.destroy(),
  hang: () => {},
};
/** Nothing of Butai's runs without these, so the reader reloads, as the page or the browser says. */
const RELOADED = /^index\.html$|\/site\.js$/;

/** In the page. */
function reader(speed) {
  const [now, later] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * speed;
  window.setTimeout = (run, delay = 0, ...args) => later(run, delay / speed, ...args);
  const frame = requestAnimationFrame;
  window.requestAnimationFrame = (run) => frame(() => run(performance.now()));

  const all = (selector, within = document) =>
    [...within.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? all(selector, element.shadowRoot) : []),
    ]);
  const pictures = () =>
    all('img')
      .filter((image) => image.naturalWidth && image.alt)
      .map((image) => image.alt);
  const state = (window.reading = { lines: [], ended: false, told: false });
  let followed;

  function follow(manager) {
    followed = manager;
    manager.preferences.textSpeed = 0;
    manager.on('line', ({ text }) => state.lines.push(`${manager.current?.name}: ${text}`));
    manager.on('reveal', ({ complete }) => {
      if (complete) state.lines.push(`  ${[...new Set(pictures())].sort()}`);
    });
    manager.on('end', () => (state.ended = true));
  }

  setInterval(() => {
    const [notice] = all('[part=notice][role=alert]');
    state.told ||= !!notice;
    if (!window.manager) return;
    if (followed !== window.manager) follow(window.manager);
    const [stage] = all('.letterbox');
    const [form] = all('[part=ask]:not([hidden])');
    const [begin] = state.lines.length
      ? []
      : all('button').filter((it) => it.innerText === 'Begin');
    const option = all('[part=option]:enabled').at(-1);
    if (form) form.requestSubmit();
    else if (begin ?? option) (begin ?? option).click();
    else stage?.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
  }, 40);
}

const out = folder();
await butai(path.join(root, 'examples/lantern'), 'build', '--out', out);
const site = contents(out);
const browser = await chromium.launch(headlessChromiumOptions);

/** The server comes back once the reader has been told, or after so long if they never are. */
async function breakFor(server, page, file, fault) {
  let broken = true;
  server.rule(file, (response, serve) => (broken ? FAULTS[fault](response) : serve()));
  await server.requested(file);
  const told = page.waitForFunction(() => window.reading?.told, null, { timeout: 45_000 / SPEED });
  await told.catch(() => undefined);
  broken = false;
  if (RELOADED.test(file)) await page.goto(`${server.url}index.html`);
}

async function play(file, fault) {
  const server = await new Server().listen();
  server.files(site);
  const page = await browser.newPage();
  await page.addInitScript(reader, SPEED);
  try {
    const mended = file && breakFor(server, page, file, fault);
    const opened = page.goto(`${server.url}index.html`, { waitUntil: 'commit' });
    await (RELOADED.test(file) ? Promise.all([mended, opened.catch(() => undefined)]) : opened);
    await page.waitForFunction(() => window.reading?.ended, null, { timeout: 60_000 });
    mended?.catch(() => undefined);
    return { ...(await page.evaluate(() => window.reading)), requests: server.requests };
  } finally {
    await page.close();
    server.close();
  }
}

const faultless = await play();
const files = [...new Set(faultless.requests)].filter((file) => file in site);
const named = (names) => {
  const chosen = names.filter((name) => process.argv.slice(2).some((word) => name.endsWith(word)));
  return chosen.length ? chosen : names;
};
let [tried, same] = [0, 0];
for (const fault of named(Object.keys(FAULTS)))
  for (const file of named(files)) {
    const { lines = [], told, message } = await play(file, fault).catch((error) => error);
    const at = [...faultless.lines, undefined].findIndex((line, index) => line !== lines[index]);
    const difference = message ?? `"${lines[at]}" in place of "${faultless.lines[at]}"`;
    console.log(`${fault} ${file}: ${at < 0 ? 'the same' : difference}${told ? ', told' : ''}`);
    tried++;
    same += at < 0;
  }
console.log(`${same} of ${tried} plays read the same ${faultless.lines.length / 2} lines`);
await browser.close();
process.exit(same === tried ? 0 : 1);
