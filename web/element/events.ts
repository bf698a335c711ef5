// The manager's events, as the element's.
import type { ManagerEvents, SceneManager } from '../index.js';

/** An element has a `focus` of its own. */
type Relayed = Exclude<keyof ManagerEvents, 'focus'>;

/** A map, so that the compiler finds an event that is missing from it. */
const relayed: Record<Relayed, 1> = {
  progress: 1,
  switch: 1,
  warning: 1,
  error: 1,
  line: 1,
  reveal: 1,
  options: 1,
  clear: 1,
  explore: 1,
  ask: 1,
  variable: 1,
  end: 1,
  locale: 1,
  'file:mended': 1,
  'story:box': 1,
  'story:choose': 1,
  'story:history': 1,
  'story:menu': 1,
  'story:mode': 1,
  'story:node': 1,
  'story:notify': 1,
  'story:save': 1,
  'story:waiting': 1,
};

/** @internal */
export const RELAYED = Object.keys(relayed) as Relayed[];

/** The manager's events, each with its value as `detail`. `ready` comes before the first scene. */
export type StageEvents = {
  [Name in Relayed]: CustomEvent<ManagerEvents[Name]>;
} & { ready: CustomEvent<SceneManager> };

export type StageListening<Options> = <Name extends keyof StageEvents>(
  type: Name,
  listener: (event: StageEvents[Name]) => unknown,
  options?: boolean | Options,
) => void;
