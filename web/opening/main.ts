// butai-opening.js: the first line of a story, in the frame that a built page holds. It is typed and
// takes a press as the engine's would, until the engine has come to the same line.
import type { SceneManager } from '../api/manager.js';
import { revealer } from '../dialogue/reveal.js';

export interface Opening {
  /** The frame has faded in. */
  begin(): void;
  /** Resolves once the engine's stage, which is in `shadow`, can take the frame's place. */
  met(manager: SceneManager, shadow: ShadowRoot): Promise<void>;
}

/** Resolves once the engine shows its first line and `ready` has resolved, or it cannot show one. */
async function awaitLine(manager: SceneManager, ready?: Promise<void>): Promise<void> {
  const undo: (() => void)[] = [];
  await new Promise((resolve) => {
    undo.push(
      manager.on('line', () => resolve(ready)),
      manager.on('error', resolve),
      manager.on('story:waiting', (wait) => wait?.error && resolve(wait)),
    );
  });
  for (const each of undo) each();
}

/** `speed` is in letters a second, or 0 for all at once. */
export function holdLine(frame: ShadowRoot, speed: number): Opening {
  const [letterbox, text, next] = frame.querySelectorAll<HTMLElement>(
    '.letterbox,[part=text],[part=next]',
  ) as unknown as [HTMLElement, HTMLElement, HTMLElement];
  const lines = text.closest('[part=lines]') as HTMLElement;
  // Only the engine can take a reader through a line that is too long for its box.
  if (lines.scrollHeight > lines.clientHeight) {
    frame.querySelector<HTMLElement>('[part=interface]')?.style.setProperty('display', 'none');
    return { begin: () => undefined, met: (manager) => awaitLine(manager) };
  }
  const { length } = text.textContent;
  const reveal = revealer(text, length);
  let reached = 0;
  let finish: () => void;
  const typed = new Promise<void>((resolve) => (finish = resolve));

  function reach(letters: number): void {
    reveal((reached = letters));
    next.classList.toggle('ready', reached >= length);
    if (reached >= length) finish();
  }

  function type(since: number): void {
    if (reached >= length) return;
    reach(Math.floor(((performance.now() - since) * speed) / 1000));
    requestAnimationFrame(() => type(since));
  }

  /** The page keeps a press of Next for the engine. One that ends the typing is spent on that. */
  function press(event: Event): void {
    const button = (event.target as Element).closest('button');
    if (button && button !== next) return;
    if (reached < length) {
      event.stopPropagation();
      reach(length);
    } else if (!button) next.click();
  }

  letterbox.addEventListener('click', press, true);
  letterbox.onkeydown = (event) => {
    if (event.target === letterbox && /^( |Enter)$/.test(event.key)) press(event);
  };
  reach(speed && !matchMedia('(prefers-reduced-motion)').matches ? 0 : length);

  return {
    begin: () => type(performance.now()),
    async met(manager, shadow) {
      let isComplete = false;
      const undo = manager.on('reveal', ({ complete }) => (isComplete = complete));
      await awaitLine(manager, typed);
      undo();
      if (manager.dialogue.line && !isComplete) manager.dialogue.advance();
      for (const fade of shadow.getAnimations()) if (fade instanceof CSSTransition) fade.finish();
    },
  };
}
