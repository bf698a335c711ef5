import type { Finding } from '../cli/survey.js';

/** What `butai dev` tells the page, on connecting and after each edit. */
export interface Status {
  /** Changes with each edit. */
  revision: string;
  findings: Finding[];
  /** The names of the story's variables. */
  variables: string[];
}

export interface FileVersion {
  version: string;
  /** Of a small file of text. */
  text?: string;
}

/** What has become of the project's files since a page last asked. */
export interface Changes {
  /** To ask with next time. */
  version: string;
  /** These are all of the files, so what the page knew is void. */
  whole: boolean;
  /** By path. One that has gone is null. */
  files: [string, FileVersion | null][];
}
