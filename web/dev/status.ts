import type { Finding } from '../cli/survey.js';

/** What `butai dev` tells the page, on connecting and after each edit. */
export interface Status {
  /** Changes with each edit. */
  revision: string;
  findings: Finding[];
  /** The names of the story's variables. */
  variables: string[];
}
