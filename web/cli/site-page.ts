// The page of a built site. web/site/ is its script.
import { Media } from '../generated/media.js';
import { Tool } from '../generated/tools.js';
import { buildMark } from '../site/build.js';
import type { Contents } from './contents.js';
import { digestOfText } from './entry.js';
import { type FirstFrame, firstFrameOf } from './frame/main.js';
import { addressOf, type Hint, hint, hintsFor } from './hints.js';
import { WEB_MANIFEST } from './offline.js';
import { pathOf } from './optimize/writing.js';
import { escapeMarkup, pageFor, RUNTIME } from './page.js';
import type { Survey } from './survey.js';

/** What a browser's tab, a home screen and the preview of a link show. */
function previews({ project, files }: Contents): string[] {
  const { title, description, icon, offline } = project;
  const picture = icon && (/^https?:/i.test(icon) ? icon : addressOf(files.folder + pathOf(icon)));
  const tag = (start: string, value?: string | false) =>
    value ? [`<${start}="${escapeMarkup(value)}" />`] : [];
  return [
    ...tag('meta name="description" content', description),
    ...tag('meta property="og:title" content', (description ?? icon) && title),
    ...tag('meta property="og:description" content', description),
    ...tag('meta property="og:image" content', picture),
    ...tag('link rel="icon" href', picture),
    ...tag('link rel="apple-touch-icon" href', picture),
    ...tag('link rel="manifest" href', offline && WEB_MANIFEST),
  ];
}

const linesOf = (hints: Hint[]) => hints.map(({ line }) => line);

/** A frame that the player will look at has the connection to itself, and the engine comes after.
 * One that is only the setting of a first line does not. */
function staged(hints: Hint[], first: FirstFrame['files'] | undefined): string[] {
  if (!first) return linesOf(hints);
  const later = linesOf(hints.filter(({ address }) => !first.has(address)));
  return [
    ...linesOf(hints.filter(({ address }) => first.has(address))),
    `<template>${later.join('')}</template>`,
  ];
}

/** `list` is the address of the site's list of files, if it has one. */
export async function sitePage(contents: Contents, survey: Survey, list?: string): Promise<string> {
  const { project, files, runtime, isScripted } = contents;
  const needs = survey.ask(Tool.FirstFrame, []);
  const frame = await firstFrameOf(contents, needs);
  const { hints, definitions } = hintsFor(contents, survey.module, needs, frame?.files);
  const head = [
    ...previews(contents),
    ...(frame?.hasLine ? [hint(`${runtime.folder}butai-opening.js`, Media.Script)] : []),
    ...staged(hints, frame?.isSetting ? undefined : frame?.files),
  ];
  const main = [
    `data-project="${files.folder}project.json"`,
    ...(list ? [`data-offline="${list}"`] : []),
    ...(isScripted ? ['data-scripted'] : []),
  ];
  const body = [
    `<main ${main.join(' ')}></main>`,
    ...(frame ? [frame.markup] : []),
    ...definitions,
  ];
  const page = pageFor(project, head)
    .replace(project.icon ? / *<link rel="icon" href="data:,".*\n/ : /^/, '')
    .replace(/ *<link rel="modulepreload".*\/butai\.js.*\n/, '')
    .replace(`${RUNTIME}/shell.js`, `${runtime.folder}site.js`)
    .replace(/<main .*<\/main>/, () => body.join('\n    '));
  return page.replace('<title>', `${buildMark(digestOfText(page))}\n    <title>`);
}
