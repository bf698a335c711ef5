// Keeps a page's words readable. The scene shows whole if that leaves them large enough, and else
// larger, and scrolls. Where the page's width would still make them small, its objects flow down the page.
import type { Kit } from '../api/player.js';
import type { ScenePeer } from '../runtime/peers.js';
import flowCss from './flow.css';
import frameCss from './frame.css';

/** In pixels. */
const READABLE = 14;
const COMFORTABLE = 18;
/** The largest words of a flowing page, beside its smallest. */
const MOST_EMPHASIS = 1.6;

const WORDED = '[data-type=text],[data-type=button]';

const objectsIn = ({ shadow }: ScenePeer, selector: string) => [
  ...shadow.querySelectorAll<HTMLElement>(selector),
];

/** Notes what flow.css needs of the scene as its author laid it out. Returns the size of its
 * smallest words. */
function survey(scene: ScenePeer): number {
  const worded = objectsIn(scene, WORDED).filter((object) => object.textContent.trim());
  const sizes = worded.map((object) => parseFloat(getComputedStyle(object).fontSize));
  const smallest = Math.min(...sizes);
  worded.forEach(({ style }, i) => {
    const emphasis = Math.min((sizes[i] ?? smallest) / smallest, MOST_EMPHASIS);
    style.setProperty('--butai-emphasis', `${emphasis}`);
  });
  for (const object of objectsIn(scene, '[data-type=image],[data-type=group]')) {
    const isLarge = object.offsetWidth > scene.width / 2 && object.offsetHeight > scene.height / 2;
    const isSilent = !object.querySelector('[data-type],img:not([alt=""])');
    object.toggleAttribute('data-backdrop', isLarge && isSilent);
  }
  return smallest;
}

function adopt(root: ShadowRoot | null | undefined, style: CSSStyleSheet, isWanted: boolean) {
  if (!root) return;
  const others = root.adoptedStyleSheets.filter((each) => each !== style);
  root.adoptedStyleSheets = isWanted ? [...others, style] : others;
}

/** `holder` has the scene in it, and scrolls in `page`. */
export function fitScene(
  scene: ScenePeer,
  holder: HTMLElement,
  page: HTMLElement,
  sheet: Kit['sheet'],
  left: AbortSignal,
): void {
  let smallest: number | undefined;

  function fit(): void {
    if (!holder.clientWidth) return;
    const { paddingTop, fontSize } = getComputedStyle(page);
    const enlarged = Number(getComputedStyle(page).getPropertyValue('--text-size')) || 1;
    const least = (READABLE * enlarged) / (smallest ??= survey(scene));
    const room = page.clientHeight - 2 * parseFloat(paddingTop) - 3.5 * parseFloat(fontSize);
    const widest = holder.clientWidth / scene.width;
    const whole = Math.min(widest, room / scene.height);
    const flows = widest < least;
    const scale = whole < least ? Math.min(widest, (least * COMFORTABLE) / READABLE) : whole;
    holder.style.height = flows ? '' : `${scene.height * scale}px`;
    holder.style.setProperty('--butai-page-size', fontSize);
    holder.classList.add('fitted');
    adopt(scene.frame?.shadowRoot, sheet(frameCss), flows);
    adopt(scene.shadow, sheet(flowCss), flows);
  }

  // After the observer's turn, as a scroll bar that comes or goes would be news to it.
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(page);
  left.addEventListener('abort', () => sizes.disconnect());
  fit();
}
