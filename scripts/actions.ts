// The actions that src/action/actions.def declares, for the generators.
import { readDef, textOf } from './def.js';

export interface Parameter {
  name: string;
  given: 'always' | 'optionally' | 'by name';
  /** One of bt_parameter_type, without its prefix. */
  type: string;
  /** Those that a WORD may be. */
  words: string[];
}

export interface Action {
  name: string;
  /** Markdown. */
  does: string;
  parameters: Parameter[];
}

function parameterOf([, macro = '', list = '']: string[]): Parameter {
  const [name = '', ...rest] = list.split(',').map((column) => column.trim());
  const positional = macro === 'BT_NEEDS' ? 'always' : 'optionally';
  const given = macro.startsWith('BT_BY_NAME') ? 'by name' : positional;
  return macro.endsWith('_ONE_OF')
    ? { name, given, type: 'WORD', words: rest.map((word) => textOf(word)) }
    : { name, given, type: rest.join(), words: [] };
}

export const actions: Action[] = readDef('src/action/actions.def').map(
  ({ columns: [, name, , , does, parameters = ''] }) => ({
    name: textOf(name),
    does: textOf(does),
    parameters: [...parameters.matchAll(/(BT_\w+)\(([^)]*)\)/g)].map(parameterOf),
  }),
);

const SUFFIXES = { always: '', optionally: '?', 'by name': '=' };

/** `Name(a, b?, c=)`. */
export function usageOf({ name, parameters }: Action): string {
  const shown = parameters.map((parameter) => parameter.name + SUFFIXES[parameter.given]);
  return shown.length ? `${name}(${shown.join(', ')})` : name;
}

/** What it does, and which words each parameter that is one of some words may be. */
export function describe({ does, parameters }: Action): string {
  const choices = parameters
    .filter(({ words }) => words.length)
    .map(({ name, words }) => {
      const shown = words.map((word) => `\`${word}\``);
      return `\`${name}\` is ${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}`;
    });
  return [does, ...choices].join('; ');
}
