// Takes the pictures of the three boxes for docs/reading.md, from Lantern's art. After a build:
//
//   node tests/trials/pictures.js
//
// Needs ffmpeg, with WebP.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { headlessChromiumOptions } from '../support/browsers.js';
import { Server } from '../support/server.js';
import { root } from '../../scripts/shell.js';

const LANTERN = `${root}/examples/lantern`;
const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 375, height: 720 };

const STORIES = {
  default: `<<Cut shrine 0>>
<<Show mira worried x=1620 duration=0>>
Kon: Two travellers, and [color=#ffc46b]two bright flames[/color]. My lamps have been cold for a year. Surely one is spare? #sly
-> Give him the flame.
-> Keep it for the lake.`,
  nvl: `<<Cut lake-lanterns 0>>
<<Box nvl>>
The lake is so still that the moon seems to have fallen in. One by one the lanterns leave the shore, and nobody on the bank says a word.
Mira: Grandmother used to count them. She said that if you lost count, one had arrived.
You kneel on the wet stones. The paper is warm, and weighs almost nothing.
Kon: Four hundred and six. I have never lost count.
Mira: Then [i]look away[/i] for a moment, Kon. Just this once.`,
  chat: `<<Cut home 0>>
<<Box chat>>
The next morning
Mira: Did you get home?
Mira: I woke up with moss in my hair. #surprised
Aki: Only just. Was the fox real?
Kon: The fox can read, you know.
Mira: Same time next year? #smile
-> I'll bring two lanterns.
-> Who gave him a phone?`,
};

/** A square of a sprite, as a picture of its own. @param {string} name @param {string} square */
function cropped(name, square) {
  const picture = fs.readFileSync(`${LANTERN}/images/${name}.webp`, 'base64');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${square}"><image href="data:image/webp;base64,${picture}"/></svg>`;
}

/** @param {keyof typeof STORIES} mode */
function filesOf(mode) {
  const { size, style, characters, backgrounds, dim } = JSON.parse(
    fs.readFileSync(`${LANTERN}/project.json`, 'utf8'),
  );
  characters.aki = { name: 'Aki', self: true };
  if (mode !== 'nvl') {
    characters.mira.side = ['side/mira.svg', 'side/mira {face}.svg'];
    characters.kon.side = 'side/kon {mood}.svg';
  }
  const sides = fs
    .readdirSync(`${LANTERN}/images`)
    .flatMap((file) => /^((?:mira|kon).*)\.webp$/.exec(file)?.[1] ?? [])
    .map((name) => [
      `examples/lantern/side/${name}.svg`,
      cropped(name, name.startsWith('mira') ? '110 30 340 340' : '50 20 340 340'),
    ]);
  return {
    ...Object.fromEntries(sides),
    'examples/lantern/project.json': {
      ...{ size, style, characters, backgrounds, dim },
      ...{ start: 'a', story: ['main.yarn'], fadeDuration: 0, preferences: { textSpeed: 0 } },
    },
    'examples/lantern/scenes/a.json': { dialogue: 'Start' },
    'examples/lantern/main.yarn': `title: Start\n---\n${STORIES[mode]}\n===`,
  };
}

/** In the page: reads to the story's last line, or its choices. @param {string} last */
async function readTo(last) {
  const { create, host } = /** @type {any} */ (window);
  host.style.cssText = 'position:fixed;inset:0';
  const manager = await create({ project: '/examples/lantern/project.json' });
  const { dialogue } = manager;
  const pause = (time = 100) => new Promise((resolve) => setTimeout(resolve, time));
  await manager.start();
  for (
    await pause();
    !dialogue.options.length && !dialogue.line?.text.endsWith(last);
    await pause()
  )
    if (dialogue.line) dialogue.advance();
  await pause(1000);
}

const browser = await chromium.launch(headlessChromiumOptions);
const server = await new Server().listen();
fs.mkdirSync(`${root}/build/pictures`, { recursive: true });
for (const mode of /** @type {const} */ (['default', 'nvl', 'chat'])) {
  server.files(filesOf(mode));
  const shots = [];
  for (const viewport of [DESKTOP, PHONE]) {
    const page = await browser.newPage({ viewport });
    await page.goto(`${server.url}tests/support/page.html`);
    await page.evaluate(readTo, STORIES[mode].slice(-12));
    const path = `${root}/build/pictures/${mode}-${viewport.width}.png`;
    await page.screenshot({ path });
    await page.close();
    shots.push('-i', path);
  }
  const sideBySide = '[0]format=rgba,pad=iw+24:ih:0:0:#00000000[a];[1]format=rgba[b];[a][b]hstack';
  const output = ['-quality', '55', `${root}/docs/images/box-${mode}.webp`];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...shots, '-filter_complex', sideBySide, ...output]);
}
await browser.close();
server.close();
