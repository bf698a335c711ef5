// The form in which the player answers the action Ask.
import type { Kit } from '../api/player.js';
import type { Language } from './language.js';
import { focus, part, type Interface } from './parts.js';
import type { Question } from './types.js';

/** Gives the form, which is hidden while there is no question. */
export function showQuestions(
  { manager, stage }: Kit,
  ui: Interface,
  { word }: Language,
): HTMLElement {
  const { letterbox, shadow } = stage;
  const form = part('form', 'ask', ui.root, { hidden: true, noValidate: true });
  const prompt = part('label', 'prompt', form, { htmlFor: 'answer', dir: 'auto' });
  const input = part('input', 'answer', form, {
    id: 'answer',
    dir: 'auto',
    required: true,
    maxLength: 80,
    step: 'any',
    autocomplete: 'off',
  });
  let question: Question | undefined;

  ui.button('button', form, 'OK');
  const mistake = part('div', 'mistake', form, { role: 'alert' });

  function label(): void {
    prompt.textContent = input.ariaLabel = question?.prompt || (question?.variable.slice(1) ?? '');
    mistake.textContent = '';
  }

  manager.on('locale', label);
  manager.on('ask', (asked) => {
    question = asked;
    label();
    input.type = typeof asked.value === 'number' ? 'number' : 'text';
    input.value = String(asked.value);
    form.hidden = false;
    form.onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) return asked.answer(input.value.trim());
      mistake.textContent = word(
        input.type === 'text' ? 'Type an answer first.' : 'Type a number.',
      );
      focus(input);
    };
    asked.signal.addEventListener('abort', () => {
      if (question !== asked) return;
      if (form.contains(shadow.activeElement)) focus(letterbox);
      form.hidden = true;
      ui.update();
    });
    ui.update();
    ui.offerFocus(input);
    if (shadow.activeElement === input) input.select();
  });
  return form;
}
