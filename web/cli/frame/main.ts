// The first frame of a site, as markup. The engine itself draws it, in a thread that has a document
// with no layout, and so a page holds only a frame that needs none.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Media } from '../../generated/media.js';
import { firstScene } from '../../load/first-scene.js';
import type { HeldFrame } from '../../site/held-frame.js';
import type { Contents } from '../contents.js';
import { textEntry } from '../entry.js';
import { addressOf, BOUND, inScript } from '../hints.js';
import { inPackage } from '../package.js';
import type { Need } from '../survey.js';
import type { Drawn, Job } from './worker.js';

export interface FirstFrame {
  markup: string;
  /** Its pictures and fonts, by their addresses. */
  files: Map<string, Media>;
  /** Its scene begins the story, with a line that only the engine can show. */
  isSetting: boolean;
  hasLine: boolean;
}

/** Nothing there waits for a network, so a frame that takes this long never ends. */
const PATIENCE = 20_000;
const CHANCE = /\b(dice|random\w*)\s*\(/;
const SEEN = /\bseen\s*\(/;
const DECLARED_BY_CHANCE = new RegExp(`<<\\s*declare.*${CHANCE.source}`);

/** Nothing if only the browser can tell what it is. */
export async function firstFrameOf(
  contents: Contents,
  needs: Need[],
): Promise<FirstFrame | undefined> {
  const { project, files, story, sources } = contents;
  const inline = JSON.stringify([
    project.scenes?.[project.splash?.[0] ?? project.start],
    project.prefabs,
  ]);
  const texts = [inline, ...needs.map(({ text = '' }) => text)].join();
  const isBound = BOUND.test(texts);
  const script = Object.values(sources).join();
  if (project.wasm || !/"(objects|dialogue)"/.test(texts)) return undefined;
  if (needs.some(({ media }) => media === Media.Script || media === Media.Video)) return undefined;
  if (isBound && (CHANCE.test(texts) || DECLARED_BY_CHANCE.test(script))) return undefined;

  const own = textEntry(`${files.folder}project.json`, JSON.stringify(project));
  const entries = [...files.entries, ...story.entries, own];
  const workerData: Job = {
    project: own.path,
    files: new Map(entries.map((entry) => [addressOf(entry.path), entry])),
  };
  const worker = new Worker(inPackage('dist/cli-frame.js'), { workerData });
  const [drawn] = (await Promise.race([
    once(worker, 'message'),
    once(worker, 'exit').then(() => []), // it waited for what never came
    sleep(PATIENCE, [], { ref: false }),
  ]).finally(() => worker.terminate())) as [Drawn?];
  if (!drawn || !(drawn.line || texts.includes('"objects"'))) return undefined;

  const others = drawn.hasWords ? Object.keys(project.locales ?? {}) : [];
  const { sheets, fonts, fade, line } = drawn;
  const remembers = (isBound || !!line) && (!!project.persistent || SEEN.test(texts + script));
  const held: HeldFrame = { sheets, fonts, fade, line, others, remembers };
  const scene = needs.find(({ path }) => path === firstScene(project))?.text ?? inline;
  const data = `<script type="application/json">${inScript(JSON.stringify(held))}</script>`;
  return {
    markup: `<div id="first-frame" hidden>${drawn.markup}${data}</div>`,
    files: new Map([
      ...[...drawn.files].map((address): [string, Media] => [address, Media.Image]),
      ...fonts.map(({ file }): [string, Media] => [file, Media.Font]),
    ]),
    isSetting: !line && /"dialogue"\s*:/.test(scene),
    hasLine: !!line,
  };
}
