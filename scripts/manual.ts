// The manual's generated tables. Each lies between `<!-- table NAME -->` and `<!-- end -->`.
import { actions, describe, usageOf } from './actions.js';
import {
  builtInTypes,
  isUniversal,
  keys,
  keysOf,
  mapOf,
  type Member,
  unlessGiven,
} from './declared.js';

export interface Table {
  /** A path from the root of the repository. */
  file: string;
  marker: string;
  text: string;
}

export function markdownTable(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `|${cells.map((cell) => (cell ? ` ${cell.replaceAll('|', '\\|')} ` : ' ')).join('|')}|`;
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
}

/** The text of a page, with a table in place of whatever lay between its markers. */
export function withTable(page: string, { file, marker, text }: Table): string {
  const opening = `<!-- table ${marker} -->\n`;
  const start = page.indexOf(opening);
  const end = page.indexOf('<!-- end -->', start);
  if (start < 0 || end < 0) throw new Error(`${file}: add ${opening.trim()} and <!-- end -->`);
  return `${page.slice(0, start)}${opening}\n${text}\n\n${page.slice(end)}`;
}

const code = ({ name }: { name: string }) => `\`${name}\``;

const keyTable = (heading: string, members: Member[]) =>
  markdownTable(
    [heading, 'is', 'unless given'],
    members.map((member) => [
      code(member),
      member.description,
      member.required ? 'required' : unlessGiven(member),
    ]),
  );

const typeTable = () =>
  markdownTable(
    ['type', 'is', 'its own keys'],
    builtInTypes.map((type) => {
      const own = keysOf(type.constant).filter((key) => !isUniversal(key));
      return [code(type), type.description, own.map(code).join(', ')];
    }),
  );

const actionTable = () =>
  markdownTable(
    ['action', 'does'],
    actions.map((action) => [`\`${usageOf(action)}\``, describe(action)]),
  );

export function manualTables(): Table[] {
  const ofSomeTypes = keys.filter((key) => !isUniversal(key));
  const ofFiles = {
    project: keyTable('key', mapOf('PROJECT').members),
    scene: keyTable('key', mapOf('SCENE').members),
    font: keyTable('key of a font', mapOf('FONT').members),
    object: keyTable('key of any object', keys.filter(isUniversal)),
    types: typeTable(),
    'keys of types': keyTable('key of some types', ofSomeTypes),
  };
  return [
    ...Object.entries(ofFiles).map(([marker, text]) => ({ file: 'docs/files.md', marker, text })),
    { file: 'docs/dialogue.md', marker: 'actions', text: actionTable() },
  ];
}
