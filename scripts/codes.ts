// Turns each src/**/NAME.def into web/generated/NAME.ts, so C and TypeScript share one definition.
//
// The lines `BT_FAMILY(NAME, ...)` become `const enum Family`. Where a line's last argument is a
// signature, "(a: number): void", or the fields of an effect, `interface Familys` types each code.
// Where its second argument is any other string, `familyNames` lists those.
import fs from 'node:fs';
import path from 'node:path';
import { pascal } from './def.js';
import { definitionsModule, keysModule } from './definitions.js';
import { root } from './shell.js';

interface Entry {
  name: string;
  text: string | undefined;
}

/** The kinds of field in src/core/effects.h, where a field names no type of its own. */
const FIELD_TYPES: Record<string, string> = {
  handle: 'number',
  number: 'number',
  flag: 'boolean',
  text: 'string',
  json: 'Json',
  fault: 'Fault',
  numbers: 'number[]',
  written: 'unknown',
};

/** These make two modules between them, which definitions.ts writes. */
const DECLARATIONS = /^file.(keys|shapes|maps|saved)\.def$/;

function signatureOf(fields: string): string {
  const parameters = [...fields.matchAll(/\((\w+), (\w+)(?:, "([^"]*)")?\)/g)].map(
    ([, kind = '', name, type]) => `${name}: ${type ?? FIELD_TYPES[kind]}`,
  );
  return `(${parameters.join(', ')}): void`;
}

function parse(source: string): Map<string, Entry[]> {
  const families = new Map<string, Entry[]>();
  const lines = source.replace(/\/\*[^]*?\*\//g, '').replace(/"\s*\n\s*"/g, '');
  for (const [, family = '', name = '', rest = ''] of lines.matchAll(
    /^BT_(\w+)\((\w+)((?:"[^"]*"|[^"\n]|\n +)*)\)/gm,
  )) {
    const entries = families.get(family) ?? [];
    const text = family === 'EFFECT' ? signatureOf(rest) : /"([^"]*)"/.exec(rest)?.[1];
    entries.push({ name: pascal(name), text });
    families.set(family, entries);
  }
  return families;
}

function declare(family: string, entries: Entry[]): string {
  const type = pascal(family);
  const codes = `export const enum ${type} { ${entries.map(({ name }) => name).join(', ')} }\n`;
  const first = entries[0]?.text;
  if (first === undefined) return codes;
  if (first.startsWith('(')) {
    const members = entries.map(({ name, text }) => `  [${type}.${name}]${text};\n`);
    return `${codes}export interface ${type}s {\n${members.join('')}}\n`;
  }
  const names = JSON.stringify(entries.map(({ text }) => text));
  return `${codes}export const ${family.toLowerCase()}Names = ${names} as const;\n`;
}

export function generateCodes(): void {
  const folder = path.join(root, 'web/generated');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'definitions.ts'), definitionsModule());
  fs.writeFileSync(path.join(folder, 'keys.ts'), keysModule());
  for (const file of fs.readdirSync(path.join(root, 'src'), {
    recursive: true,
    encoding: 'utf8',
  })) {
    if (!file.endsWith('.def') || DECLARATIONS.test(file)) continue;
    const source = fs.readFileSync(path.join(root, 'src', file), 'utf8');
    // A signature may use the types of a line such as `/* import type { A } from '../a.js'; */`.
    const imports = source.match(/import type .*?;/g) ?? [];
    const declarations = [...parse(source)].map(([family, entries]) => declare(family, entries));
    const lines = [`// Generated from src/${file}.`, ...imports, ...declarations];
    fs.writeFileSync(path.join(folder, `${path.basename(file, '.def')}.ts`), lines.join('\n'));
  }
}
