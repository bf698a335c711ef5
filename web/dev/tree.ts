// The scenes on stage and their objects. Pointing at a row frames its element.
import type { SceneObject } from '../api/game-object.js';
import type { Scene } from '../api/scene.js';
import type { ScenePeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import { make, refill } from './dom.js';

const MOST_ROWS = 300;

interface Row {
  depth: number;
  kind: string;
  name: string;
  detail: string;
  off: boolean;
  element: HTMLElement;
}

function rowsOf(scenes: Scene[]): Row[] {
  const rows: Row[] = [];
  const seen = new Set<Scene>();
  function addScene(scene: Scene, depth: number): void {
    const detail = scene === scene.manager.current ? 'current' : depth ? '' : 'attached';
    seen.add(scene);
    rows.push({
      depth,
      kind: 'scene',
      name: scene.name,
      detail,
      off: false,
      element: scene.element,
    });
    addObjects(scene.rootObjects, depth + 1);
  }
  function addObjects(objects: SceneObject[], depth: number): void {
    for (const object of objects) {
      if (rows.length >= MOST_ROWS) return;
      const { type, id = '', text, src, enabled, element, nested, children } = object;
      const components = object.components.map(({ constructor }) => constructor.name);
      const detail = [text ?? src ?? [], components].flat().join(', ');
      if (nested) addScene(nested, depth);
      else rows.push({ depth, kind: type, name: id, detail, off: !enabled, element });
      addObjects(children, depth + 1);
    }
  }
  for (const scene of scenes) if (!seen.has(scene) && rows.length < MOST_ROWS) addScene(scene, 0);
  return rows;
}

export class Tree {
  readonly element = make('ul', 'tree');
  readonly frame = make('div', { className: 'frame', hidden: true });
  #rows: Row[] = [];

  update(runtime: Runtime): void {
    const scenes = [...runtime.peers.values()].flatMap((peer) => (peer as ScenePeer).api ?? []);
    const rows = (this.#rows = rowsOf(scenes));
    refill(
      this.element,
      rows.map((row) => ({ ...row, element: undefined })),
      () => {
        this.frame.hidden = true;
        const more = rows.length >= MOST_ROWS ? [make('li', 'empty', 'and more')] : [];
        return [...rows.map((row, index) => this.#item(row, index)), ...more];
      },
    );
  }

  #item({ depth, kind, name, detail, off }: Row, index: number): HTMLElement {
    const item = make(
      'li',
      {
        className: off ? 'off' : '',
        title: detail,
        onpointerenter: () => this.#outline(this.#rows[index]?.element),
        onpointerleave: () => this.#outline(undefined),
      },
      make('span', kind === 'scene' ? 'kind scene' : 'kind', kind),
      ' ',
      make('b', {}, name),
      ' ',
      make('span', 'detail', detail),
    );
    item.style.paddingLeft = `${depth * 14}px`;
    return item;
  }

  #outline(element: HTMLElement | undefined): void {
    const { left = 0, top = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    this.frame.hidden = !width;
    for (const [key, value] of Object.entries({ left, top, width, height }))
      this.frame.style.setProperty(key, `${value}px`);
  }
}
