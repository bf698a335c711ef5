import type { SceneSource } from 'butai';
import { centred, earth } from './globe.js';

const PHASES = [
  { name: 'New', angle: 0, tide: 'Spring tides' },
  { name: 'Half', angle: -90, tide: 'Neap tides' },
  { name: 'Full', angle: -180, tide: 'Spring tides' },
];

export default {
  objects: [
    centred('sun.svg', 'The Sun', { x: 1330, y: 360 }),
    {
      x: 660,
      y: 380,
      scale: 0.62,
      children: [
        {
          id: 'month',
          children: [
            centred('sea.svg', 'The sea', { id: 'sea', width: 660, height: 380 }),
            centred('moon.svg', 'The Moon', { x: 500 }),
          ],
        },
        earth(12),
      ],
    },
    {
      type: 'text',
      id: 'tide',
      text: 'Spring tides',
      x: 660,
      y: 640,
      anchor: [0.5, 0.5],
      scale: 2,
    },
    ...PHASES.map(({ name }, index) => ({
      type: 'button',
      text: name,
      action: `[Phase(${index})]`,
      x: 40,
      y: 150 + index * 150,
      width: 130,
      scale: 1.8,
    })),
  ],

  script(scene) {
    scene.manager.defineAction('Phase', ([index]) => {
      const { angle, tide } = PHASES[Number(index)];
      const [month, sea, label] = ['month', 'sea', 'tide'].map((id) => scene.find(id));
      if (!month || !sea || !label) return;
      const timing = { duration: 900, easing: 'easeInOutSine' };
      const isNeap = angle % 180 !== 0;
      label.text = tide;
      void scene.tween(month, { rotation: angle }, timing);
      void scene.tween(
        sea,
        isNeap ? { width: 490, height: 430 } : { width: 660, height: 380 },
        timing,
      );
    });
  },
} satisfies SceneSource;
