// A reader's visit to a novel, up to its first line.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { watchLine } from '../contenders/reader.js';
import { FAST, throttle, visit } from './browser.js';
import { output } from './case.js';
import { Host } from './host.js';
import { unseen } from './sight.js';
import { opening } from './story.js';

const CODE = /\.(m?js|wasm|css)$/;
const PICTURE_OR_SOUND = /\.(webp|png|jpe?g|avif|gif|svg|ico|ogg|opus|mp3|m4a|wav)$/;

/** The top of the picture, which no engine's dialogue box covers. */
export const ABOVE_THE_BOX = 480;

/** The bytes, after brotli, of a page's own script and style elements. */
export function inlineBytes(html) {
  const found = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  return brotliCompressSync(found.map(([, , text]) => text).join('')).length;
}

/** Hosts a site of harness/novels.js, for visitors who read `language` and expect `lines`. */
export const hosted = async (label, { folder, box }) => ({
  label,
  host: await Host.of(folder),
  box,
  lines: opening.lines,
  language: 'en',
});

async function fail({ label }, page, what) {
  const file = path.join(output, `failed ${label}.png`);
  fs.writeFileSync(file, await page.screenshot());
  throw new Error(`${label} ${what}; see ${file}`);
}

/** Visits with a cold cache. Resolves to the page, whose `firstFrame` is the milliseconds until the
 * first line was on the screen, over its pictures. The function `first` runs in the page before its
 * own scripts. */
export async function readFirstLine(novel, first) {
  const { host, box, lines, language } = novel;
  const { pictures, speaker } = opening;
  async function prepare(page) {
    const userAgent = await page.evaluate(() => navigator.userAgent);
    await page.cdp.send('Emulation.setUserAgentOverride', { userAgent, acceptLanguage: language });
    await throttle(page, FAST);
    if (first) await page.addInitScript(first);
    page.pending = new Set();
    page.on('request', (request) => page.pending.add(request));
    for (const event of ['requestfinished', 'requestfailed'])
      page.on(event, (request) => page.pending.delete(request));
  }
  const watcher = `(${watchLine})(${JSON.stringify({ pictures, speaker, line: lines[0], box })})`;
  const page = await visit(host, prepare, watcher);
  if (!(await page.evaluate(() => window.reader.sawAt)))
    await fail(novel, page, 'never showed the first line over its pictures');
  return page;
}

/** Waits until the page has fetched nothing for a second. A page may show its first line before its
 * engine has come. */
export async function rest({ host }, page) {
  for (let count; count !== host.requests.length || page.pending.size;) {
    count = host.requests.length;
    await sleep(1000);
  }
}

/** What a page at rest has fetched, in bytes after brotli: the `code`, and `all` but pictures and
 * sound. A file is `before` the line, and counts in full, if it was asked for by then. */
export async function fetched({ host }, page) {
  const { sawAt, entries } = await page.evaluate(() => ({
    sawAt: window.reader.sawAt,
    entries: performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  }));
  const askedAt = (name) =>
    entries.find((entry) => decodeURIComponent(new URL(entry.name).pathname) === `/${name}`)
      ?.startTime ?? 0;
  const sum = (names) => names.reduce((sum, name) => sum + (host.file(name)?.length ?? 0), 0);
  const inline = inlineBytes(String(brotliDecompressSync(host.file('index.html'))));
  const bytesOf = (names) => ({
    code: inline + sum(names.filter((name) => CODE.test(name))),
    all: sum(names.filter((name) => !PICTURE_OR_SOUND.test(name))),
  });
  return {
    before: bytesOf(host.requests.filter((name) => askedAt(name) <= sawAt)),
    atRest: bytesOf(host.requests),
  };
}

/** Throws unless a screenshot shows every word of the speaker's name and the line, and a click on the
 * page, which is at rest, then brings the second line. */
export async function requireReadable(novel, page, screenshot) {
  const words = await page.evaluate(() => window.reader.words());
  await page.evaluate(() => window.reader.hideWords());
  const missing = unseen(words, screenshot, await page.screenshot());
  await page.evaluate(() => window.reader.showWords());
  if (missing.length) await fail(novel, page, `does not show the words: ${missing.join(' ')}`);
  await page.mouse.click(640, 600);
  await page
    .waitForFunction((line) => window.reader.sees(line), novel.lines[1], { timeout: 10_000 })
    .catch(() => fail(novel, page, 'does not go on to the second line'));
}
