// Shows the first frame that a built page holds, until the engine has the same on its stage.
//
// The page's policy bars styles in its markup, but not those that a script sets. So each element's
// are in its `data-style`, and the sheets are data.
import type { SceneManager } from '../api/manager.js';
import { UPRIGHT } from '../buttons/upright.js';
import { showsScenes } from '../browsers.js';
import { fitInterface, scrollersIn } from '../dialogue/fit.js';
import type { Opening } from '../opening/main.js';
import { sheet } from '../page/dom.js';
import { fit } from '../page/fit.js';
import type { Stage } from '../page/stage.js';
import { buttonsIn, elementsIn, watchPresses } from './hand-over.js';
import { markedFile } from './hints.js';
import { FILE_IN_FRAME, type HeldFrame } from './held-frame.js';

const VISITED = `butai:visited:${location.pathname}`;

const CHANGES_THE_LOOK = /"(locale|textSize|plainFont)"/;
const CHANGES_A_LINE = /"(locale|textSize|plainFont|textSpeed|boxOpacity)"/;

export interface FirstFrame {
  /** Resolves once it is in view, or cannot be. */
  shown: Promise<unknown>;
  /** The game could not start, so its buttons would lead nowhere. */
  drop(): void;
  /** Has it give way at the manager's first scene. Resolves to whether it is in view until then. */
  handOver(manager: SceneManager): Promise<boolean>;
}

/** Whether the frame that was made for a new player, in the story's own language, is this one's. */
function suitsPlayer({ remembers, others, line }: HeldFrame): boolean {
  const language = (locale: string) => locale.split('-')[0];
  const isOther = navigator.languages.some((own) => others.map(language).includes(language(own)));
  const changes = line ? CHANGES_A_LINE : CHANGES_THE_LOOK;
  try {
    const hasChosen = Object.entries<string>(localStorage).some(
      ([key, preferences]) => key.startsWith('butai:') && changes.test(preferences),
    );
    const isKnown = remembers && localStorage[VISITED];
    if (remembers) localStorage[VISITED] = 1;
    return !isOther && !hasChosen && !isKnown;
  } catch {
    return !isOther; // and nothing else has been stored either
  }
}

const pictureAt = async (address: string) =>
  (await (await markedFile(address)).picture)?.src ?? Promise.reject(new Error(address));

async function loadSheet(css: string): Promise<CSSStyleSheet> {
  const urls = await Promise.all(
    [...css.matchAll(FILE_IN_FRAME)].map(([, at]) => pictureAt(at as string)),
  );
  return sheet(css.replace(FILE_IN_FRAME, () => urls.shift() as string));
}

async function loadFont({ family, file, ...descriptors }: HeldFrame['fonts'][number]) {
  return new FontFace(family, (await markedFile(file)).bytes, descriptors).load();
}

async function dress(element: HTMLElement, sheets: Promise<CSSStyleSheet>[]): Promise<void> {
  const { dataset, shadowRoot } = element;
  if (shadowRoot) {
    const own = (JSON.parse(dataset.sheets ?? '[]') as number[]).map((index) => sheets[index]);
    shadowRoot.adoptedStyleSheets = (await Promise.all(own)) as CSSStyleSheet[];
  }
  if (!dataset.src) return;
  const image = element as HTMLImageElement;
  image.src = await pictureAt(dataset.src);
  // The picture has been decoded once. To ask again would cost a frame.
  if (!image.complete) await image.decode();
}

const sizeOf = ({ style }: HTMLElement): Stage['size'] => [
  parseFloat(style.width),
  parseFloat(style.height),
];

/** As page/frame.ts does. */
function keepFitted(frame: HTMLElement): void {
  const content = (frame.shadowRoot?.querySelector('.box') ?? frame.firstChild) as HTMLElement;
  const { width, height } = getComputedStyle(frame);
  fit({ width: parseFloat(width), height: parseFloat(height) }, content, ...sizeOf(content));
  new ResizeObserver(([entry]) => {
    if (entry) fit(entry.contentRect, content, ...sizeOf(content));
  }).observe(frame);
}

/** What the engine's own fitting needs of a stage. With a story, the picture leaves room for the box. */
function stageOf(shadow: ShadowRoot): Stage {
  const [letterbox, box, root, panels] = shadow.querySelectorAll<HTMLElement>(
    '.letterbox,.box,[part=interface],.panels',
  );
  const stage = { shadow, letterbox, box, size: sizeOf(box as HTMLElement) } as Stage;
  if (root && panels) stage.refit = () => fitInterface(stage, root, panels, scrollersIn(root));
  return stage;
}

async function copyButtons(stage: Stage, signal: AbortSignal) {
  const upright = matchMedia(UPRIGHT);
  if (!upright.matches || !buttonsIn(stage.box).length) return undefined;
  const { showButtons } = await import('../buttons/main.js');
  return () => showButtons(stage, sheet, upright, signal);
}

/** A frame is only begun once the one before it has been drawn. */
const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** Nothing if the page holds none that suits this player and this browser. */
export function showFirstFrame(): FirstFrame | undefined {
  const cover = document.getElementById('first-frame');
  const shadow = cover?.firstElementChild?.shadowRoot;
  if (!cover) return undefined;
  const held = JSON.parse(cover.lastElementChild?.textContent ?? '') as HeldFrame;
  if (!shadow || !showsScenes() || !suitsPlayer(held)) return void cover.remove();

  const over = new AbortController();
  const all = elementsIn(cover);
  for (const { style, dataset } of all) style.cssText = dataset.style ?? '';
  const stage = stageOf(shadow);
  const giveWay = watchPresses(cover);
  let fading: Animation | undefined;
  let opening: Opening | undefined;

  const show = async () => {
    const sheets = held.sheets.map(loadSheet);
    const [showCopies, fonts, words] = await Promise.all([
      copyButtons(stage, over.signal),
      Promise.all(held.fonts.map(loadFont)),
      held.line && import('../opening/main.js'),
      ...all.map((element) => dress(element, sheets)),
    ]);
    if (over.signal.aborted) return;
    for (const font of fonts) document.fonts.add(font);
    over.signal.addEventListener('abort', () =>
      fonts.forEach((font) => document.fonts.delete(font)),
    );
    document.getElementById('placeholder')?.remove();
    cover.hidden = false;
    cover.className = 'unpressed';
    all.filter(({ localName }) => localName === 'butai-frame').forEach(keepFitted);
    showCopies?.();
    stage.refit?.();
    addEventListener('resize', () => stage.refit?.(), over);
    // As dialogue/box.ts does, which also makes it a stop of Tab's.
    if (!stage.letterbox.tabIndex && document.hasFocus())
      stage.letterbox.focus({ preventScroll: true });
    opening = held.line && words?.holdLine(shadow, held.line.speed);
    if (held.fade && !matchMedia('(prefers-reduced-motion)').matches)
      fading = cover.animate({ opacity: [0, 1] }, held.fade);
    void Promise.resolve(fading?.finished).then(opening?.begin);
  };
  const shown = show().then(painted, () => over.abort());
  over.signal.addEventListener('abort', () => cover.remove());

  return {
    shown,
    drop: () => over.abort(),
    async handOver(manager) {
      await fading?.finished;
      if (cover.hidden) over.abort(); // its files are still on their way, and are now the engine's
      if (over.signal.aborted) return false;
      giveWay(manager, over, opening);
      return true;
    },
  };
}
