import { ButaiError } from '../error.js';

/** Words the failed import of one of the scripts that load on first use. */
export const missing = (file: string) => (cause: unknown) => {
  throw new ButaiError('network', `${file}: could not be loaded; upload it beside butai.js`, {
    cause,
  });
};
