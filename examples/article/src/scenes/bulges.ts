import type { SceneSource } from 'butai';
import { centred, earth } from './globe.js';

export default {
  objects: [
    {
      x: 470,
      y: 330,
      children: [
        centred('sea.svg', 'The sea, stretched toward the Moon', { width: 600, height: 410 }),
        { ...earth(12), id: 'earth' },
        centred('moon.svg', 'The Moon', { x: 640 }),
      ],
    },
    { type: 'text', id: 'reading', x: 470, y: 620, anchor: [0.5, 0.5], scale: 2 },
  ],

  script: (scene) => ({
    onUpdate() {
      const [globe, reading] = [scene.find('earth'), scene.find('reading')];
      if (!globe || !reading) return;
      const height = Math.cos((globe.rotation * Math.PI) / 90);
      reading.text = height > 0.5 ? 'High water' : height < -0.5 ? 'Low water' : 'Half tide';
    },
  }),
} satisfies SceneSource;
