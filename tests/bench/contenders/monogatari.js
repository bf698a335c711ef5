// Monogatari, from its source: the published bundle cannot be shaken.
/* global OPENING -- harness/novels.js writes it in */
import monogatari from '../node_modules/@monogatari/core/src/index.ts';
import '../node_modules/@monogatari/core/src/index.css';

const [backdrop, mira, kon] = OPENING.pictures.map(({ src }) => src.replace('images/', ''));

monogatari.settings({
  Name: 'Opening',
  ShowMainScreen: false,
  SplashScreenLabel: '',
  Preload: false,
  ServiceWorkers: false,
  TypeAnimation: false,
  Orientation: 'any',
  Screenshots: false,
  AssetsPath: { root: '.', scenes: 'images', characters: 'images' },
  Storage: { Adapter: 'LocalStorage', Store: 'GameData', Endpoint: '' },
});
monogatari.assets('scenes', { village: backdrop });
monogatari.characters({
  mira: { name: OPENING.speaker, color: '#fff', sprites: { calm: mira } },
  kon: { name: 'Kon', sprites: { calm: kon } },
});
monogatari.script({
  Start: [
    'show scene village',
    'show character mira calm',
    'show character kon calm',
    ...OPENING.lines.map((line) => `mira ${line}`),
    'end',
  ],
});
void monogatari.init('#monogatari');
