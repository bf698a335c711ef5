export { ButaiError, type ErrorCode } from './error.js';
export { Story } from './story/story.js';
export type { Diagnostic, StoryLine, StoryOption, StoryOptions, StoryStep } from './story/types.js';
