import type { CreateOptions } from '../api/types.js';
import type { Project } from '../generated/definitions.js';

/** Whether a project runs on a module with the story, and needs butai-dialogue.js from its first
 * frame. src/wasm/no_story.c is all that the others have. */
export const needsStory = (
  { story, locales, autosave, renamed, gallery }: Partial<Project>,
  { variables }: Partial<CreateOptions> = {},
): boolean => !!(story || locales || autosave || renamed || gallery || variables);
