let shown: HTMLElement | undefined;

function hideFailure(): void {
  shown?.remove();
}

/** Tells the player what went wrong. With `retry` there is nothing to go back to; without it the
 * scene is still there, and its own button tries again. */
export function showFailure(error: unknown, retry?: () => unknown): void {
  const fatal = !!retry;
  const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const button = (label: string, action?: () => unknown) =>
    Object.assign(make('button', label), { onclick: () => (hideFailure(), action?.()) });

  hideFailure();
  shown = Object.assign(make('section', ''), {
    className: fatal ? 'failure fatal' : 'failure',
    role: 'alert',
  });
  shown.append(
    make('h1', fatal ? 'The story could not start' : 'Something went wrong'),
    make('p', error instanceof Error ? error.message : String(error)),
    button(fatal ? 'Try again' : 'Close', retry),
  );
  document.body.append(shown);
  if (fatal) shown.querySelector('button')?.focus();
}
