// Shows errors over the stage, each with the lines around it.
import { urlOf } from '../load/download.js';
import { textOf } from '../load/encoding.js';
import { make } from './dom.js';
import { focusStage } from './keyboard.js';
import type { Problem } from './problem.js';

const MOST_SHOWN = 12;
const LONGEST_LINE = 200;

export const placeOf = ({ file = '', line, column }: Problem): string =>
  line ? `${file}:${line}:${column}` : file;

function sourceRow(text: string, number: number, column?: number): HTMLElement {
  const characters = [...text];
  const at = (column ?? 1) - 1;
  const from = Math.max(0, at - LONGEST_LINE / 2);
  const part = (start: number, end: number) => characters.slice(start, end).join('');
  const rest = part(at, from + LONGEST_LINE);
  const [token = ' '] = /^("[^"]*"|[\p{L}\d$_]+|.)/u.exec(rest) ?? [];
  const words = column
    ? [part(from, at), make('mark', {}, token), rest.slice(token.length)]
    : [part(0, LONGEST_LINE)];
  return make(
    'div',
    column ? 'row faulty' : 'row',
    make('span', 'number', String(number)),
    make('span', {}, ...words),
  );
}

async function excerpt({ file, line, column }: Problem): Promise<HTMLElement | ''> {
  if (!file || !line) return '';
  const response = await fetch(urlOf(file, new URL(location.href))).catch(() => undefined);
  if (!response?.ok) return '';
  const lines = textOf(new Uint8Array(await response.arrayBuffer())).split(/\r\n?|\n/);
  const first = Math.max(1, line - 2);
  const rows = lines
    .slice(first - 1, line + 2)
    .map((text, index) =>
      sourceRow(text, first + index, first + index === line ? column : undefined),
    );
  return make('pre', {}, ...rows);
}

export class Overlay {
  readonly #card = make('div', 'card');
  readonly element = make('div', { className: 'overlay', role: 'alert', hidden: true }, this.#card);
  #shown = 0;

  constructor() {
    addEventListener('keydown', (event) => this.#shield(event), { capture: true });
  }

  /** With `playAnyway` it has a second button, which runs that. */
  async show(problems: Problem[], playAnyway?: () => unknown): Promise<void> {
    const turn = ++this.#shown;
    const items = await Promise.all(
      problems
        .slice(0, MOST_SHOWN)
        .map(async (problem) =>
          make(
            'section',
            {},
            make('div', 'place', placeOf(problem)),
            make('p', {}, problem.message),
            await excerpt(problem),
          ),
        ),
    );
    if (turn !== this.#shown) return;
    const button = (label: string, action?: () => unknown) => {
      const onclick = () => {
        this.element.hidden = true;
        action?.();
      };
      return make('button', { onclick }, label);
    };
    const title = problems.length > 1 ? `${problems.length} errors` : 'An error';
    this.#card.replaceChildren(
      make(
        'header',
        {},
        make('h1', {}, title),
        playAnyway ? button('Play anyway', playAnyway) : '',
        button('Close'),
      ),
      ...items,
      make('footer', {}, 'Mend the file and save it: the story goes on from where it was.'),
    );
    this.element.hidden = false;
  }

  /** No key reaches the game behind it, and Escape closes it. */
  #shield(event: KeyboardEvent): void {
    const { host } = this.element.getRootNode() as ShadowRoot;
    if (this.element.hidden || (event.target === host && event.key !== 'Escape')) return;
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    this.element.hidden = true;
    focusStage();
  }
}
