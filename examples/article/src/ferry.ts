// A short story in the built-in box, with a tag of the page's own.
import type { ButaiStage } from 'butai/element';

const story = `title: Start
---
Ferryman: Two tides a day, the book says. The book has never crossed my river.
Ferryman: The [term means="the rising tide"]flood[/term] has to squeeze past the bar, so it comes late and all at once.
Ferryman: The [term means="the falling tide"]ebb[/term] takes its time. Seven hours down, and five up.
Ferryman: Trust the Moon for the day, and ask someone local for the hour.
===`;

export function ferry(stage: ButaiStage): void {
  stage.options = {
    project: {
      id: 'article-ferry',
      start: 'ferry',
      size: [1280, 720],
      base: 'art',
      bar: ['back'],
      story: { 'ferry.yarn': story },
      scenes: {
        ferry: {
          dialogue: 'Start',
          objects: [
            { type: 'image', src: 'river.svg', alt: 'A river mouth under the Moon' },
            { type: 'image', src: 'boat.svg', alt: 'A ferry', x: 330, y: 230 },
          ],
        },
      },
    },
  };

  stage.addEventListener('ready', ({ detail: manager }) => {
    manager.defineMarkup('term', (span, { means }) => {
      span.title = String(means);
      span.style.textDecoration = 'underline dotted';
      span.append(` (${span.title})`);
    });
    manager.on('end', () => manager.dialogue.start());
  });
}
