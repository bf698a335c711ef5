/** The late part in butai-*.js: see link.ts. */
declare module 'part:*' {
  export function link(exports: object): Promise<void>;
}

declare module 'part:story-load' {
  export const { link, prepareThumbnail }: typeof import('./story-load.js');
}
