// The loads that begin while the core is still on its way: the project's file, its first scene's, and
// those that a built page adds. The core's loader takes each over when it asks.
import { type Download, download, traffic } from './download.js';
import { network } from './request.js';

/** By URL. */
export type HeadStart = Map<string, Promise<Download>>;

const tools = { download, traffic, network };

/** A built page's part in it. It is lent the engine's own means of loading. */
export type Prepare = (begun: HeadStart, signal: AbortSignal, lent: typeof tools) => void;

export function headStart(project: URL, signal: AbortSignal, prepare?: Prepare): HeadStart {
  const begun: HeadStart = new Map();
  prepare?.(begun, signal, tools);
  beginText(begun, project, signal);
  return begun;
}

export function beginText(begun: HeadStart, url: URL, signal: AbortSignal): void {
  if (begun.has(url.href)) return;
  const file = download(url, signal, true, true);
  begun.set(url.href, file);
  file.catch(() => undefined);
}
