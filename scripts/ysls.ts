// The actions as Yarn Spinner's editor extension reads them, to complete and explain commands.
import { type Action, actions, describe, type Parameter, usageOf } from './actions.js';

/** A story says these with Yarn's own `<<detour>>` and `<<set>>`. */
const isForButtons = ({ does }: Action) => does.startsWith('on a button:');

const NUMBERS = ['NUMBER', 'POSITIVE', 'NON_NEGATIVE', 'FRACTION'];

const kindOf = ({ type, words }: Parameter): string =>
  words.join(' | ') || type.toLowerCase().replaceAll('_', ' ');

/** The extension counts a command's words, so all that a story may leave out has a default. */
function parametersOf({ parameters }: Action): object[] {
  const placed = parameters.filter(({ given }) => given !== 'by name');
  const named = parameters.filter(({ given }) => given === 'by name');
  const listed = placed.map((parameter, i) => {
    const isNeeded = parameter.given === 'always' && placed[i - 1]?.type !== 'X_OR_PLACE';
    return {
      Name: parameter.name,
      Type: isNeeded && NUMBERS.includes(parameter.type) ? 'number' : 'any',
      Documentation: kindOf(parameter),
      DefaultValue: isNeeded ? undefined : 'none',
    };
  });
  const rest = {
    Name: 'name=value',
    Type: 'any',
    Documentation: named.map((parameter) => `${parameter.name}=${kindOf(parameter)}`).join(', '),
    IsParamsArray: true,
  };
  return named.length ? [...listed, rest] : listed;
}

/** The manual's links lead nowhere from an editor. */
function sentenceOf(action: Action): string {
  const text = describe(action).replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
  return `${text.replace(/^./, (first) => first.toUpperCase())}.`;
}

export const yslsFile = (): string =>
  JSON.stringify({
    Commands: actions
      .filter((action) => !isForButtons(action))
      .map((action) => ({
        YarnName: action.name,
        Signature: usageOf(action),
        Documentation: sentenceOf(action),
        Parameters: parametersOf(action),
      })),
    Functions: [],
  });
