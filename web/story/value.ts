import type { Value } from './types.js';

/** What a host's function returned, as it crosses to the core: null for what Yarn cannot hold. */
export const asValue = (result: unknown): Value | null =>
  ['number', 'string', 'boolean'].includes(typeof result) ? (result as Value) : null;
