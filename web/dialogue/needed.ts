import type { Project } from '../api/types.js';

/** Whether a project needs butai-dialogue.js from its first frame. */
export const needsDialogue = ({
  story,
  locales,
  preferences,
  autosave,
}: Partial<Project>): boolean => !!(story || locales || preferences || autosave);
