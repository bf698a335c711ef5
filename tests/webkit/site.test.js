import assert from 'node:assert/strict';
import { test } from 'node:test';
import { butai, contents, folder, node, story } from '../support/cli.js';
import { Server } from '../support/server.js';
import { openWebKit, until } from '../support/webkit.js';
import { plainPath } from '../support/site.js';

test('WebKit fetches each file of a built site once', { timeout: 120_000 }, async (t) => {
  const site = folder();
  const dir = story(node('Start', 'Hello.'), {
    'scenes/a.json': { dialogue: 'Start', objects: [{ type: 'image', src: 'a.svg', alt: '' }] },
    'a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  await butai(dir, 'build', '--out', site);
  const server = await new Server().listen();
  t.after(() => server.close());
  server.files(contents(site));

  const browser = await openWebKit(t);
  await browser.goto(`${server.url}index.html`);
  await until(() => browser.evaluate(() => window.manager?.dialogue.line?.text), t.signal);
  assert.ok(server.requests.map(plainPath).includes('a.svg'), String(server.requests));
  assert.deepEqual(server.requests, [...new Set(server.requests)]);
});
