// Gives the keyboard back to the stage, so that Space reads on once the author has used a control.

const TYPED_IN = 'input:not([type=checkbox])';

const stage = () => document.querySelector('main > *')?.shadowRoot;

const find = (selector: string) => stage()?.querySelector<HTMLElement>(selector);

/** The open menu, the question's field or the first option. */
const whatAsks = (): HTMLElement | null | undefined =>
  find('dialog[open]') ?? find('form:not([hidden]) input, [part~=option]:enabled');

const giveBack = () => (whatAsks() ?? find('.letterbox'))?.focus({ preventScroll: true });

/** After a replay, during which the interface was hidden. A hotspot keeps the focus that it has. */
export function focusStage(): void {
  if (whatAsks() || !stage()?.activeElement) giveBack();
}

export function lendKeyboard(root: ShadowRoot): void {
  // One who has come by Tab keeps their place, unless the control has gone.
  root.addEventListener('click', (event) => {
    const target = event.target as HTMLElement;
    if (target.closest('label')?.querySelector(TYPED_IN)) return;
    if (!(event as MouseEvent).detail && !target.closest('[hidden]')) return;
    // A label's click is not over until its box has been ticked and has taken the focus.
    if (target.matches('label, label > span')) setTimeout(giveBack);
    else giveBack();
  });
  root.addEventListener('keydown', (event) => {
    const { key } = event as KeyboardEvent;
    const target = event.target as HTMLElement;
    const isDone =
      key === 'Escape' ||
      (key === 'Enter' && target.matches(TYPED_IN)) ||
      (key === ' ' && target.matches('[type=number]'));
    if (!isDone) return;
    event.preventDefault();
    giveBack();
  });
}
