// dev.js, which `butai dev` runs ahead of the shell. No player is ever sent it.
import { SceneManager } from '../index.js';
import { Banner } from './banner.js';
import css from './dev.css';
import { make, sheetOf } from './dom.js';
import { useKeptFiles } from './files.js';
import { lendKeyboard } from './keyboard.js';
import { recall, remember } from './memory.js';
import { Overlay } from './overlay.js';
import pageCss from './page.css';
import { Panel } from './panel.js';
import { keepPlace, keptPlace } from './place.js';
import { keyOf, locate, type Problem, problemOf } from './problem.js';
import type { Recorder } from './recorder.js';
import { isOnItsWay, open, startOver } from './resume.js';
import type { Status } from './status.js';

const MOST_MET = 100;

const revision = document.querySelector<HTMLMetaElement>('meta[name=butai-revision]')?.content;
const overlay = new Overlay();
const panel = new Panel(startOver);
const banner = new Banner();
const serverBanner = new Banner();
let game: [SceneManager, Recorder] | undefined;
let reloading = false;
/** The errors that the server found in the files as this page loaded them. */
let tellErrors: (errors: Problem[]) => void;
const knownErrors = new Promise<Problem[]>((resolve) => (tellErrors = resolve));

async function reload(): Promise<void> {
  if (reloading) return;
  reloading = true;
  // If the story has no place now, because it failed to resume, the earlier one stands.
  if (game && !isOnItsWay()) await keepPlace(...game);
  location.reload();
}

/** An edit that brings an error is not loaded, so the story stays where it is until it is mended. */
function follow(status: Status): void {
  const errors = status.findings.filter(({ severity }) => severity === 'error');
  const accepted = recall<string[]>('accepted') ?? [];
  const edited = status.revision !== revision;
  const accept = () => {
    remember('accepted', errors.map(keyOf));
    if (edited) void reload();
  };
  if (status.isChecked) tellErrors(errors);
  panel.found = status.findings;
  panel.variables = status.variables ?? panel.variables;
  if (errors.every((error) => accepted.includes(keyOf(error)))) accept();
  else void overlay.show(errors, status.variables ? accept : undefined);
}

function note(problem: Problem): boolean {
  const fresh =
    panel.met.length < MOST_MET && !panel.met.some((it) => keyOf(it) === keyOf(problem));
  if (fresh) panel.met.push(problem);
  return fresh;
}

async function fail(thrown: unknown, place?: string): Promise<void> {
  const problem = await locate(problemOf(thrown, place), thrown);
  // The server's account of the same fault has the line that names the file.
  const known = (await knownErrors).filter(({ message }) => message.includes(`'${problem.file}'`));
  if (note(problem) && !reloading && overlay.element.hidden)
    await overlay.show(known.length ? known : [problem]);
}

function failAndThrow(error: unknown): never {
  void fail(error);
  throw error;
}

const create = SceneManager.create;
SceneManager.create = async (element, options) => {
  SceneManager.create = create; // only the shell's manager is followed
  const made = await create(element, { ...options, prepare: useKeptFiles }).catch(failAndThrow);
  const start = made.start.bind(made);
  const isBroken = async () => (await knownErrors).length > 0;
  const [recorder, begin] = open({ manager: made, start, banner, isBroken });
  game = [made, recorder];
  made.start = () => {
    made.start = start;
    return begin().catch(failAndThrow);
  };
  made.on('error', (error) => fail(error));
  made.on('warning', (warning) => {
    console.warn(warning);
    // That the line being read has changed is no news to the author who changed it.
    if (!keptPlace()) note(problemOf(warning));
  });
  panel.follow(made, recorder);
  return made;
};

const host = make('div', { id: 'butai-dev' });
const shadow = host.attachShadow({ mode: 'open' });
shadow.adoptedStyleSheets = [sheetOf(css)];
shadow.append(
  make('div', 'banners', serverBanner.element, banner.element),
  overlay.element,
  ...panel.elements,
);
lendKeyboard(shadow);
document.adoptedStyleSheets.push(sheetOf(pageCss));
document.body.append(host);

addEventListener('error', ({ error, message, filename, lineno, colno }) => {
  void fail(error ?? message, `${filename}:${lineno}:${colno}`);
});
addEventListener('unhandledrejection', ({ reason }) => void fail(reason));

// A browser keeps six connections to a server, so a tab that is not being looked at gives up its own.
let events: EventSource | undefined;
function connect(): void {
  events?.close();
  if (events && document.hidden) return;
  events = new EventSource('butai/events');
  events.onmessage = ({ data }) => follow(JSON.parse(data as string) as Status);
  // It tries again twice a second, and each failure is told.
  let isLost = false;
  events.onopen = () => {
    isLost = false;
    serverBanner.hide();
  };
  events.onerror = () => {
    if (!isLost && !reloading)
      serverBanner.show("'butai dev' has stopped, so edits are not followed. Run it again.");
    isLost = true;
  };
}
document.addEventListener('visibilitychange', connect);
connect();
