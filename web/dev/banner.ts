// A few words at the top of the stage, which leave the game free to be played.
import { make } from './dom.js';

export class Banner {
  readonly element = make('div', { className: 'banner', role: 'status', hidden: true });

  /** With a `label`, it has a second button, which runs `action`. */
  show(text: string, label?: string, action?: () => unknown): void {
    this.element.replaceChildren(
      make('p', {}, text),
      label ? make('button', { onclick: action }, label) : '',
      make('button', { onclick: () => this.hide() }, 'Dismiss'),
    );
    this.element.hidden = false;
  }

  hide(): void {
    this.element.hidden = true;
  }
}
