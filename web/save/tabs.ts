// What the tabs of one game tell each other, as IndexedDB tells them nothing.
import type { Kit } from '../api/player.js';

/** What has been seen or remembered, or a slot that has been written or deleted. */
export interface News {
  seen?: IDBValidKey[];
  slot?: string;
}

/** Returns the function that tells the other tabs. */
export function joinTabs({ runtime, key }: Kit, hear: (news: News) => void): (news: News) => void {
  let channel: BroadcastChannel | undefined;
  try {
    channel = new BroadcastChannel(key);
    channel.onmessage = ({ data }) => hear({ ...(data as News) });
  } catch {
    // Storage is blocked, so the tabs share nothing.
  }
  runtime.signal.addEventListener('abort', () => channel?.close());
  return (news) => runtime.alive && channel?.postMessage(news);
}
