// A project and a scene as a page gives them, which is looser than Butai gives them back.
import type { Project, SceneDefinition } from '../generated/definitions.js';
import type { ProjectScript, SceneScript } from './scripts.js';

/** TypeScript knows neither the length of a list nor the words of a text that it has read from a JSON
 * file, so those are left for the core to check. */
type Loose<Type> = Type extends string
  ? Type | (string & {})
  : Type extends readonly (infer Item)[]
    ? readonly Loose<Item>[]
    : Type extends object
      ? { readonly [Key in keyof Type]: Loose<Type[Key]> | Absent<Type, Key> }
      : Type;

/** In a list that was read from JSON, each map has the keys of the others, as `undefined`. */
type Absent<Type, Key extends keyof Type> =
  Pick<Type, Key> extends Required<Pick<Type, Key>> ? never : undefined;

/** A scene file, imported or written inline. Its script may be the function itself. */
export interface SceneSource extends Loose<Omit<SceneDefinition, 'script'>> {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- it names its own payload
  readonly script?: string | SceneScript<any> | undefined;
}

/** What a lazy scene resolves to: a module whose default export is the scene or its script. */
export type SceneModule =
  { default: SceneSource | Exclude<SceneSource['script'], string | undefined> } | SceneSource;

/** project.json, imported or written inline. Its scripts may be the functions themselves. */
export interface ProjectSource extends Loose<Omit<Project, 'script' | 'scenes'>> {
  readonly script?: string | ProjectScript | undefined;
  readonly scenes?: Readonly<Record<string, SceneSource>> | undefined;
}
