// The page's own parts of a saved state, from defineState(). The core keeps them: see src/save/page.h.
import type { Kit } from '../api/player.js';
import type { PageState } from '../api/types.js';
import { watch } from '../dialogue/watch.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { Code } from '../generated/errors.js';

/** Returns a function that gives a name which has just been defined what was last loaded for it. */
export function keepPageStates({ runtime, states, isPlain }: Kit): (name: string) => void {
  /** What was last loaded under the names that had no definition. */
  let unclaimed = new Map<string, unknown>();

  function save(name: string, state: PageState): void {
    const what = `the state '${name}': save`;
    try {
      const value = state.save();
      if (value !== undefined && isPlain(value))
        return runtime.query(Call.StatesSaved, { [name]: value });
      const message = `${what} gave what is not plain data; return only what JSON can hold`;
      runtime.query(Call.StatesSaved, {}, Code.Invalid, message);
    } catch (cause) {
      const message = `${what} threw ${String(cause)}`;
      runtime.query(Call.StatesSaved, {}, Code.Script, message, runtime.remember(cause));
    }
  }

  function load(name: string): void {
    const value = unclaimed.get(name);
    if (unclaimed.delete(name))
      watch(runtime, `the state '${name}': load`, () => states.get(name)?.load(value));
  }

  runtime.handle({
    [Effect.SaveStates]: () => states.forEach((state, name) => save(name, state)),
    [Effect.LoadStates]: (loaded) => {
      unclaimed = new Map(Object.entries(loaded ?? {}));
      for (const [name, state] of [...states])
        if (unclaimed.has(name)) load(name);
        else watch(runtime, `the state '${name}': reset`, () => state.reset?.());
    },
  });
  return load;
}
