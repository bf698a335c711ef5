// Pixi'VN leaves the dialogue box to the game, so it has the one of the page by hand.
/* global OPENING -- harness/novels.js writes it in */
import {
  canvas,
  CharacterBaseModel,
  Game,
  narration,
  newLabel,
  RegisteredCharacters,
  showImage,
} from '@drincs/pixi-vn';
import { Assets } from 'pixi.js';

const mira = new CharacterBaseModel('mira', { name: OPENING.speaker });
RegisteredCharacters.add(mira);

const show = async ({ src, x, y, width, height }, zIndex) =>
  Object.assign(await showImage(src, src), { x, y, width, height, zIndex });

const start = newLabel(
  'start',
  OPENING.lines.map((text, index) => async () => {
    if (!index) await Promise.all(OPENING.pictures.map(show));
    narration.dialogue = { character: mira, text };
  }),
);

function drawBox() {
  document.querySelector('#speaker').textContent = narration.dialogue.character.name;
  document.querySelector('#text').textContent = narration.dialogue.text;
}

// A worker would fetch the pictures again, and the test of formats would only delay them.
await Assets.init({ skipDetections: true, preferences: { preferWorkers: false } });
await Promise.all([
  Assets.load(OPENING.pictures.map(({ src }) => src)),
  Game.init(document.querySelector('main'), {
    width: 1280,
    height: 720,
    preference: 'canvas',
    resizeMode: 'none',
    autoStart: false,
  }),
]);
await Game.start(start, {});
canvas.app.render();
canvas.app.canvas.dataset.drawn = '';
drawBox();
addEventListener('click', () => narration.continue({}).then(drawBox));
