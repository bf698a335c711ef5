// butai-late.js: the largest late part of butai.wasm, and the page's side of it.
export { showDissolves } from './dissolve.js';
export { link } from './link.js';
