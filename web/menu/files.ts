// The files that a player exports and imports: one save, or all of their data.
import { part } from '../dialogue/parts.js';
import type { Menu } from './page.js';

export function download({ kit: { manager } }: Menu, name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  part('a', '', undefined, {
    href,
    download: `${manager.project.id ?? 'save'}-${name}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to the text of the file that the player picks, if any. */
export function pickFile(body: HTMLElement): Promise<string | undefined> {
  const input = part('input', '', body, { type: 'file', accept: '.json', hidden: true });
  const picked = new Promise((resolve) => (input.onchange = input.oncancel = resolve));
  input.click();
  return picked.then(() => {
    input.remove();
    return input.files?.[0]?.text();
  });
}

export async function exportEverything(menu: Menu): Promise<void> {
  download(menu, 'everything', await menu.kit.manager.exportAll());
}

/** Whether a file is of the kind that `exportEverything` writes. The core does the checking. */
export function isArchive(text: string): boolean {
  try {
    return (JSON.parse(text.trim()) as { format?: unknown }).format === 'butai-data';
  } catch {
    return false;
  }
}
