// Shares the stage's height between the picture and the interface.
import { fullHeight, grow, lift } from '../page/room.js';
import type { Stage } from '../page/stage.js';

// In ems of the dialogue's text:
/** A picture that is lower than this has no room for the interface over it. */
const CRAMPED = 22;
/** The box and the quick bar. */
const LEAST = 12;
/** Those and a few choices. The picture stays where it is for anything up to this. */
const USUAL = 20;
/** A large stage has large text, and is not cramped by it. In pixels. */
const LARGEST_EM = 32;
/** A scene's many buttons scroll in what the words leave them, but get this much. In pixels. */
const FEWEST_BUTTONS = 140;

/** The box's lines, the choices, the question and any quick bar. */
export const scrollersIn = (root: HTMLElement): HTMLElement[] =>
  ['[part=lines]', '[part=options]', 'form', '[part=bar]'].flatMap(
    (selector) => root.querySelector<HTMLElement>(selector) ?? [],
  );

/** `panels` holds the box and its neighbours, and `scrollers` are all that may be cut short.
 * Returns whether one is. */
export function fitInterface(
  stage: Stage,
  root: HTMLElement,
  panels: HTMLElement,
  scrollers: HTMLElement[],
): boolean {
  const em = parseFloat(getComputedStyle(panels).fontSize);
  const cramped = fullHeight(stage) < CRAMPED * Math.min(em, LARGEST_EM);
  const allButtons = stage.buttons?.scrollHeight ?? 0;
  let need = em;
  for (const { offsetHeight } of [...panels.children, ...scrollers.slice(3)] as HTMLElement[])
    need += offsetHeight;
  for (const { scrollHeight, clientHeight } of scrollers) need += scrollHeight - clientHeight;
  // A page has no end, so it takes what it can get.
  if (root.matches('.paged')) need = 2 * USUAL * em;
  need = Math.max(need, LEAST * em);

  const spare = grow(stage, cramped ? need + allButtons : 0);
  const buttons = Math.min(allButtons, Math.max(spare - need, FEWEST_BUTTONS));
  const under = spare + 1 >= buttons + LEAST * em;
  const above = Math.max(0, Math.min((spare - USUAL * em) / 2, spare - need - buttons));
  lift(stage, cramped || under ? spare / 2 - above : 0);
  root.classList.toggle('under', under);
  stage.letterbox.style.setProperty('--buttons', `${buttons}px`);
  root.style.setProperty('--units', `${stage.size[0]}`);
  return scrollers.some(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
}
