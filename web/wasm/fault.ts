import { ButaiError, type ErrorCode } from '../error.js';
import { type Code, codeNames } from '../generated/errors.js';

/** An error as the core sends it. */
export type Fault = [
  code: Code,
  message: string,
  file: string | null,
  line: number,
  column: number,
  /** One of generated/causes.ts, or above them a number from Runtime.remember(). */
  cause: number,
];

export function fromFault([code, message, file, line, column]: Fault, cause?: unknown): ButaiError {
  const error = new ButaiError(codeNames[code] as ErrorCode, message, { cause });
  return Object.assign(error, file && { file }, line && { line, column });
}
