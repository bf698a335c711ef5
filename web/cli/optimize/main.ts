// The key `optimize`: a site's pictures and fonts keep their names, and get smaller contents.
import fs from 'node:fs';
import os from 'node:os';
import type { Project } from '../../generated/definitions.js';
import { type Entry, totalOf } from '../entry.js';
import type { Folder } from '../folder.js';
import { count, explain, Progress, Refusal, size, warn } from '../terminal.js';
import { Cache } from './cache.js';
import { charactersOf } from './characters.js';
import { convertFont, FONT, fontSettings } from './font.js';
import { convertPicture, PICTURE, pictureSettings } from './picture.js';
import { usesOf } from './uses.js';
import { pathOf, type Writing, writingOf } from './writing.js';

/** sharp works on Node's pool, which has four threads. */
const PICTURES_AT_ONCE = Math.min(4, os.availableParallelism());

type Copy = Entry & { source: string };

interface Job {
  entry: Copy;
  key: string;
  convert: (bytes: Buffer) => Promise<Buffer | undefined>;
}

function pictureJobs(copies: Copy[], project: Project, writing: Writing, cache: Cache): Job[] {
  const icon = project.icon && pathOf(project.icon);
  const pictures = copies.filter(({ path }) => PICTURE.test(path) && path !== icon);
  if (!pictures.length) return [];
  const [settings, useOf] = [pictureSettings(), usesOf(project, writing)];
  return pictures.map((entry) => {
    const use = useOf(entry.path);
    const key = cache.keyOf(entry.source, [settings, use]);
    return { entry, key, convert: (bytes) => convertPicture(bytes, use) };
  });
}

function fontJobs(copies: Copy[], project: Project, writing: Writing, cache: Cache): Job[] {
  const fonts = copies.filter(({ path }) => FONT.test(path));
  if (!fonts.length) return [];
  const [settings, characters] = [fontSettings(), charactersOf(project, writing)];
  return fonts.map((entry) => {
    const key = cache.keyOf(entry.source, [settings, characters]);
    return { entry, key, convert: (bytes) => convertFont(bytes, characters) };
  });
}

/** A failure is not kept, so each build tries again, and warns again. */
async function run({ entry, key, convert }: Job, cache: Cache): Promise<void> {
  const bytes = await fs.promises.readFile(entry.source);
  let result;
  try {
    result = await convert(bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return warn(
      `${entry.path} is published as it is, as it cannot be converted: ${explain(error)}`,
    );
  }
  cache.put(key, result && result.length < bytes.length ? result : undefined);
}

async function runMissing(label: string, jobs: Job[], atOnce: number, cache: Cache) {
  const missing = jobs.filter(({ key }) => !cache.has(key));
  if (!missing.length) return;
  const progress = new Progress(label, totalOf(missing.map(({ entry }) => entry))).announce();
  const queue = missing.values();
  const work = async () => {
    for (const job of queue) {
      if (!cache.has(job.key)) await run(job, cache); // a twin may have come first
      progress.add(job.entry.size);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work)).finally(() => progress.end());
}

/** Takes the entries of a project's own files, by their paths in its folder. Gives the same ones, in
 * the same order, some of them now copies of files in the cache. */
export async function optimized(
  entries: Entry[],
  project: Project | null,
  folder: Folder,
): Promise<Entry[]> {
  if (!project?.optimize) return entries;
  const files = entries.map(({ path }) => path);
  const writing = writingOf(project, folder, files);
  const copies = entries.filter((entry): entry is Copy => !!entry.source);
  const cache = new Cache(folder.root);
  const pictures = pictureJobs(copies, project, writing, cache);
  const fonts = fontJobs(copies, project, writing, cache);
  cache.settle();
  await runMissing('Optimizing pictures', pictures, PICTURES_AT_ONCE, cache);
  await runMissing('Optimizing fonts', fonts, 1, cache);

  const results = new Map<Entry, Entry>(
    [...pictures, ...fonts].map(({ entry, key }) => [entry, { ...entry, ...cache.get(key) }]),
  );
  const [before, after] = [totalOf([...results.keys()]), totalOf([...results.values()])];
  const what = `${count(pictures.length, 'picture')} and ${count(fonts.length, 'font')}`;
  console.log(`Optimized ${what}: from ${size(before)} to ${size(after)}.`);
  return entries.map((entry) => results.get(entry) ?? entry);
}
