// The glue's side of what src/file declares: web/generated/definitions.ts and keys.ts.
import {
  hintOf,
  type Key,
  type KeyedMap,
  keys,
  keysOf,
  mapOf,
  maps,
  type Member,
  shapes,
  types,
} from './declared.js';
import { pascal, textOf } from './def.js';

/** Other keys of a definition take any value: an override's may be null, and an author's type may
 * use the name for a field of its own. */
const TYPED_IN_DEFINITIONS = ['type', 'id', 'prefab', 'x', 'y', 'components', 'children'];

function typeOf(shape: string): string {
  if (shape === 'OBJECT') return 'ObjectDefinition';
  const line = shapes.get(shape);
  if (!line) {
    const { typeName, form } = mapOf(shape);
    return form.includes('READ_WHOLE') ? `Partial<${typeName}>` : typeName;
  }
  const [item = ''] = line.columns;
  switch (line.macro) {
    case 'BT_WORD_FROM':
      return line.columns.join(' | ');
    case 'BT_MENTION':
      return typeOf(item);
    case 'BT_TUPLE_OF':
      return textOf(line.columns.at(-1));
    case 'BT_LIST_OF':
      return typeOf(item).includes('|') ? `(${typeOf(item)})[]` : `${typeOf(item)}[]`;
    case 'BT_MAP_OF':
    case 'BT_FILES_OF':
      return `Record<string, ${typeOf(item)}>`;
    default:
      return textOf(line.columns.at(-2));
  }
}

const field = (hint: string, declaration: string) => `  /** ${hint} */\n  ${declaration};\n`;
const OTHER_KEYS = '  [key: string]: unknown;\n';

function mapType({ typeName, form, description, members }: KeyedMap): string {
  const open = form.includes('OPEN');
  const fields = members.map((member: Member) => {
    const present = member.required || form.includes('READ_WHOLE');
    // The optional keys of an open map take any value, as its other keys do.
    const type = open && !present ? 'unknown' : typeOf(member.shape);
    return field(hintOf(member), `${member.name}${present ? '' : '?'}: ${type}`);
  });
  if (members.some(({ name }) => name === 'version'))
    fields.unshift(field('For an editor. Butai passes over it.', '$schema?: string'));
  const body = `{\n${fields.join('')}${open ? OTHER_KEYS : ''}}`;
  return form.includes('BY_TYPE')
    ? `/** ${description} */\nexport type ${typeName} = string | ${body};\n`
    : `/** ${description} */\nexport interface ${typeName} ${body}\n`;
}

function keyHint(key: Key): string {
  if (key.types.includes('OWN') || key.types.length === types.length - 1) return hintOf(key);
  const takers = types.filter(({ constant }) => key.types.includes(constant));
  return `${takers.map(({ name }) => name).join(', ')}: ${hintOf(key)}`;
}

function definitionField(key: Key): string {
  const type = TYPED_IN_DEFINITIONS.includes(key.name) ? typeOf(key.shape) : 'unknown';
  return field(keyHint(key), `${key.name}?: ${type}`);
}

function propertyField(key: Key): string {
  const type = typeOf(key.shape) + (key.fallback === undefined ? ' | undefined' : '');
  return field(keyHint(key), `${key.kind === 'FIXED' ? 'readonly ' : ''}${key.name}: ${type}`);
}

const valueKeys = keys.filter(({ kind }) => kind !== 'TREE');
const builtInKeys = valueKeys.filter((key) => !key.types.includes('OWN'));

export function definitionsModule(): string {
  const shared = keysOf('OWN').filter((key) => valueKeys.includes(key));
  // GameObject has a member named `scene` already.
  const builtIn = builtInKeys.filter(({ name }) => name !== 'scene');
  return `// Generated from src/file.

/** A colour: \`#fc9\`, \`#ffcc99\`, \`rgb(255, 204, 153)\`, or a common name such as \`white\`. */
export type Color = string;

${maps.map(mapType).join('\n')}
/** An object of a scene file. Other keys are a registered type's values. */
export interface ObjectDefinition {
${keys.map(definitionField).join('')}${OTHER_KEYS}}

/** The keys of every GameObject. */
export interface ObjectProperties {
${shared.map(propertyField).join('')}}

/** The keys that only built-in types have. */
export interface BuiltInProperties {
${builtIn.map(propertyField).join('')}}
`;
}

export function keysModule(): string {
  const constantsOf = (all: { constant: string }[]) => all.map(({ constant }) => pascal(constant));
  const codesOf = (some: Key[]) => constantsOf(some).map((name) => `Key.${name}`);
  const count = (...kinds: string[]) => keys.filter(({ kind }) => kinds.includes(kind)).length;
  const defaults = valueKeys.flatMap(({ name, fallback }) =>
    fallback === undefined ? [] : [[name, fallback]],
  );
  return `// Generated from src/file/keys.def.
export const enum Type { ${constantsOf(types).join(', ')} }
export const typeNames = ${JSON.stringify(types.map(({ name }) => name))} as const;

export const enum Key { ${constantsOf(keys).join(', ')} }
export const keyNames = ${JSON.stringify(keys.map(({ name }) => name))} as const;
/** Where the numbers end among the keys, then the flags, and then all that are properties. */
export const enum KeysEnd { Numbers = ${count('NUMBER')}, Flags = ${count('NUMBER', 'FLAG')}, Properties = ${valueKeys.length} }
export const keyDefaults: Record<string, unknown> = ${JSON.stringify(Object.fromEntries(defaults))};
/** The keys that only built-in types have. A type of the user's own may use these names freely. */
export const builtInKeys = [${codesOf(builtInKeys).join(', ')}];
/** The keys whose values the page is sent. */
export type ShownKey = ${codesOf(keys.filter(({ effects }) => effects.includes('SHOWN'))).join(' | ')};
`;
}
