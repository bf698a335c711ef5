import fs from 'node:fs';
import path from 'node:path';
import { contentOf, type Entry, totalOf } from './entry.js';
import { Progress, Refusal } from './terminal.js';

const COMPRESSED = /\.(webp|png|jpe?g|gif|avif|og[ga]|opus|mp[34]|m4a|aac|flac|webm|woff2?)$/i;

/** Whether a build wrote this file. A zip ends with its names, and the last are Butai's own. */
export function isZipOfSite(file: string): boolean {
  if (!file.endsWith('.zip') || !fs.statSync(file).isFile()) return false;
  const tail = Buffer.alloc(1 << 14);
  const input = fs.openSync(file, 'r');
  fs.readSync(input, tail, 0, tail.length, Math.max(0, fs.fstatSync(input).size - tail.length));
  fs.closeSync(input);
  return /butai\/(\w{10}\/site|shell)\.js[^]*index\.htmlPK/.test(tail.toString('latin1'));
}

/** Writes an archive with the entries at its root, a piece at a time. */
export async function writeZip(file: string, entries: Entry[]): Promise<void> {
  const total = totalOf(entries);
  if (total > 4e9 || entries.length > 0xffff)
    throw new Refusal('a zip holds at most 4 GB and 65,535 files; upload the folder instead');
  const { Zip, ZipDeflate } = await import('fflate');
  const progress = new Progress('Zipping', total).announce();
  // A hidden one is no part of a project, should it be left behind.
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.tmp`);
  const output = fs.openSync(draft, 'w');
  try {
    const pieces: Uint8Array[] = [];
    const drain = () => pieces.splice(0).forEach((piece) => fs.writeFileSync(output, piece));
    const zip = new Zip((error, piece) => {
      if (error) throw error;
      pieces.push(piece);
    });
    for (const entry of entries) {
      const member = new ZipDeflate(entry.path, { level: COMPRESSED.test(entry.path) ? 0 : 6 });
      zip.add(member);
      for await (const piece of contentOf(entry)) {
        member.push(piece);
        drain();
        progress.add(piece.length);
      }
      member.push(new Uint8Array(), true);
    }
    zip.end();
    drain();
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  } finally {
    fs.closeSync(output);
    progress.end();
  }
  fs.renameSync(draft, file);
}
