// A story that the page draws itself, from the manager's events alone.
import { type PageEntry, SceneManager, type StoryOption } from 'butai';
import { find } from './find.js';

const SLOT = 'chat';

const log = find('#chat ol', HTMLOListElement);
const replies = find('#chat .replies', HTMLElement);
const status = find('#chat output', HTMLOutputElement);
const control = (name: string) => find(`#chat [name=${name}]`, HTMLButtonElement);

/** The bubbles in the log, by the sequence of their entries. */
const bubbles = new Map<number, HTMLElement>();
/** The page's own state: the sequences of the messages that the reader has starred. */
let starred = new Set<number>();

function button(text: string, press: () => unknown): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { textContent: text, onclick: press });
}

function showStars(): void {
  for (const [sequence, bubble] of bubbles) {
    const star = bubble.querySelector('button');
    if (!star) continue;
    star.ariaPressed = String(starred.has(sequence));
    star.textContent = starred.has(sequence) ? '★' : '☆';
  }
}

function bubbleOf({ text, choice, sequence }: PageEntry): HTMLElement {
  const bubble = Object.assign(document.createElement('li'), { className: choice ? 'mine' : '' });
  bubble.append(Object.assign(document.createElement('span'), { textContent: text }));
  if (choice) return bubble;
  const star = button('☆', () => {
    if (!starred.delete(sequence)) starred.add(sequence);
    showStars();
  });
  bubble.append(Object.assign(star, { ariaLabel: 'Star' }));
  return bubble;
}

function drawStory(manager: SceneManager): void {
  const { dialogue } = manager;

  manager.on('story:history', ({ from, entries }) => {
    for (const [sequence, bubble] of bubbles) {
      if (sequence < from) continue;
      bubble.remove();
      bubbles.delete(sequence);
    }
    for (const entry of entries) bubbles.set(entry.sequence, log.appendChild(bubbleOf(entry)));
    showStars();
    log.scrollTop = log.scrollHeight;
    control('undo').disabled = ![...bubbles.values()].some(({ className }) => className);
  });

  const reply = ({ text, enabled }: StoryOption, index: number) =>
    Object.assign(
      button(text, () => dialogue.choose(index)),
      { hidden: !enabled },
    );
  manager.on('options', (options) => replies.replaceChildren(...options.map(reply)));
  for (const event of ['line', 'clear'] as const)
    manager.on(event, () => replies.replaceChildren());
  manager.on('story:waiting', (waiting) => (status.value = waiting ? 'Connecting…' : ''));
  manager.on('story:save', () => (status.value = 'Saved.'));
  manager.on('story:choose', () => (status.value = ''));
}

/** Goes back to the reader's last choice. */
async function undo({ dialogue }: SceneManager): Promise<void> {
  let moved = await dialogue.back();
  while (moved && !dialogue.options.length) moved = await dialogue.back();
}

export async function openChat(): Promise<void> {
  const manager = await SceneManager.create(find('#chat .engine', HTMLElement), {
    project: 'harbour/project.json',
    ui: false,
    historyLimit: 500,
  });
  const { dialogue } = manager;
  manager.defineState('starred', {
    save: () => [...starred],
    load: (sequences) => (starred = new Set(sequences)),
    reset: () => starred.clear(),
  });
  drawStory(manager);
  // The messages come by themselves. A load turns Auto off, so each line turns it on.
  manager.on('line', () => (dialogue.auto = true));

  const works = {
    undo: () => undo(manager),
    save: () => manager.saveGame(SLOT),
    load: () => manager.loadGame(SLOT),
    restart: () => manager.perform('NewGame office'),
  };
  for (const [name, work] of Object.entries(works))
    control(name).onclick = () => work().catch(() => (status.value = 'That did not work.'));
  manager.on('story:save', () => (control('load').disabled = false));

  await manager.start();
  control('save').disabled = control('restart').disabled = false;
  control('load').disabled = !(await manager.listSaves()).length;
}
