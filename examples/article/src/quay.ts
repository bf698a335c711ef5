// A transparent stage over the text, whose time of day is how far a section has been scrolled.
import type { ProjectSource, SceneScript } from 'butai';

const [HIGH_WATER, LOW_WATER] = [230, 430];

const follow =
  (section: HTMLElement): SceneScript =>
  (scene) => {
    const hours = [...section.querySelectorAll('b')];

    /** Each hour that the text names is six after the last, and comes as it passes mid-view. */
    function hourNow(): number {
      const [first, second] = hours.map((hour) => hour.getBoundingClientRect().top);
      return Math.max(0, (6 * (innerHeight * 0.4 - first)) / (second - first));
    }

    function draw(): void {
      const [water, boat] = [scene.find('water'), scene.find('boat')];
      if (!water || !boat) return;
      const hour = hourNow();
      const ebb = (1 - Math.cos((hour * Math.PI) / 6)) / 2;
      water.y = HIGH_WATER + ebb * (LOW_WATER - HIGH_WATER);
      boat.rotation = 3 * Math.sin(hour * 2);
    }

    return {
      onEnter: draw,
      onStart() {
        scene.listen(window, 'scroll', draw, { passive: true });
        scene.listen(window, 'resize', draw);
      },
    };
  };

export const quay = (section: HTMLElement): ProjectSource => ({
  start: 'quay',
  size: [1200, 520],
  stageColor: 'transparent',
  base: 'art',
  scenes: {
    quay: {
      script: follow(section),
      style: 'through.css',
      objects: [
        { type: 'image', src: 'quay.svg', alt: '', x: 930, y: 90 },
        {
          id: 'water',
          children: [
            {
              type: 'image',
              id: 'boat',
              src: 'boat.svg',
              alt: '',
              x: 740,
              y: 50,
              anchor: [0.5, 1],
            },
            { type: 'image', src: 'water.svg', alt: '' },
          ],
        },
      ],
    },
  },
});
