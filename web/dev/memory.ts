// What outlives a reload of this tab, or with 'localStorage' the tab itself.

type Where = 'sessionStorage' | 'localStorage';

const PREFIX = 'butai-dev:';

export function recall<Value>(name: string, where: Where = 'sessionStorage'): Value | undefined {
  try {
    return JSON.parse(window[where].getItem(PREFIX + name) ?? '') as Value;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. */
export function remember(name: string, value: unknown, where: Where = 'sessionStorage'): void {
  try {
    window[where].setItem(PREFIX + name, JSON.stringify(value) ?? '');
  } catch {
    // Storage is blocked or full, so the next reload starts afresh.
  }
}
