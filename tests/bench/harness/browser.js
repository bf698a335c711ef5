// Chromium, which is started on first use and goes with the case's process.
import { chromium } from '@playwright/test';
import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromiumOptions } from '../../support/browsers.js';
import { metrics } from '../../support/costs.js';
import { Server } from '../../support/server.js';

export const FAST = { megabits: 9, latency: 60 };
export const SLOW = { megabits: 1.6, latency: 150 };

const file = (name) => fileURLToPath(new URL(name, import.meta.url));
let launched;

/** A page with a new profile, and its DevTools session as `page.cdp`. A script's error ends the
 * case, since whatever is measured after it is not what was meant. */
export async function newPage(viewport = { width: 1280, height: 720 }) {
  const args = [
    ...chromiumOptions.args,
    '--allow-insecure-localhost',
    '--enable-unsafe-swiftshader',
  ];
  const browser = await (launched ??= chromium.launch({ ...chromiumOptions, args }));
  const page = await browser.newPage({ viewport, ignoreHTTPSErrors: true });
  page.on('pageerror', (error) => {
    console.error(error);
    process.exit(1);
  });
  return Object.assign(page, { cdp: await page.context().newCDPSession(page) });
}

export async function throttle(page, { megabits, latency }) {
  const speed = (megabits * 1e6) / 8;
  await page.cdp.send('Network.enable');
  await page.cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: speed,
    uploadThroughput: speed,
  });
}

/** Waits, for a few seconds at most, until the processors have been idle for a moment. Chromium goes
 * on starting and ending processes well after a page has opened or closed. */
export async function calm() {
  const busy = () => os.cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);
  for (let tries = 0, before = -Infinity; tries < 10 && busy() - before > 20; tries++) {
    before = busy();
    await sleep(200);
  }
}

/** Visits a host's site with a cold cache. Resolves to the page, whose `firstFrame` is the
 * milliseconds until its first scene was on the screen. `prepare` is given the page beforehand,
 * and the script `watcher` runs in it after the probe. Unless `early`, Butai's engine has taken over. */
export async function visit(host, prepare, watcher = '', early = false) {
  const page = await newPage();
  await page.addInitScript(`${fs.readFileSync(file('../contenders/probe.js'))}\n${watcher}`);
  // Starting a process and a connection is the same for all, and would flatter every ratio. A
  // profile's first request for a script also stalls for some 30 ms, which a player's has long paid.
  await page.goto(`${host.url}blank.html`);
  await prepare?.(page);
  await calm();
  host.requests = [];
  await page.goto(`${host.url}index.html`, { waitUntil: 'commit' });
  const firstFrame = await page.evaluate(() => window.firstFrame);
  if (!early) await page.waitForFunction(() => !document.getElementById('first-frame'));
  return Object.assign(page, { firstFrame });
}

/** Opens the tests' page (tests/support/page.js) on a project, as the browser tests' `open` does.
 * Its server is `page.server`. */
export async function open(files = {}, project = {}) {
  const server = await new Server().listen();
  server.headers['cross-origin-opener-policy'] = 'same-origin';
  server.headers['cross-origin-embedder-policy'] = 'require-corp';
  const all = {
    'project.json': { start: 'a', size: [800, 450], fadeDuration: 0, ...project },
    ...files,
  };
  for (const [name, body] of Object.entries(all)) server.files({ [`story/${name}`]: body });
  server.files({ 'index.html': fs.readFileSync(file('../../support/page.html')) });
  const page = await newPage({ width: 800, height: 450 });
  await page.goto(`${server.url}index.html`);
  return Object.assign(page, { server });
}

/** The milliseconds of processor time that the page's main thread spends on a function. Unlike the
 * clock, it does not count what else the machine is doing. */
export async function threadTime(page, work, argument) {
  const before = await metrics(page.cdp);
  await page.evaluate(work, argument);
  return ((await metrics(page.cdp)).ThreadTime - before.ThreadTime) * 1000;
}
