// The history's buttons, which play a line's voice again.
import { part } from '../dialogue/parts.js';
import { urlOf } from '../load/download.js';
import type { Menu } from './page.js';

/** What the server has said of each file. */
const answers = new Map<string, boolean>();

/** Where the server cannot say, the file may be there. Some answer a missing one with a page. */
async function exists({ href }: URL): Promise<boolean> {
  if (!answers.has(href)) {
    const response = await fetch(href, { method: 'HEAD' }).catch(() => undefined);
    if (response?.ok) answers.set(href, !response.headers.get('content-type')?.includes('html'));
    else if (response?.status === 404 || response?.status === 410) answers.set(href, false);
  }
  return answers.get(href) ?? true;
}

/** Returns a function that gives an entry of the history its button, if its line has a voice. */
export function replayButtons({ kit, language, onLeave }: Menu, page: HTMLElement) {
  const { runtime, manager, url } = kit;
  const { audio, project } = manager;
  const { voices } = manager.dialogue;
  let replayed: string | undefined;

  // Only a built site lists its recordings. Elsewhere each is asked about as its entry nears the view.
  const unsure = !project.recordings;
  const due = new Map<Element, () => void>();
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        if (!isIntersecting) continue;
        observer.unobserve(target);
        due.get(target)?.();
      }
    },
    { root: page, rootMargin: '50%' },
  );

  onLeave(() => {
    observer.disconnect();
    if (runtime.alive && audio.channel('voice').playing === replayed) audio.stop('voice');
  });

  return (entry: HTMLElement, index: number): void => {
    const path = voices[index];
    if (!path) return;
    const button = part('button', 'replay', entry, {
      ariaLabel: language.word('Voice'),
      id: `replay-${index}`,
      onclick: () => audio.play('voice', (replayed = path)),
    });
    button.setAttribute('aria-describedby', `said-${index}`);
    if (!unsure) return;
    // It keeps its room meanwhile, so that the entries do not move as the answers come.
    button.inert = true;
    due.set(button, async () => (button.inert = !(await exists(urlOf(path, url)))));
    observer.observe(button);
  };
}
