import type { ButaiError } from '../error.js';
import type { Variable, VariableName, Variables } from '../api/names.js';
import type { Cause, StoryLine, StoryOption, Value } from '../story/types.js';

/** One of the project's `characters`, as they were when they spoke. */
export interface Speaker {
  id: string;
  /** In the player's language, with its variables filled in. */
  name: string;
  color: string | null;
  self: boolean;
  /** The paths of the portrait's layers, from the bottom up. */
  side: string[];
}

/** A line that was read, or an option that was chosen. */
export interface PageEntry extends StoryLine {
  /** Its speaker, as the player is to read them. */
  name: string | null;
  /** Null unless its speaker is one of the project's. */
  character: Speaker | null;
  /** It goes on from the line before, by the tag `#extend`. */
  extends: boolean;
  choice: boolean;
  /** Its place in the game. It grows along the history, and a save keeps it. */
  sequence: number;
}

/** The line in view. */
export interface DialogueLine extends PageEntry {
  cause: Cause;
}

/** The options in view. */
export type DialogueOptions = StoryOption[] & { readonly cause?: Cause };

/** The history has lost its entries from the sequence `from` on, and has these in their place. */
export interface HistoryChange {
  from: number;
  entries: PageEntry[];
}

/** Dresses the element that holds a tag's words. It is called each time that a line is drawn. */
export type MarkupFunction = (span: HTMLElement, properties: Record<string, Value>) => unknown;

/** An entry of the history. Its type asks only for what every release has given. */
export interface HistoryEntry extends Partial<PageEntry> {
  speaker: string | null;
  text: string;
  choice: boolean;
}

export type BoxMode = 'default' | 'nvl' | 'chat';

/** The project's story, as it plays on the stage. */
export interface Dialogue {
  /** Loads and compiles the story now, which otherwise waits for its first use. */
  load(): Promise<void>;
  /** Runs a node, in place of the running one. Once the story has loaded this happens at once. */
  start(node?: string): Promise<void>;
  /** Completes the reveal, else moves on. */
  advance(): void;
  choose(index: number): void;
  /** Goes back one line or choice. Resolves once the stage has followed; to false at the first. */
  back(): Promise<boolean>;
  /** Undoes a back(). */
  forward(): Promise<boolean>;
  /** Ends the dialogue and forgets variables, visits and history. Keeps the seen lines. */
  reset(): void;
  /** The line in view, whole. */
  readonly line: DialogueLine | null;
  readonly box: BoxMode;
  /** What the box holds before that line, oldest first. An entry stays the same object for as long
   * as it is unchanged. */
  readonly page: readonly PageEntry[];
  readonly options: StoryOption[];
  /** The story waits at an `<<Explore>>`, for a button. */
  readonly exploring: boolean;
  /** Oldest first, and ending with the line in view. Each read makes a new array. */
  readonly history: PageEntry[];
  /** For each entry of the history, the path of its voice. Empty unless the project has `voice`. */
  readonly voices: (string | null)[];
  /** The title of the node that is running, or null. */
  readonly node: string | null;
  /** Whether back() and forward() have a step to take. */
  readonly canBack: boolean;
  readonly canForward: boolean;
  /** One of the project's texts, such as a track's title, in the player's language. */
  translate(text: string): string;
  readonly variables: {
    /** Until the story has loaded, this knows only what it was given. */
    get<Name extends VariableName>(name: Name): Variables[Name] | undefined;
    set<Name extends VariableName>(name: Name, value: Variables[Name]): void;
    /** Each of the story's that has a value. Empty until it has loaded. */
    list(): Variable[];
  };
  auto: boolean;
  skip: boolean;
  /** These two are the player's preferences of the same names. */
  textSpeed: number;
  locale: string;
}

export type { Preferences } from '../generated/definitions.js';

/** A question from the action Ask. */
export interface Question {
  variable: string;
  /** In the language of the moment, so read it again after `locale`. */
  prompt: string;
  /** What the variable holds now. */
  value: Value;
  answer(text: string): void;
  /** Aborts when it has been answered, or the story has moved elsewhere. */
  signal: AbortSignal;
}

/** The story is waiting for a file. It tries again by itself, and goes on once that has come. */
export interface Waiting {
  path: string;
  /** `slow` until something goes wrong, and then the code of `error`. */
  cause: 'slow' | 'network' | 'timeout' | 'not-found';
  /** For the author. */
  error: ButaiError | null;
  /** How much has come of all that it waits for, from 0 to 1. */
  progress: number;
  /** Makes a new request now. */
  retry(): void;
  /** Goes on, and shows the file when it comes. Null while it is only slow, or cannot be done
   * without. */
  proceed: (() => void) | null;
}

export interface SaveSummary {
  slot: string;
  /** As from Date.now(). */
  time: number;
  scene: string | null;
  /** The line that was in view; empty if there was none. */
  text: string;
  /** A data: URL, or null if the stage could not be drawn. */
  thumbnail: string | null;
  /** It is an autosave that another game has taken the place of. */
  earlier?: true;
}

export type MenuPage =
  | 'save'
  | 'load'
  | 'preferences'
  | 'history'
  | 'help'
  | 'gallery'
  | 'music'
  | 'achievements'
  | (string & {});

export interface DialogueEvents {
  /** A line has come into view, or has changed its language. */
  line: DialogueLine;
  /** How much of the line's `text` the typewriter has reached, and whether it is at a `Pause`. */
  reveal: { length: number; complete: boolean; paused?: boolean };
  options: DialogueOptions;
  /** The line or the options have left the view. */
  clear: undefined;
  /** The wait of an `<<Explore>>` has begun, or has been returned to. `clear` follows as it ends. */
  explore: undefined;
  ask: Question;
  variable: Variable;
  end: undefined;
  /** The stage has changed its language. */
  locale: string;
  'story:choose': { index: number; option: StoryOption };
  /** The story has entered a node, or come back to one. */
  'story:node': { name: string };
  'story:history': HistoryChange;
  /** The box, or what it holds beside the line, has changed with no new line. */
  'story:box': { box: BoxMode; page: readonly PageEntry[] };
  'story:mode': { auto: boolean; skip: boolean };
  /** The page of the menu that has opened, or null as it closes. */
  'story:menu': MenuPage | null;
  /** A slot has been written. */
  'story:save': { slot: string };
  /** The words of the action Notify. */
  'story:notify': { text: string };
  /** Comes again as the wait changes, and with null once it is over. */
  'story:waiting': Waiting | null;
}
