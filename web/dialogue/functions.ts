// The host's functions, which the story calls, and its variables, which may call them too.
import type { Kit } from '../api/player.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';
import { StoryReply } from '../generated/story.js';
import type { Reply, Value } from '../story/types.js';
import { asValue } from '../story/value.js';
import type { Dialogue } from './types.js';

type HostFunction = (...args: never[]) => unknown;

export function serveFunctions({ runtime, options }: Kit) {
  const functions = new Map<string, HostFunction>();

  function define(name: string, call: HostFunction): void {
    functions.set(name, call);
    runtime.query(Call.DefineFunction, name);
  }

  function answer(name: string, args: never[]): Reply {
    let result;
    try {
      result = functions.get(name)?.(...args);
    } catch (cause) {
      return runtime.query(Call.Refuse, String(cause), runtime.remember(cause));
    }
    return runtime.query(Call.Answer, asValue(result));
  }

  const variables: Dialogue['variables'] = {
    get(name) {
      let reply = runtime.query(Call.GetVariable, name);
      while (reply[0] === StoryReply.Function) reply = answer(reply[1], reply[2]);
      return reply[1] as Value | undefined;
    },
    set: (name, value) => runtime.tell(Call.SetVariable, name, value),
    list: () =>
      (runtime.query(Call.Variables) ?? []).flatMap((name) => {
        const value = variables.get(name) ?? null;
        return value === null ? [] : { name, value };
      }),
  };

  for (const [name, call] of Object.entries(options.functions ?? {})) define(name, call);
  runtime.handle({ [Effect.Function]: (name, args) => void answer(name, args) });
  return { define, variables };
}
