// A project's text files, which tell what its pictures and fonts are used for.
import path from 'node:path';
import type { Project } from '../../generated/definitions.js';
import { textOf } from '../../load/encoding.js';
import type { Folder } from '../folder.js';

const TEXT = /\.(json|yarn|csv|css|vtt)$/i;
const CODE = /\.([cm]?js|html?)$/i;
/** A script, a story, a style sheet or captions, fetched from another site. */
const REMOTE = /https?:\/\/[^\s"]+\.([cm]?js|yarn|csv|css|vtt)\b/i;

export interface Writing {
  /** Each file's text by its path, with the escapes of JSON and CSS worked out. */
  texts: Map<string, string>;
  /** Whether the texts are all that decides what is shown: no code, and no other site, has a say. */
  isWhole: boolean;
}

const characterOf = (_: string, hex: string) =>
  String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff));

function withoutEscapes(file: string, text: string): string {
  if (/\.css$/i.test(file)) return text.replace(/\\([\da-f]{1,6})\s?/gi, characterOf);
  try {
    return /\.json$/i.test(file) ? JSON.stringify(JSON.parse(text)) : text;
  } catch {
    return text; // nothing loads it, or the check would have failed
  }
}

/** `files` are those that the site publishes. */
export function writingOf(project: Project, folder: Folder, files: string[]): Writing {
  const stories = Array.isArray(project.story) ? project.story : [];
  const named = [...stories, ...Object.values(project.locales ?? {}).flat()];
  const texts = new Map<string, string>();
  for (const file of [...files.filter((file) => TEXT.test(file)), ...named.map(pathOf)]) {
    const bytes = texts.has(file) ? undefined : folder.read(file);
    if (bytes) texts.set(file, withoutEscapes(file, textOf(bytes)));
  }
  const hasCode = project.wasm || project.script || files.some((file) => CODE.test(file));
  const isRemote = [...texts.values()].some((text) => REMOTE.test(text));
  return { texts, isWhole: !hasCode && !isRemote };
}

/** A path as an author may write it, as the folder lists it. */
export const pathOf = (written: string): string =>
  path.posix.normalize(written.replaceAll('\\', '/'));

export const isWritten = ({ texts }: Writing, pattern: RegExp): boolean =>
  [...texts.values()].some((text) => pattern.test(text));
