import type { codeNames } from './generated/errors.js';
import type { Diagnostic } from './story/types.js';

export type ErrorCode = Exclude<(typeof codeNames)[number], ''>;

/** Every failure in Butai. The message names the file, the place and the mend. */
export class ButaiError extends Error {
  override name = 'ButaiError';
  /** The file at fault, as the project names it. */
  declare file?: string;
  /** The place in that file, from 1. */
  declare line?: number;
  declare column?: number;
  /** Every error in a story that did not compile. */
  declare diagnostics?: Diagnostic[];

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options?.cause === undefined ? undefined : options);
  }
}
