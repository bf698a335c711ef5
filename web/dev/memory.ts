// What outlives a reload of this tab.

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`butai-dev:${name}`) ?? '') as Value;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. */
export function remember(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(`butai-dev:${name}`, JSON.stringify(value) ?? '');
  } catch {
    // Storage is blocked or full, so the next reload starts afresh.
  }
}
