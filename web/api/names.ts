// The opt-in to strict types for a project's own names.
import type { Value } from '../story/types.js';

/**
 * Empty unless a project fills it. Each member that it gives makes one kind of name strict:
 *
 *     declare module 'butai' {
 *       interface Names {
 *         scenes: 'gate' | 'lake';
 *         variables: { $gold: number };
 *         events: { bought: { item: string } };
 *       }
 *     }
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it is there to be merged with
export interface Names {}

export type SceneName = Names extends { scenes: infer Name extends string } ? Name : string;

export type Variables = Names extends { variables: infer Map } ? Map : Record<string, Value>;
export type VariableName = keyof Variables & string;
/** A variable with its value. Where they are strict, its `name` tells the type of that. */
export type Variable = {
  [Name in VariableName]: { name: Name; value: Variables[Name] };
}[VariableName];

/** The project's own events, of a scene or the manager, each with its value. */
export type OwnEvents = Names extends { events: infer Map } ? Map : unknown;
/** Any other name will do, unless the project has listed its own. */
export type EventName<Events> =
  (keyof (Events & OwnEvents) & string) | (Names extends { events: unknown } ? never : string & {});

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the user's events carry anything
type AnyListener = (...args: any[]) => unknown;

export type Listener<Events, Name> = Name extends keyof (Events & OwnEvents)
  ? (value: (Events & OwnEvents)[Name]) => unknown
  : AnyListener;

export type EventArguments<Name> = Name extends keyof OwnEvents
  ? undefined extends OwnEvents[Name]
    ? [value?: OwnEvents[Name]]
    : [value: OwnEvents[Name]]
  : unknown[];
