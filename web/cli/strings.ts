// butai strings
import fs from 'node:fs';
import path from 'node:path';
import type { ButaiError } from '../error.js';
import { Tool } from '../generated/tools.js';
import { Folder, isInside, realPath, statOf, writeAtomically } from './folder.js';
import { Spellings } from './spellings.js';
import { type Plan, Survey } from './survey.js';
import { count, printFindings, Refusal } from './terminal.js';
import { TextFile } from './text-file.js';

function languageTag(given: string): string {
  try {
    const [tag = ''] = Intl.getCanonicalLocales(given.replaceAll('_', '-'));
    if (/^[a-z]{2,3}(-|$)/.test(tag)) return tag;
  } catch {
    // It is refused below.
  }
  throw new Refusal(`'${given}' is not a language tag; write one such as fr, ja or pt-BR`);
}

function planFor(folder: Folder, survey: Survey, locale: string): Plan {
  try {
    return survey.ask(Tool.Strings, [locale]);
  } catch (error) {
    if ((error as ButaiError).code !== 'state') throw error;
    printFindings(folder.dir, survey.errors, console.error);
    throw new Refusal(
      `nothing was changed; mend the ${count(survey.errors.length, 'error')} above`,
    );
  }
}

/** The new bytes of each file that changes, by its name on the disk. The tables come first: should the writing be cut short,
 * the next run gives the lines the ids that the tables already have. */
function draft(folder: Folder, survey: Survey, { tables, insertions }: Plan): Map<string, Buffer> {
  const open = (file: string) => {
    const place = path.join(folder.root, file);
    // A table that is there under another spelling has not been read, and must not be replaced.
    const unread = statOf(place) && !survey.files.includes(file);
    if (unread || file.includes(':') || !isInside(folder.root, realPath(place)))
      throw new Refusal(`${file} is not the exact path of a file in the project's folder; mend it`);
    return new TextFile(file, folder.read(file));
  };
  const drafts = new Map(tables.map(({ file, text }) => [file, open(file).replacedBy(text)]));
  for (const file of new Set(insertions.map(({ file }) => file)))
    drafts.set(file, open(file).with(insertions.filter((insertion) => insertion.file === file)));
  const spellings = new Spellings(folder.list().files);
  return new Map(
    [...drafts]
      .filter(([file, bytes]) => !folder.read(file)?.equals(bytes))
      .map(([file, bytes]) => [spellings.stored(file), bytes]),
  );
}

function linesOf(survey: Survey, locale: string): string[] {
  try {
    return survey.ask(Tool.Strings, [locale]).lines;
  } catch {
    return [];
  }
}

/** Reads the drafts as a player would, before anything is written. */
async function rehearse(folder: Folder, drafts: Map<string, Buffer>, locale: string, plan: Plan) {
  const files = [...new Set([...folder.list().files, ...drafts.keys()])];
  const survey = await Survey.of({
    list: () => ({ files, strays: [] }),
    read: (file, most) => drafts.get(file) ?? folder.read(file, most),
  });
  const lines = linesOf(survey, locale);
  const changed = plan.lines.find((line, index) => line !== lines[index]);
  if (changed !== undefined)
    throw new Refusal(
      `nothing was changed: an id would alter the line '${changed}'; split any file that is near 16 MiB`,
    );
}

export async function strings(given: string, dir: string): Promise<void> {
  const locale = languageTag(given);
  const folder = Folder.ofProject(dir);
  const survey = await Survey.of(folder);
  const plan = planFor(folder, survey, locale);
  const drafts = draft(folder, survey, plan);
  await rehearse(folder, drafts, locale, plan);

  const places = [...drafts.keys()].map((file) => path.join(folder.dir, file));
  for (const place of places) if (statOf(place)) fs.accessSync(place, fs.constants.W_OK);
  for (const [file, bytes] of drafts) writeAtomically(path.join(folder.dir, file), bytes);

  const tags = plan.insertions.filter(({ file }) => file !== 'project.json').length;
  if (tags) console.log(`Gave ids to ${count(tags, 'line')}.`);
  if (drafts.has('project.json')) console.log(`Added '${locale}' to the locales of project.json.`);
  for (const { file, rows, missing, stale, unused } of plan.tables)
    console.log(
      `${path.join(folder.dir, file)}: ${count(rows, 'row')}, ${missing.toLocaleString('en')} to translate, ${stale} stale, ${unused} unused.`,
    );
}
