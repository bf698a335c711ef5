// The story's variables, which the author can change to try a branch.
import type { SceneManager } from '../api/manager.js';
import { make, refill } from './dom.js';
import type { Recorder } from './recorder.js';

type Store = SceneManager['dialogue']['variables'];
type Value = ReturnType<Store['get']>;

/** A story that has not been loaded yet has no values. */
function valueOf(store: Store | undefined, name: string): Value {
  try {
    return store?.get(name);
  } catch {
    return undefined;
  }
}

function field(name: string, type: string, recorder: Recorder): HTMLInputElement {
  const input = make('input', {
    name,
    type: { boolean: 'checkbox', number: 'number' }[type] ?? 'text',
    step: 'any',
    disabled: type === 'undefined',
    placeholder: type === 'undefined' ? 'not set yet' : '',
  });
  input.onchange = () => input.reportValidity();
  input.oninput = () => {
    try {
      input.setCustomValidity('');
      if (input.type === 'number' && !input.value) return; // it is still being typed
      recorder.set(
        name,
        { checkbox: input.checked, number: input.valueAsNumber }[input.type] ?? input.value,
      );
    } catch (error) {
      input.setCustomValidity((error as Error).message);
    }
  };
  return input;
}

export class Variables {
  readonly element = make('div', 'variables');

  update(manager: SceneManager, recorder: Recorder, names: string[]): void {
    const store = manager.dialogue.variables;
    const values = new Map(names.map((name) => [name, valueOf(store, name)]));
    const types = names.map((name) => [name, typeof values.get(name)] as const);
    refill(this.element, types, () =>
      names.length
        ? types.map(([name, type]) =>
            make('label', {}, make('span', {}, name), field(name, type, recorder)),
          )
        : [make('p', 'empty', 'None.')],
    );
    const { activeElement } = this.element.getRootNode() as ShadowRoot;
    for (const input of this.element.querySelectorAll('input')) {
      const value = values.get(input.name);
      if (input.type === 'checkbox') input.checked = value === true;
      else if (input !== activeElement) input.value = String(value ?? '');
    }
  }
}
