// The dialogue box, the choices, the question and the quick bar. They lie unscaled over the stage,
// so that they can be read however small it is.
import type { Kit } from '../api/player.js';
import { Effect } from '../generated/effects.js';
import type { Word } from '../menu/words.js';
import type { Pages } from '../pages/main.js';
import type { ObjectPeer } from '../runtime/peers.js';
import { atMost, once } from '../runtime/promises.js';
import type { StoryOption } from '../story/types.js';
import { showQuestions } from './ask.js';
import { type MenuButton, showBar } from './bar.js';
import css from './box.css';
import { showChoices } from './choices.js';
import { fitInterface, scrollersIn } from './fit.js';
import type { Language } from './language.js';
import { createReading } from './paragraph.js';
import { focus, part } from './parts.js';
import theme from './theme.css';
import textCss from './typeset.css';
import type { DialogueLine } from './types.js';

/** The longest that a line is kept back for butai-pages.js. After that the default box shows it. */
const PAGES_PATIENCE = 2000;

/** An icon is spoken by its `alt`. */
const withAlt = (
  text: string,
  { position, properties: { alt } }: DialogueLine['markup'][number],
) => (alt ? `${text.slice(0, position)} ${alt} ${text.slice(position)}` : text);

/** Returns a function that brings it all up to date with `manager.dialogue`. */
export function showBox(
  kit: Kit,
  language: Language,
  showMenu: (name: MenuButton) => unknown,
): () => void {
  const { manager, stage, sheet } = kit;
  const { letterbox, shadow } = stage;
  const labels = new Map<HTMLElement, Word>();
  const root = part('div', 'interface');
  const panels = part('div', '', root, { className: 'panels' });
  const choices = part('div', 'options', panels, { role: 'group' });
  const ui = { root, button, offerFocus, update };
  const form = panels.appendChild(showQuestions(kit, ui, language));
  const box = part('div', 'box', panels, { role: 'group' });
  const lines = part('div', 'lines', box);
  const spoken = part('div', 'spoken', letterbox, { ariaLive: 'polite' });
  const updateBar = showBar(kit, ui, showMenu);
  const scrollers = scrollersIn(root);
  const reading = createReading(kit, language, lines);
  const importPages = once(async () => {
    const { openPages } = await kit.companion('butai-pages.js', () => import('../pages/main.js'));
    pages = openPages(kit, root, reading, scrollers);
    update();
  });
  /** Without that file there is the default box, which a finger can still scroll. */
  const loadPages = () => importPages().catch(() => undefined);
  const sizes = new ResizeObserver((stage.refit = refit));
  labels.set(box, 'Dialogue').set(choices, 'Choices');
  let line: DialogueLine | null = null;
  let options: StoryOption[] = [];
  let unspoken = '';
  let frame = 0;
  let pages: Pages | undefined;
  let patient = true;
  /** What is to be shown waits for `pages`. */
  let waiting = false;

  function button(name: string, parent: HTMLElement, word: Word, press?: () => unknown) {
    const made = part('button', name, parent);
    made.onclick = ({ detail, defaultPrevented }) => {
      if (detail) focus(letterbox); // so that Space goes on advancing
      if (!defaultPrevented) void press?.();
    };
    labels.set(made, word);
    return made;
  }

  const next = button('next', box, 'Next', () => manager.dialogue.advance());

  function label(): void {
    root.dir = language.direction();
    for (const [element, word] of labels)
      element[element.role || element === next ? 'ariaLabel' : 'textContent'] = language.word(word);
  }

  /** Keys are the page's until the player turns to the stage, unless the page has no use for them. */
  function offerFocus(element: HTMLElement | null): void {
    const forLine = element === letterbox;
    const isFree = () =>
      document.activeElement === document.body &&
      document.hasFocus() &&
      document.documentElement.scrollHeight <= innerHeight &&
      (!forLine || letterbox.clientHeight >= innerHeight);
    if (element && (shadow.activeElement ? !forLine : isFree())) focus(element);
  }

  function showLine(shown: DialogueLine): void {
    const { box, page } = manager.dialogue;
    reading.length = Infinity;
    if (!pages) lines.replaceChildren(reading.draw(box === 'default' ? [...page, shown] : [shown]));
    const name = !shown.extends && shown.name;
    const text = shown.markup.reduceRight(withAlt, shown.text);
    const words = name ? `${name}: ${text}` : text;
    unspoken = options.length && spoken.textContent === words ? '' : words;
    offerFocus(letterbox);
  }

  /** However many lines pass in a frame, only the last is measured. */
  function refit(): void {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      // The line has gone, or is now on the page, where a screen reader would meet it twice.
      if (!line && root.matches('.open')) spoken.replaceChildren();
      const isCut = fitInterface(stage, root, panels, scrollers);
      if (pages) pages.settle();
      else if (isCut) void loadPages();
    });
  }

  function stopWaiting(): void {
    if (!patient) return;
    patient = false;
    update();
    offerFocus(choices.querySelector(':enabled'));
  }

  /** With nothing to show, the last line stays for its fade, which a quick command never starts. */
  function update(): void {
    if (!kit.runtime.alive) return;
    const { dialogue } = manager;
    const [lineWas, optionsWere] = [line, options];
    ({ line, options } = dialogue);
    const needsPages = !pages && (dialogue.box !== 'default' || !!line?.character?.side[0]);
    if (needsPages) void atMost(PAGES_PATIENCE, loadPages()).then(stopWaiting);
    waiting = needsPages && patient;
    const asks = options.length > 0 || !form.hidden;
    if (line && line !== lineWas) showLine(line);
    const hasPage = pages?.show(asks);
    const open = !waiting && !!(line || asks || hasPage || dialogue.exploring);
    root.classList.toggle('open', open);
    if (open) box.hidden = !(line || hasPage);
    if (options !== optionsWere) showChoices(kit, choices, options);
    if (options !== optionsWere) offerFocus(choices.querySelector(':enabled'));
    if (open) next.hidden = options.length > 0;
    if (!line) next.classList.remove('ready');
    // Of the lines that are skipped, only the one that skipping stops at is spoken.
    if (line && unspoken && !dialogue.skip) {
      spoken.replaceChildren(part('p', '', undefined, { textContent: unspoken }));
      unspoken = '';
    }
    updateBar();
    refit();
  }

  root.ontransitionend = () => {
    if (root.classList.contains('open')) return;
    spoken.replaceChildren();
    if (root.contains(shadow.activeElement)) focus(letterbox);
  };
  manager.on('reveal', ({ complete, paused }) =>
    next.classList.toggle('ready', complete || !!paused),
  );
  manager.on('end', update);
  // No press may move on from a line that has not been seen.
  for (const type of ['click', 'keydown'])
    letterbox.addEventListener(
      type,
      (event) =>
        waiting &&
        /^( |Enter)$/.test((event as KeyboardEvent).key ?? ' ') &&
        event.preventDefault(),
      true,
    );
  kit.runtime.handle({
    [Effect.NeedsPages]: () => void loadPages(),
    // One who is on the quick bar, in the menu or at a question stays there.
    [Effect.Focus]: (id) => {
      if (shadow.activeElement?.matches('[part=quick],dialog,dialog *,form *')) return;
      const hotspot = kit.runtime.peer<ObjectPeer>(id)?.element;
      if (hotspot) offerFocus(hotspot);
      else if (shadow.activeElement) focus(letterbox);
    },
  });
  if (Object.values(manager.project.characters ?? {}).some(({ side }) => side)) void loadPages();
  for (const watched of [root, ...scrollers]) sizes.observe(watched);
  kit.runtime.signal.addEventListener('abort', () => sizes.disconnect());
  manager.on('switch', () => offerFocus(letterbox));
  // A game may have begun in a tab that was opened behind another.
  manager.on(
    'focus',
    () => shadow.activeElement || offerFocus(choices.querySelector(':enabled') ?? letterbox),
  );
  manager.on('locale', label);
  label();
  letterbox.tabIndex = 0;
  shadow.adoptedStyleSheets.push(sheet(theme), sheet(css), sheet(textCss));
  stage.box.after(root);
  return update;
}
