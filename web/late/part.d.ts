/** The late part in butai-*.js: see link.ts. */
declare module 'part:*' {
  export function link(exports: object): Promise<void>;
}
