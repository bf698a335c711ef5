// What a built page holds of its first frame, beside the markup.

export interface HeldFrame {
  /** An element with a shadow root names its own by their indexes, in `data-sheets`. */
  sheets: string[];
  /** `file` is an address in the page. */
  fonts: { family: string; file: string; weight: string; style: string }[];
  /** The milliseconds of its fade-in. */
  fade: number;
  /** If it has the story's first line: the letters that are typed in a second, or 0 for all. */
  line?: { speed: number };
  /** What outlasts a game may change it. */
  remembers: boolean;
  /** The languages in which it has other words. */
  others: string[];
}

/** In a sheet, stands for the picture at an address in the page. */
export const FILE_IN_FRAME = /held:([^"]+)/g;
