// The options, as buttons.
import type { Kit } from '../api/player.js';
import type { StoryOption } from '../story/types.js';
import { focus, part } from './parts.js';
import { typeset } from './typeset.js';

/** The second click of a double one, this soon after choices appear, was meant for the line. */
const STRAY_CLICK = 500;

/** Replaces the content of `list`. */
export function showChoices(kit: Kit, list: HTMLElement, options: StoryOption[]) {
  const { manager, stage } = kit;
  const since = performance.now();
  if (list.contains(stage.shadow.activeElement)) focus(stage.letterbox);
  list.replaceChildren();
  options.forEach((option, index) => {
    const made = part('button', 'option', list, { disabled: !option.enabled, dir: 'auto' });
    // The button keeps its one name, which themes match exactly.
    typeset(option.taken ? part('span', 'taken', made) : made, option, kit);
    made.onclick = ({ detail, timeStamp }) => {
      if (detail < 2 || timeStamp - since > STRAY_CLICK) manager.dialogue.choose(index);
    };
  });
}
