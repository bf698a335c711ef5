// Rewrites the generated files that are committed: schemas/, the template's list of commands, and
// the tables of the manual. With --check it writes nothing, and fails if any is stale.
import fs from 'node:fs';
import path from 'node:path';
import { format } from 'prettier';
import { manualTables, withTable } from './manual.js';
import { schemaFiles } from './schemas.js';
import { root } from './shell.js';
import { yslsFile } from './ysls.js';

function read(file: string): string {
  const full = path.join(root, file);
  return fs.existsSync(full) ? fs.readFileSync(full, 'utf8') : '';
}

const tidy = (json: string) => format(json, { parser: 'json', printWidth: 100 });

const fresh = new Map<string, string>();
for (const [name, json] of Object.entries(schemaFiles()))
  fresh.set(`schemas/${name}`, await tidy(json));
fresh.set('template/butai.ysls.json', await tidy(yslsFile()));
for (const table of manualTables())
  fresh.set(table.file, withTable(fresh.get(table.file) ?? read(table.file), table));

for (const [file, text] of fresh) {
  if (text === read(file)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is stale; run npx tsx scripts/generate.ts`);
    process.exitCode = 1;
  } else {
    fs.writeFileSync(path.join(root, file), text);
    console.log(`Wrote ${file}`);
  }
}
