// What src/file declares: shapes, maps, and the types and keys of objects. The .def files there
// describe their columns.
import { type Line, namesIn, readDef, textOf } from './def.js';

export interface Member {
  name: string;
  shape: string;
  required: boolean;
  /** What holds unless it is given: a value, or else words. */
  fallback?: unknown;
  otherwise?: string;
  /** In Markdown. */
  description: string;
}

export interface Key extends Member {
  constant: string;
  kind: string;
  /** The constants of the types that take it. */
  types: string[];
  effects: string[];
}

export interface ObjectType {
  constant: string;
  name: string;
  traits: string[];
  description: string;
}

export interface KeyedMap {
  shape: string;
  typeName: string;
  form: string[];
  description: string;
  members: Member[];
}

const shapeLines = readDef('src/file/shapes.def');
const keyLines = readDef('src/file/keys.def');
const mapLines = readDef('src/file/maps.def');

const constants = new Map(
  [...shapeLines, ...mapLines]
    .filter(({ macro }) => macro === 'BT_CONSTANT')
    .map(({ columns: [name, value] }) => [name, value]),
);

/** Parses JSON in which a BT_CONSTANT may stand for its number. */
export const jsonOf = (source: string): unknown =>
  JSON.parse(source.replace(/\bBT_\w+/g, (name) => constants.get(name) ?? name));

function memberOf(name = '', shape = '', unlessGiven = '', description = ''): Member {
  const [, form, inner = ''] =
    /^(REQUIRED|OPTIONAL|DEFAULT|ELSE)(?:\(([^]*)\))?$/.exec(unlessGiven) ?? [];
  if (!form) throw new Error(`src/file: ${name} needs REQUIRED, OPTIONAL, DEFAULT(…) or ELSE(…)`);
  return {
    name: textOf(name),
    shape,
    required: form === 'REQUIRED',
    fallback: form === 'DEFAULT' ? jsonOf(inner) : undefined,
    otherwise: form === 'ELSE' ? textOf(inner) : undefined,
    description: textOf(description),
  };
}

/** The lines of shapes.def by the shape's name, each with the columns after that. */
export const shapes = new Map<string, Line>(
  shapeLines
    .filter(({ macro }) => macro !== 'BT_CONSTANT')
    .map(({ macro, columns: [name = '', ...columns] }) => [name, { macro, columns }]),
);

export const maps: KeyedMap[] = [];
for (const { macro, columns } of mapLines) {
  if (macro === 'BT_MEMBER') maps.at(-1)?.members.push(memberOf(...columns));
  if (macro !== 'BT_MAP') continue;
  const [shape = '', typeName, form, description] = columns;
  maps.push({
    shape,
    typeName: textOf(typeName),
    form: namesIn(form),
    description: textOf(description),
    members: [],
  });
}

export function mapOf(shape: string): KeyedMap {
  const map = maps.find((map) => map.shape === shape);
  if (!map) throw new Error(`src/file: no shape is named ${shape}`);
  return map;
}

export const types: ObjectType[] = keyLines
  .filter(({ macro }) => macro === 'BT_TYPE')
  .map(({ columns: [constant = '', name, traits, , description] }) => ({
    constant,
    name: textOf(name),
    traits: namesIn(traits),
    description: textOf(description),
  }));

export const builtInTypes = types.filter(({ constant }) => constant !== 'OWN');

function typesIn(column = ''): string[] {
  const groups: Record<string, ObjectType[]> = { ANY: types, BUILT_IN: builtInTypes };
  return namesIn(column).flatMap((name) => groups[name]?.map((type) => type.constant) ?? name);
}

/** In the order of bt_key, in src/file/schema.h. */
export const keys: Key[] = ['NUMBER', 'FLAG', 'JSON', 'FIXED', 'TREE'].flatMap((kind) =>
  keyLines
    .filter(({ macro }) => macro === `BT_${kind}_KEY`)
    .map(
      ({ columns: [constant = '', name, shape, takers, effects, unlessGiven, description] }) => ({
        ...memberOf(name, shape, unlessGiven, description),
        constant,
        kind,
        types: typesIn(takers),
        effects: namesIn(effects),
      }),
    ),
);

export const keysOf = (type: string): Key[] => keys.filter((key) => key.types.includes(type));

/** Whether every type takes it, a script's own too. */
export const isUniversal = (key: Key): boolean => key.types.length === types.length;

/** What holds unless a member is given, in Markdown; empty for nothing. */
export function unlessGiven({ fallback, otherwise = '' }: Member): string {
  if (fallback === undefined) return otherwise;
  const shown = typeof fallback === 'string' ? fallback : JSON.stringify(fallback);
  return `\`${shown.replaceAll(',', ', ')}\``;
}

/** A member's description for an editor, where the manual's links would lead nowhere. */
export function hintOf(member: Member): string {
  const otherwise = unlessGiven(member);
  const description = member.description.replace(/\[([^\]]+)\]\(\S+?\)/g, '$1');
  return otherwise ? `${description} Unless given: ${otherwise}.` : description;
}
