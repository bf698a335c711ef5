import { ButaiStage } from 'butai/element';
import { openChat } from './chat.js';
import diagrams from './diagrams.json';
import { ferry } from './ferry.js';
import { find } from './find.js';
import { Orbit } from './orbit.js';
import { quay } from './quay.js';

// Two stages share a project. The code of each one's scene is fetched as it nears the view.
for (const id of ['#bulges', '#phases']) {
  const stage = find(id, ButaiStage);
  stage.options = { project: diagrams };
  stage.addEventListener('ready', ({ detail: manager }) => {
    manager.register('Orbit', Orbit);
    manager.defineScene('bulges', () => import('./scenes/bulges.js'));
    manager.defineScene('phases', () => import('./scenes/phases.js'));
  });
}

find('#quay', ButaiStage).options = { project: quay(find('#day', HTMLElement)) };
ferry(find('#ferry', ButaiStage));

const chat = find('#chat', HTMLElement);
new IntersectionObserver((changes, observer) => {
  if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
  observer.disconnect();
  void openChat();
}).observe(chat);
