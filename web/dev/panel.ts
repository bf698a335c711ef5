// The panel beside the stage.
import type { SceneManager } from '../api/manager.js';
import { link } from '../runtime/peers.js';
import { make, refill } from './dom.js';
import { recall, remember } from './memory.js';
import { placeOf } from './overlay.js';
import { keyOf, type Problem } from './problem.js';
import type { Recorder } from './recorder.js';
import { Timeline } from './timeline.js';
import { Tree } from './tree.js';
import { Variables } from './variables.js';

const REFRESH = 200;

const section = (title: string, content: HTMLElement) =>
  make('details', { open: true, ariaLabel: title }, make('summary', {}, title), content);

export class Panel {
  variables: string[] = [];
  /** Those of the last check, and those that the page has met since. */
  found: Problem[] = [];
  readonly met: Problem[] = [];
  readonly elements: HTMLElement[];

  readonly #tree = new Tree();
  readonly #variables = new Variables();
  readonly #timeline = new Timeline();
  readonly #problems = make('ul', 'problems');
  readonly #toggle = make('button', { className: 'toggle', onclick: () => this.#show(true) });
  readonly #aside: HTMLElement;
  #game: [SceneManager, Recorder] | undefined;

  constructor(restart: () => void) {
    this.#aside = make(
      'aside',
      { ariaLabel: 'Inspector' },
      make(
        'header',
        {},
        make('h1', {}, 'butai dev'),
        make('button', { onclick: restart }, 'Start over'),
        make('button', { onclick: () => this.#show(false) }, 'Hide'),
      ),
      section('Scene tree', this.#tree.element),
      section('Variables', this.#variables.element),
      section('Last switch', this.#timeline.element),
      section('Problems', this.#problems),
    );
    this.elements = [this.#tree.frame, this.#toggle, this.#aside];
    this.#show(!!recall('panel'));
    setInterval(() => this.#update(), REFRESH);
  }

  follow(manager: SceneManager, recorder: Recorder): void {
    this.#game = [manager, recorder];
    // The menu has its own button in that corner.
    manager.on('story:menu', (page) => this.#toggle.classList.toggle('aside', !!page));
    this.#timeline.follow(manager, manager[link]);
  }

  #show(open: boolean): void {
    this.#aside.hidden = !open;
    this.#toggle.hidden = open;
    document.documentElement.classList.toggle('inspecting', open);
    remember('panel', open);
    this.#update();
  }

  #update(): void {
    const isNews = (problem: Problem) => !this.found.some((it) => keyOf(it) === keyOf(problem));
    const problems = [...this.found, ...this.met.filter(isNews)];
    refill(this.#toggle, problems.length, () => [
      'Inspect',
      problems.length ? make('b', {}, String(problems.length)) : '',
    ]);
    if (this.#aside.hidden) return;
    refill(this.#problems, problems, () =>
      problems.length
        ? problems.map((it) => make('li', {}, make('div', 'place', placeOf(it)), it.message))
        : [make('li', 'empty', 'None.')],
    );
    this.#timeline.update();
    const [manager, recorder] = this.#game ?? [];
    if (!recorder || !manager?.[link].alive) return;
    this.#tree.update(manager[link]);
    this.#variables.update(manager, recorder, this.variables);
  }
}
