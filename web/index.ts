export { Component } from './api/component.js';
export { GameObject } from './api/game-object.js';
export { SceneManager } from './api/manager.js';
export { ButaiError } from './error.js';
export { Story } from './story/story.js';

export type { Action, ActionContext } from './api/actions.js';
export type { AudioControls, Channel, PlayOptions } from './api/audio.js';
export type { Coroutine, Routine, Yield } from './api/component.js';
export type { SceneObject } from './api/game-object.js';
export type { ManagerEvents } from './api/manager.js';
export type { Names, SceneName, Variable } from './api/names.js';
export type { Scene, SceneHooks } from './api/scene.js';
export type { ProjectScript, SceneScript } from './api/scripts.js';
export type { ProjectSource, SceneModule, SceneSource } from './api/sources.js';
export type * from './api/types.js';
export type {
  BoxMode,
  Dialogue,
  DialogueLine,
  DialogueOptions,
  HistoryChange,
  HistoryEntry,
  MarkupFunction,
  MenuPage,
  PageEntry,
  Preferences,
  Question,
  SaveSummary,
  Speaker,
  Waiting,
} from './dialogue/types.js';
export type { ErrorCode } from './error.js';
export type { Unlocked } from './gallery/unlocked.js';
export type { TransitionKeyframes } from './page/transitions.js';
export type {
  Cause,
  Diagnostic,
  StoryLine,
  StoryOption,
  StoryOptions,
  StoryStep,
} from './story/types.js';
