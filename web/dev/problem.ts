// Finds the file and the line of whatever went wrong in the page.
import type { ButaiError } from '../error.js';
import { urlOf } from '../load/download.js';

export interface Problem {
  message: string;
  file?: string;
  line?: number;
  column?: number;
}

/** Lines move as the author types, so an error is known by its file and its words. */
export const keyOf = ({ file, message }: Problem): string => `${file}: ${message}`;

/** The first frame of a stack that is in one of the author's scripts. */
function placeIn(stack = ''): Omit<Problem, 'message'> | undefined {
  for (const [, url = '', line, column] of stack.matchAll(/(https?:\/\/\S+?):(\d+):(\d+)/g)) {
    const { origin, pathname } = new URL(url);
    if (origin === location.origin && !pathname.startsWith('/butai/'))
      return {
        file: decodeURIComponent(pathname.slice(1)),
        line: Number(line),
        column: Number(column),
      };
  }
  return undefined;
}

const stackOf = (thrown: unknown): string =>
  thrown instanceof Error ? `${stackOf(thrown.cause)}\n${thrown.stack}` : '';

/** `place` is what the browser reported, for an error with no stack. */
export function problemOf(thrown: unknown, place?: string): Problem {
  if (!(thrown instanceof Error)) return { message: String(thrown), ...placeIn(place) };
  const { file, line, column, cause } = thrown as ButaiError;
  const prefix = `${file}${line ? `:${line}:${column}` : ''}: `;
  const message = thrown.message.startsWith(prefix)
    ? thrown.message.slice(prefix.length)
    : thrown.message;
  const inScript =
    line && !(cause instanceof Error) ? undefined : placeIn(`${stackOf(thrown)}\n${place}`);
  return { message, file, line, column, ...inScript };
}

/** import() does not say where a syntax error is, but a script element does. */
export function locate(problem: Problem, thrown: unknown): Promise<Problem> {
  const { file, line } = problem;
  if (!file || line || !((thrown as Error).cause instanceof SyntaxError))
    return Promise.resolve(problem);
  const done = new AbortController();
  const script = document.createElement('script');
  return new Promise<Problem>((resolve) => {
    const heard = (event: ErrorEvent) => {
      event.stopImmediatePropagation();
      event.preventDefault();
      resolve({ ...problem, ...placeIn(`${event.filename}:${event.lineno}:${event.colno}`) });
    };
    addEventListener('error', heard, { capture: true, signal: done.signal });
    script.onload = () => resolve(problem);
    document.head.append(
      Object.assign(script, { type: 'module', src: urlOf(file, new URL(location.href)) }),
    );
  }).finally(() => {
    done.abort();
    script.remove();
  });
}
