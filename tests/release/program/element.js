// <butai-stage>, and the parts of the interface that a theme and the page can style.
import { ButaiStage } from '../../../dist/butai-element.js';
import { ButaiError } from '../../../dist/butai.js';
import { deep, until } from '../reader.js';
import { FILES, host, note } from './kit.js';

const PARTS = 'box speaker text options option ask bar menu tag-whisper'.split(' ');
const EVENTS = 'ready progress switch line reveal options clear ask variable locale end'.split(' ');

const style = (part) => getComputedStyle(deep(`[part~=${part}]`)[0]);
const once = (stage, name) =>
  new Promise((resolve) => stage.addEventListener(name, resolve, { once: true }));

export async function element() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    PARTS.map((part) => `butai-stage ::part(${part}) { column-gap: 9px }`).join(''),
  );
  document.adoptedStyleSheets = [sheet];
  const styled = (...parts) => {
    for (const part of parts)
      note(`the part ${part}`, [style(part).outlineOffset, style(part).columnGap]);
  };

  const stage = document.createElement('butai-stage');
  const fallback = stage.appendChild(document.createElement('p'));
  const heard = {};
  for (const name of EVENTS) stage.addEventListener(name, (event) => (heard[name] ??= event));
  stage.src = `${FILES}project.json`;
  host.append(stage);
  note('at first', [
    stage instanceof ButaiStage,
    stage.manager,
    stage.getAttribute('src') === stage.src,
    fallback.checkVisibility(),
  ]);
  const { detail: manager } = await once(stage, 'ready');
  note('ready', [stage.manager === manager, manager.current]);
  await until(() => heard.reveal);
  const { width, height } = stage.getBoundingClientRect();
  note('playing', [width, height, fallback.checkVisibility()]);
  styled('box', 'speaker', 'text', 'bar', 'tag-whisper');
  note('the theme', [
    style('text').fontFamily.split(',')[0],
    style('text').color,
    style('box').backgroundColor,
    style('speaker').color,
  ]);
  const painted = (element) =>
    ['color', 'backgroundColor', 'borderTopColor', 'outlineColor'].map(
      (key) => getComputedStyle(element)[key],
    );
  note('the accent', deep('[part]').flatMap(painted).includes('rgb(7, 8, 9)'));

  document.body.append(stage);
  manager.dialogue.locale = 'fr';
  await until(() => heard.locale);
  note('moved', stage.manager === manager);
  manager.dialogue.advance();
  await until(() => heard.options);
  styled('options', 'option');
  manager.dialogue.choose(0);
  await until(() => heard.ask);
  styled('ask');
  heard.ask.detail.answer('8');
  await until(() => manager.dialogue.line);
  manager.dialogue.advance();
  await until(() => heard.end);
  await manager.openMenu('history');
  styled('menu');
  note(
    'events',
    EVENTS.filter((name) => heard[name]?.bubbles === false),
  );
  note('details', [
    heard.switch.detail.to,
    heard.line.detail.text,
    heard.options.detail.length,
    heard.locale.detail,
  ]);

  for (const name of ['warning', 'error']) {
    stage.addEventListener(name, (event) => event.preventDefault());
    const relayed = once(stage, name);
    manager.emit(name, new ButaiError('state', name));
    note(`a relayed ${name}`, [(await relayed).detail.message, (await relayed).defaultPrevented]);
  }
  stage.setAttribute('src', `${FILES}../../album/project.json`);
  note('another src', [(await once(stage, 'switch')).detail.to, stage.manager === manager]);
  stage.src = `${FILES}none.json`;
  note('a missing project', (await once(stage, 'error')).detail.code);
  stage.src = `${FILES}../../album/project.json`;
  await once(stage, 'switch');
  stage.remove();
  note('removed', await until(() => stage.manager === null));
}
