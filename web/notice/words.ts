export const NOT_LOADED = 'Something could not be loaded. Check your connection.';

/** What a player is told of waiting. A string table translates them, as it does the menu's words. */
export const waitingWords = [
  'Loading…',
  'The story cannot reach its server. It will go on as soon as it can.',
  'You are offline. The story will go on when you are back.',
  'Part of the story is missing from its server. It will go on if that part comes back.',
  'Try again',
  'Go on without it',
  'Details',
  NOT_LOADED,
] as const;

/** These come before a string table can have been read. */
export const startUpWords = [
  'Still loading. This is taking longer than usual.',
  'This browser is too old for the story. Update it, or try another.',
  'This story must be opened from a web address, and not as a file.',
] as const;

export type NoticeWord =
  | (typeof waitingWords)[number]
  | (typeof startUpWords)[number]
  | 'Back'
  | 'Menu'
  | 'Close'
  | 'The story could not start.'
  | 'Something went wrong in the story.';

/** Whether an error's code is of a fault that may pass by itself. */
export const mayPass = (code: unknown): boolean => code === 'network' || code === 'timeout';

export const outage = (): (typeof waitingWords)[number] =>
  navigator.onLine
    ? 'The story cannot reach its server. It will go on as soon as it can.'
    : 'You are offline. The story will go on when you are back.';
