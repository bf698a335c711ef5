// A browser cannot list a folder, so a project's `story` reaches it with the files in its place.
import type { Project } from '../generated/definitions.js';
import { textOf } from '../load/encoding.js';
import { type Folder, statOf } from './folder.js';
import { pathOf } from './optimize/writing.js';

/** project.json for a player: as it is on the disk, unless its `story` names a folder. `surveyed` is
 * the survey's project. */
export function projectFileOf(
  folder: Folder,
  surveyed: Project | null,
): Buffer | string | undefined {
  const bytes = folder.read('project.json');
  try {
    const written = JSON.parse(textOf(bytes ?? Buffer.alloc(0))) as Project;
    const isFile = (entry: unknown) =>
      typeof entry !== 'string' || statOf(folder.locate(pathOf(entry)) ?? '')?.isFile();
    if (!surveyed || [written.story].flat().every(isFile)) return bytes;
    return JSON.stringify({ ...written, story: surveyed.story }, null, 2);
  } catch {
    return bytes; // the player says what is wrong with it
  }
}
