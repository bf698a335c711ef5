// What each picture is used for, as far as that limits what may be done to it. Every doubt is
// settled for keeping more.
import path from 'node:path';
import type { Project } from '../../generated/definitions.js';
import type { Size } from '../picture-size.js';
import { isWritten, pathOf, type Writing } from './writing.js';

export interface Use {
  /** Its colours must not change at all. */
  isExact: boolean;
  /** It needs no more pixels than cover this size. */
  cover?: Size;
}

/** The longer and the shorter side of a 4K screen. */
const SCREEN: Size = [3840, 2160];

const DEFINITION = /^(project|(scenes|prefabs)\/.*)\.json$/;
/** These two find a path in an action, in quotes or else bare, in Yarn or in a JSON string. */
const MASK = /"mask:([^"]*?)\\?"|mask:([^\s",)>\]]+)/g;
const BACKDROP = /(?:<<|\[)\s*(?:Background|Cut)[\s(]+(?:\\?"([^"]*?)\\?"|([^\s",)>\]]+))/g;
/** Whatever may enlarge a picture, or show it at its own size. */
const ENLARGING =
  /(?<![\w-])(zoom|scale\w*|transform)"?\s*[:=(]|(<<|\[)\s*Camera\b|fit"?\s*[:=][\s\\"]*(none|\{)/i;
/** Whatever may show a picture whose path is worked out in play. */
const COMPUTED = /(<<|\[)\s*Show\b[^>\]]*\{|icon=[^\]]*\{|"bind":\{[^}]*"(src|width|height)"/i;

type Keys = Record<string, unknown>;

/** Gives a definition's text again, after `visit` has had each JSON object in it. */
const rewritten = (text: string, visit: (keys: Keys) => Keys): string =>
  JSON.stringify(JSON.parse(text), (_, value: unknown) =>
    value?.constructor === Object ? visit(value as Keys) : value,
  );

function isDefinition(file: string, text: string): boolean {
  try {
    return DEFINITION.test(file) && !!JSON.parse(text);
  } catch {
    return false;
  }
}

const argumentsOf = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, quoted, bare]) => quoted ?? bare ?? '');

/** Tells the files that some paths name. Braces in one stand for any word. */
function matcherOf(paths: unknown[]): (file: string) => boolean {
  const escaped = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const patterns = paths
    .flat()
    .filter((each) => typeof each === 'string')
    .map((each) =>
      pathOf(each)
        .split(/\{.*?\}/)
        .map(escaped)
        .join('.*'),
    );
  const any = new RegExp(`^(${[...new Set(patterns)].join('|')})$`);
  return (file) => any.test(file);
}

const looksOf = ({ characters = {} }: Project) =>
  Object.values(characters).flatMap(({ image, side }) => [image, side]);

/** Layers and frames would show seams if each lost something different, and a mask's greys are times. */
function exactPictures(project: Project, { texts }: Writing) {
  const paths: unknown[] = looksOf(project).filter(
    (look) => Array.isArray(look) && look.length > 1,
  );
  for (const [file, text] of texts) {
    paths.push(argumentsOf(text, MASK));
    if (isDefinition(file, text))
      rewritten(text, (keys) => {
        if (keys.overlays || keys.frames) paths.push(keys.src, keys.overlays);
        return keys;
      });
  }
  return matcherOf(paths);
}

/** Letters and digits alone, so that a name is found however its spaces and signs are escaped. */
const squeezed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The pictures that are only ever fitted to a box, and to none larger than the stage: backdrops, and
 * those of a scene's images that have a width and a height. */
function fittedPictures(project: Project, writing: Writing, [width, height]: Size) {
  if (!writing.isWhole || isWritten(writing, ENLARGING) || isWritten(writing, COMPUTED))
    return () => false;
  const paths: unknown[] = [project.backgrounds];
  const remainders: string[] = [];
  let outgrowsStage = false;
  for (const [file, text] of writing.texts) {
    const withoutFitted = (keys: Keys): Keys => {
      const [across, down] = Array.isArray(keys.size) ? (keys.size as Size) : [width, height];
      outgrowsStage ||= across !== width || down !== height;
      outgrowsStage ||= Number(keys.width) > width || Number(keys.height) > height;
      // Whoever uses a prefab may take its size away.
      const isFitted =
        file.startsWith('scenes/') && keys.type === 'image' && keys.width && keys.height;
      if (!isFitted) return keys;
      paths.push(keys.src);
      return { ...keys, src: undefined };
    };
    const rest = isDefinition(file, text) ? rewritten(text, withoutFitted) : text;
    paths.push(argumentsOf(rest, BACKDROP).filter((written) => !written.includes('{')));
    remainders.push(rest.replace(BACKDROP, ''));
  }
  const [isFitted, isLook] = [matcherOf(paths), matcherOf(looksOf(project))];
  const elsewhere = squeezed(remainders.join());
  const isNamedElsewhere = (name: string) =>
    [name, encodeURIComponent(name), name.replaceAll(' ', '%20')].some((spelling) =>
      elsewhere.includes(squeezed(spelling)),
    );
  return (file: string) =>
    !outgrowsStage &&
    isFitted(file) &&
    !isLook(file) &&
    !isNamedElsewhere(path.posix.basename(file));
}

/** The stage's pixels on a 4K screen that is held the same way up. */
function onScreen(stage: Size): Size {
  const scale = Math.max(
    1,
    Math.min(SCREEN[0] / Math.max(...stage), SCREEN[1] / Math.min(...stage)),
  );
  return [Math.ceil(stage[0] * scale), Math.ceil(stage[1] * scale)];
}

export function usesOf(project: Project, writing: Writing): (file: string) => Use {
  const stage = project.size ?? [1920, 1080];
  const isExact = exactPictures(project, writing);
  const isFitted = fittedPictures(project, writing, stage);
  return (file) =>
    isExact(file)
      ? { isExact: true }
      : { isExact: false, cover: isFitted(file) ? onScreen(stage) : undefined };
}
