// butai-story-load.js: a late part of butai-story.wasm, and the page's side of it.
export { prepareThumbnail } from '../save/small-copies.js';
export { link } from './link.js';
