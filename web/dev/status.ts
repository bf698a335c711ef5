import type { Finding } from '../cli/survey.js';

/** What `butai dev` tells the page, on connecting and after each edit. */
export interface Status {
  /** Changes with each edit. */
  revision: string;
  /** False while the findings are those from before the last edit, which seems to change no error. */
  isChecked: boolean;
  findings: Finding[];
  /** The names of the story's variables. Null if the project is so broken that no game could begin. */
  variables: string[] | null;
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
