// The dialogue box, the choices, the question and the quick bar. They lie unscaled over the stage,
// so that they can be read however small it is.
import type { Kit } from '../api/player.js';
import type { Word } from '../menu/words.js';
import type { StoryLine, StoryOption } from '../story/types.js';
import css from './box.css';
import type { Language } from './language.js';
import { focus, part } from './parts.js';
import theme from './theme.css';
import { typeset } from './typeset.js';
import type { MenuPage, Question } from './types.js';

/** The second click of a double one, this soon after choices appear, was meant for the line. */
const STRAY_CLICK = 500;
const HAS_RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Returns a function that brings it all up to date with `manager.dialogue`. */
export function showBox(
  { manager, stage, sheet }: Kit,
  language: Language,
  showMenu: (page?: MenuPage) => unknown,
): () => void {
  const { letterbox, shadow } = stage;
  const root = part('div', 'interface');
  const choices = part('div', 'options', root, { role: 'group' });
  const form = part('form', 'ask', root, { hidden: true });
  const prompt = part('label', 'prompt', form, { htmlFor: 'answer', dir: 'auto' });
  const input = part('input', 'answer', form, {
    id: 'answer',
    dir: 'auto',
    required: true,
    maxLength: 80,
    step: 'any',
    autocomplete: 'off',
  });
  const box = part('div', 'box', root, { role: 'group' });
  // A screen reader would stutter through the typewriter, so it gets the line whole, from `spoken`.
  const speaker = part('div', 'speaker', box, { ariaHidden: 'true', dir: 'auto' });
  const text = part('div', 'text', box, { ariaHidden: 'true' });
  const spoken = part('div', 'spoken', letterbox, { ariaLive: 'polite' });
  const bar = part('div', 'bar', root);
  const labels = new Map<HTMLElement, Word>([
    [box, 'Dialogue'],
    [choices, 'Choices'],
  ]);
  let line: StoryLine | null = null;
  let options: StoryOption[] = [];
  let unspoken = '';
  let question: Question | undefined;
  let reveal: ReturnType<typeof typeset> | undefined;

  function button(name: string, parent: HTMLElement, word: Word, press?: () => unknown) {
    const made = part('button', name, parent);
    made.onclick = ({ detail }) => {
      if (detail) focus(letterbox); // so that Space goes on advancing
      void press?.();
    };
    labels.set(made, word);
    return made;
  }

  const next = button('next', box, 'Next', () => manager.dialogue.advance());
  button('button', form, 'OK');
  button('quick', bar, 'Back', () => manager.dialogue.back());
  const modes = (['Skip', 'Auto'] as const).map((word) => {
    const mode = word.toLowerCase() as 'skip' | 'auto';
    const toggle = () => (manager.dialogue[mode] = !manager.dialogue[mode]);
    return [button('quick', bar, word, toggle), mode] as const;
  });
  button('quick', bar, 'History', () => showMenu('history'));
  button('quick', bar, 'Menu', showMenu);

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

  function showLine(shown: StoryLine): void {
    const [name = '', color = ''] = shown.speaker ? language.character(shown.speaker) : [];
    speaker.textContent = name;
    speaker.style.color = color;
    text.dir =
      language.direction() === 'rtl' && HAS_RIGHT_TO_LEFT.test(shown.text) ? 'rtl' : 'auto';
    reveal = typeset(text, shown);
    const words = name ? `${name}: ${shown.text}` : shown.text;
    unspoken = options.length && spoken.textContent === words ? '' : words;
    offerFocus(letterbox);
  }

  function showOptions(): void {
    const since = performance.now();
    if (choices.contains(shadow.activeElement)) focus(letterbox);
    choices.replaceChildren();
    options.forEach((option, index) => {
      const made = part('button', 'option', choices, { disabled: !option.enabled, dir: 'auto' });
      typeset(made, option);
      made.onclick = ({ detail, timeStamp }) => {
        if (detail < 2 || timeStamp - since > STRAY_CLICK) manager.dialogue.choose(index);
      };
    });
  }

  /** With nothing to show, the last line stays for its fade, which a quick command never starts. */
  function update(): void {
    const { dialogue } = manager;
    const [lineWas, optionsWere] = [line, options];
    ({ line, options } = dialogue);
    const open = !!(line || options.length || question);
    root.classList.toggle('open', open);
    if (open) box.hidden = !line;
    if (line && line !== lineWas) showLine(line);
    if (options !== optionsWere) showOptions();
    if (options !== optionsWere) offerFocus(choices.querySelector(':enabled'));
    if (open) next.hidden = options.length > 0;
    // Of the lines that are skipped, only the one that skipping stops at is spoken.
    if (line && unspoken && !dialogue.skip) {
      spoken.replaceChildren(part('p', '', undefined, { textContent: unspoken }));
      unspoken = '';
    }
    for (const [toggle, mode] of modes) toggle.ariaPressed = String(dialogue[mode]);
  }

  function ask(asked: Question): void {
    question = asked;
    prompt.textContent = input.ariaLabel = asked.prompt || asked.variable.slice(1);
    input.type = typeof asked.value === 'number' ? 'number' : 'text';
    input.value = String(asked.value);
    form.hidden = false;
    form.onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) asked.answer(input.value.trim());
    };
    asked.signal.addEventListener('abort', () => {
      if (question !== asked) return;
      if (form.contains(shadow.activeElement)) focus(letterbox);
      question = undefined;
      form.hidden = true;
      update();
    });
    update();
    offerFocus(input);
    if (shadow.activeElement === input) input.select();
  }

  root.ontransitionend = () => {
    if (root.classList.contains('open')) return;
    spoken.replaceChildren();
    if (root.contains(shadow.activeElement)) focus(letterbox);
  };
  manager.on('line', () => reveal?.(0));
  manager.on('reveal', ({ length, complete }) => {
    reveal?.(length);
    next.classList.toggle('ready', complete);
  });
  manager.on('ask', ask);
  manager.on('locale', label);
  label();
  letterbox.tabIndex = 0;
  shadow.adoptedStyleSheets.push(sheet(theme), sheet(css));
  stage.box.after(root);
  return update;
}
