import fs from 'node:fs';
import { contentOf, type Entry } from './site.js';
import { Progress, Refusal } from './terminal.js';

const COMPRESSED = /\.(webp|png|jpe?g|gif|avif|og[ga]|opus|mp[34]|m4a|aac|flac|webm|woff2?)$/i;

/** Writes an archive with the entries at its root, a piece at a time. */
export async function writeZip(file: string, entries: Entry[]): Promise<void> {
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  if (total > 4e9 || entries.length > 0xffff)
    throw new Refusal('a zip holds at most 4 GB and 65,535 files; upload the folder instead');
  const { Zip, ZipDeflate } = await import('fflate');
  const progress = new Progress('Zipping', total);
  const draft = `${file}.${process.pid}.tmp`;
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
