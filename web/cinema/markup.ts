// The markup that is more than a style: [size], [ruby], [link], [icon], [wave] and [shake]. It works
// on the runs of dialogue/typeset.ts, and the core says which tags have a right value.
import { focus, part } from '../dialogue/parts.js';
import { Call } from '../generated/calls.js';
import { urlOf } from '../load/download.js';
import type { ImagePeer } from '../load/media.js';
import type { StoryLine } from '../story/types.js';
import type { CinemaKit } from './link.js';
import css from './markup.css';

type Tag = StoryLine['markup'][number];
/** `url` is the project's. */
type Kit = CinemaKit & { url: URL };

/** Arabic, the scripts of India and others whose letters join or stack, and so move by the word. */
const JOINS = /[\u0600-\u18af\ufb50-\ufdff\ufe70-\ufefc]/;
/** How far each letter lags behind the one before, in milliseconds. */
const LAG = 90;

const valueOf = ({ name, properties }: Tag) => String(properties[name]);
const endOf = ({ position, length }: Tag) => position + length;

/** The pieces stay inline, so that rows break and directions mix as they would without them. */
function splitForMotion(run: HTMLElement): void {
  const text = run.textContent;
  const granularity = JOINS.test(text) ? 'word' : 'grapheme';
  run.replaceChildren();
  [...new Intl.Segmenter(undefined, { granularity }).segment(text)].forEach(
    ({ segment }, index, all) => {
      const piece = part('span', '', run, { className: 'moving', textContent: segment });
      piece.style.animationDelay = `${(index - all.length) * LAG}ms`;
    },
  );
}

function newIcon({ runtime, url }: Kit, tag: Tag): HTMLElement {
  const { path = '', image = 0 } = runtime.query(Call.Markup, tag) ?? {};
  const decoded = runtime.peer<Partial<ImagePeer>>(image)?.image;
  const icon = part('img', 'tag-icon', undefined, {
    alt: String(tag.properties.alt ?? ''),
    decoding: 'sync',
    draggable: false,
    src: decoded?.src ?? urlOf(path, url).href,
    onerror: () => (icon.style.visibility = 'hidden'),
  });
  // One from far back in the history is fetched again, into a square.
  if (decoded?.naturalHeight)
    icon.style.setProperty('--shape', `${decoded.naturalWidth / decoded.naturalHeight}`);
  return icon;
}

function newWrapper({ stage }: CinemaKit, tag: Tag): HTMLElement {
  if (tag.name === 'ruby') return part('ruby', '');
  const link = part('a', '', undefined, {
    className: 'link',
    href: valueOf(tag),
    target: '_blank',
    rel: 'noopener noreferrer',
  });
  // So that Space goes on advancing, and the focus does not leave with the line.
  link.onclick = () => void (link.closest('dialog') || focus(stage.letterbox));
  return link;
}

/** Each child of a line, its icons too, with the tags that it is within. */
function piecesOf(kit: Kit, line: HTMLElement, tags: Tag[]) {
  const pieces: [HTMLElement, Tag[]][] = [];
  const icons = tags.filter(({ name }) => name === 'icon');
  let at = 0;
  const addIcons = () => {
    for (let icon; icons[0]?.position === at && (icon = icons.shift());) {
      const before = tags.slice(0, tags.indexOf(icon));
      pieces.push([newIcon(kit, icon), before.filter((tag) => at < endOf(tag))]);
    }
  };
  for (const child of line.children as Iterable<HTMLElement>) {
    const isBreak = !child.textContent;
    if (!isBreak) addIcons();
    // A break comes before whatever begins with the new row.
    const begun = tags.filter(({ position }) => (isBreak ? position < at : position <= at));
    pieces.push([child, begun.filter((tag) => at < endOf(tag))]);
    at += child.textContent.length;
  }
  addIcons();
  return pieces;
}

function dress(kit: Kit, line: HTMLElement, markup: Tag[]): void {
  // A button cannot hold a link.
  const tags = markup.filter(
    (tag) =>
      kit.runtime.query(Call.Markup, tag) && !(tag.name === 'link' && line.closest('button')),
  );
  if (!tags.length) return;
  const wrappers = new Map<Tag, HTMLElement>();
  for (const [piece, within] of piecesOf(kit, line, tags)) {
    let parent = line;
    for (const tag of within) {
      if (tag.name === 'size') piece.style.setProperty('--size', valueOf(tag));
      if (tag.name !== 'ruby' && tag.name !== 'link') continue;
      parent = wrappers.get(tag) ?? parent.appendChild(newWrapper(kit, tag));
      wrappers.set(tag, parent);
    }
    parent.append(piece);
    if (within.some(({ name }) => name === 'wave' || name === 'shake')) splitForMotion(piece);
  }
  for (const [tag, wrapper] of wrappers)
    if (tag.name === 'ruby') part('rt', '', wrapper, { textContent: valueOf(tag) });
}

export function openMarkup(kit: CinemaKit): void {
  kit.stage.shadow.adoptedStyleSheets.push(kit.sheet(css));
  kit.stage.dress = (line, markup, url) => dress({ ...kit, url }, line, markup);
}
