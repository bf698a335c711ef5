import type { StoryReply } from '../generated/story.js';
import type { WasmSource } from '../wasm/compile.js';

/** What a Yarn variable holds. A case of an enum is its raw value. */
export type Value = number | string | boolean;

/** A Yarn file: its text, or its bytes. */
export type Source = string | Uint8Array | ArrayBuffer;

/** One error in a story's source. `line` and `column` count from 1. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** As a method it also takes a function whose parameters are `never`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only the story knows their types
export type StoryFunction = { call(...args: any[]): unknown }['call'];

export interface StoryOptions {
  /** Functions that the story may call. They run at once: a promise is not awaited. */
  functions?: Record<string, StoryFunction>;
  /** Starting values, which replace or stand in for `<<declare>>`. */
  variables?: Record<string, Value>;
  /** Whose rules `[plural]` and `[ordinal]` follow; `en` unless given. */
  locale?: string;
  /** How a line group or node group chooses; the last of these unless given. */
  saliency?: 'first' | 'best' | 'bestLeastRecentlyViewed' | 'randomBestLeastRecentlyViewed';
  /** A whole number that makes everything random repeat. */
  seed?: number;
  /** Where butai-story.wasm is, if not beside butai.js. */
  wasm?: WasmSource;
}

/** Positions and lengths index `text` as JavaScript strings do. */
export interface StoryLine {
  /** Its `#line:` tag, else an id made of its node and its words. */
  id: string;
  speaker: string | null;
  /** Plain, and without the speaker. */
  text: string;
  tags: string[];
  markup: { name: string; position: number; length: number; properties: Record<string, Value> }[];
  actions: { name: string; position: number; args: string[] }[];
  /** Of an option that has a `speaker`: all of its words, as a button should show them. */
  label?: Pick<StoryLine, 'text' | 'markup'>;
}

/** Why a line or options are in view. Only `play` brings what the reader has yet to see in this game. */
export type Cause = 'play' | 'back' | 'forward' | 'load' | 'locale';

export interface StoryOption extends StoryLine {
  enabled: boolean;
  /** On a stage: whether this player has chosen it before, in this game or another. */
  taken?: boolean;
  /** On a stage: why it is in view. */
  cause?: Cause;
}

export type StoryStep =
  | ({ type: 'line' } & StoryLine)
  | { type: 'options'; options: StoryOption[] }
  | { type: 'command'; text: string }
  | { type: 'end' };

/** The result of a call, or a question that the core needs answered first. */
export type Reply =
  | [StoryReply.Done, result: unknown]
  | [StoryReply.Function, name: string, args: never[]]
  | [StoryReply.Plural, number: number, type: Intl.PluralRuleType, inSource: boolean];
