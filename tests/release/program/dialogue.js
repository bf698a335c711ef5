// Story, the dialogue, actions, saves and preferences.
import { Story } from '../../../dist/butai.js';
import { deep, pick, until } from '../reader.js';
import {
  create,
  fault,
  frames,
  lineOf,
  next,
  node,
  note,
  rejection,
  reported,
  thrown,
} from './kit.js';

const WASM = new URL('../../../dist/butai.wasm', import.meta.url);
const STORY_WASM = new URL('../../../dist/butai-story.wasm', import.meta.url);
const compiled = (url) => WebAssembly.compileStreaming(fetch(url));
const PREFERENCES = 'textSpeed autoDelay skipUnseen locale';

const told = (...nodes) => ({ story: { 'main.yarn': nodes.join('') } });

export async function story() {
  const text = node(
    'Start',
    '<<declare $gold = 0>>',
    'Ada: {greet($name)}, [wave size=2]you[/wave][Nod(1, "a, b")] have [plural value={$gold} one="% coin" other="% coins"/]. #warm',
    '-> Buy <<if $gold > 5>> #line:buy',
    '-> Roll',
    '    <<roll {dice(1000)} twice>>',
    '=> First',
    '=> Second <<if $gold == 0>>',
  );
  const options = { functions: { greet: (name) => `Hi ${name}` }, variables: { $name: 'Bo' } };
  const files = { 'main.yarn': text, 'more.yarn': new TextEncoder().encode(node('Café', 'Été')) };
  for (const saliency of [
    'first',
    'best',
    'bestLeastRecentlyViewed',
    'randomBestLeastRecentlyViewed',
  ]) {
    const story = await Story.compile(files, { ...options, locale: 'fr', seed: 5, saliency });
    story.start();
    const [line, choice] = [story.next(), story.next()];
    const refused = thrown(() => story.choose(0));
    story.choose(1);
    const rest = [story.next(), story.next(), story.next()].map((step) => pick(step, 'type text'));
    note(saliency, rest[1]);
    if (saliency !== 'first') continue;
    note('steps', [
      line.type,
      lineOf(line),
      choice.type,
      choice.options.map(lineOf),
      refused,
      rest,
    ]);
    story.variables.set('$gold', 3);
    story.start('Café');
    note('variables', [
      story.variables.get('$gold'),
      story.variables.get('$none'),
      story.next().text,
    ]);
    note(
      'a wrong type',
      thrown(() => story.variables.set('$gold', 'much')),
    );
  }
  const utf16 = Uint16Array.from(`\ufeff${node('Start', '灯り')}`, (unit) => unit.charCodeAt(0));
  const windows1252 = Uint8Array.from(node('Start', 'Caf\xe9 \x80'), (unit) => unit.charCodeAt(0));
  for (const [label, source] of Object.entries({
    'UTF-16': utf16.buffer,
    'Windows-1252': windows1252,
  })) {
    const story = await Story.compile({ 'a.yarn': source });
    story.start('Start');
    note(label, story.next().text);
  }
  const error = await Story.compile({ 'a.yarn': node('Start', '<<jump Nowhere>>') }).catch(
    (error) => error,
  );
  note('a failed compile', [
    fault(error),
    error.diagnostics.map((each) => [pick(each, 'file line column'), typeof each.message]),
  ]);
}

/** Plays, saves and loads with each of these options, with a story and without. */
async function playWith(cases) {
  for (const [label, options] of Object.entries(cases))
    for (const project of [told(node('Start', 'Hello.')), {}]) {
      const manager = await create(project, options);
      await manager.start();
      if (project.story) await manager.dialogue.start();
      await manager.saveGame('1');
      await manager.loadGame('1');
      note(`${label}, ${project.story ? 'a story' : 'no story'}`, [
        manager.current.name,
        manager.dialogue.line?.text,
      ]);
      manager.destroy();
    }
}

/** While this part runs, the modules are only at the addresses that it gives. */
export async function movedModules() {
  const [wasm, storyWasm] = [WASM, STORY_WASM].map((url) => new URL('?moved', url));
  const modules = { wasm: await compiled(wasm), storyWasm: await compiled(storyWasm) };
  await playWith({
    strings: { wasm: wasm.href, storyWasm: storyWasm.href },
    URLs: { wasm, storyWasm },
    modules,
  });
  for (const [label, given] of Object.entries({ URL: storyWasm, module: modules.storyWasm })) {
    const story = await Story.compile({ 'a.yarn': node('Start', 'Hello.') }, { wasm: given });
    story.start();
    note(`a Story with a ${label}`, story.next().text);
  }
}

export async function oneModule() {
  await playWith({
    wasm: { wasm: await compiled(WASM) },
    storyWasm: { storyWasm: await compiled(STORY_WASM) },
  });
}

export async function dialogue() {
  const project = told(
    node(
      'Start',
      '<<declare $gold = 1>>',
      'Ada: One, {$name}. #line:closer #warm',
      'Two, {twice(2)} and {seen("x")}, {dice(1000)}.',
      '-> Pay',
      '    <<set $gold = 0>>',
      '-> Steal <<if false>>',
      '=> Three.',
      '=> Never. <<if true>>',
      '<<Ask $gold "How much?">>',
      'Four, {$gold}.',
    ),
  );
  const manager = await create(
    { ...project, locales: { fr: 'fr.csv' }, end: 'b', scenes: { a: {}, b: {} } },
    {
      ui: false,
      seed: 5,
      saliency: 'first',
      variables: { $name: 'Bo' },
      functions: { twice: (n) => n * 2 },
    },
  );
  manager.defineFunction('seen', (what) => `my ${what}`);
  const { dialogue } = manager;
  note('before it loads', [
    dialogue.line,
    dialogue.options,
    dialogue.history,
    dialogue.variables.get('$name'),
  ]);
  const heard = [];
  manager.on('line', ({ text }) => heard.push(text));
  manager.on('options', (options) => heard.push(options.map(({ text }) => text)));
  manager.on('variable', ({ name, value }) => heard.push(`${name} = ${value}`));
  /** What a call has done by the time that it returns. */
  const atOnce = (label, call) => {
    heard.length = 0;
    const result = call();
    note(label, { line: dialogue.line?.text, heard });
    return result;
  };
  await manager.start();
  await dialogue.load();
  const revealed = next(manager, 'reveal');
  await atOnce('start', () => dialogue.start('Start'));
  note('a line', [
    lineOf(dialogue.line),
    pick(await revealed, 'length complete'),
    deep('[part~=box]').length,
  ]);
  const locale = next(manager, 'locale');
  dialogue.locale = 'fr';
  note('in French', [
    await locale,
    await until(() => dialogue.line.text === 'Viens plus près.'),
    manager.preferences.locale,
  ]);
  manager.preferences.locale = 'en';
  await until(() => dialogue.line.text === 'One, Bo.');
  atOnce('advance', () => dialogue.advance());
  note('went back', await atOnce('back', () => dialogue.back()));
  note('back from the first', await dialogue.back());
  note('went forward', await atOnce('forward', () => dialogue.forward()));
  note(
    'nothing to choose',
    thrown(() => dialogue.choose(0)),
  );
  atOnce('advance to options', () => dialogue.advance());
  note('options', dialogue.options.map(lineOf));
  note(
    'bad choices',
    [1, 2].map((index) => thrown(() => dialogue.choose(index))),
  );
  atOnce('choose', () => dialogue.choose(0));
  atOnce('set', () => dialogue.variables.set('$gold', 5));
  note(
    'bad variables',
    ['$gold', '$none'].map((name) => thrown(() => dialogue.variables.set(name, 'x'))),
  );
  const [asked, cleared] = [next(manager, 'ask'), next(manager, 'clear')];
  dialogue.advance();
  const question = await asked;
  note('asked', [pick(question, 'variable prompt value'), question.signal.aborted, await cleared]);
  const answered = next(manager, 'line');
  question.answer('12');
  note('answered', [
    (await answered).text,
    dialogue.variables.get('$gold'),
    question.signal.aborted,
  ]);
  note(
    'history',
    dialogue.history.map((entry) => pick(entry, 'speaker text choice')),
  );

  await manager.saveGame('chapter 1');
  const text = await manager.exportSave('chapter 1');
  await manager.importSave('copy', text);
  await manager.deleteSave('chapter 1');
  const [save, ...others] = await manager.listSaves();
  note('saves', [
    pick(save, 'slot scene text'),
    typeof save.time,
    save.thumbnail.slice(0, 11),
    others,
  ]);
  note('a save cut short', (await rejection(manager.importSave('bad', text.slice(0, -9)))).code);
  note('no such save', (await rejection(manager.loadGame('chapter 1'))).code);
  manager.preferences.autoDelay = 10;
  const ended = next(manager, 'end');
  dialogue.auto = true;
  note('Auto reads to the end', [
    dialogue.auto,
    await ended,
    await until(() => manager.current?.name === 'b'),
  ]);
  dialogue.auto = false;
  await manager.loadGame('copy');
  note('loaded', [manager.current.name, dialogue.line.text]);
  dialogue.reset();
  note('reset', [dialogue.line, dialogue.history, dialogue.variables.get('$gold')]);
  await dialogue.start();
  dialogue.skip = true;
  note('Skip stops at options', await until(() => dialogue.options.length));
  dialogue.skip = false;
  dialogue.reset();
  note('no such node', (await rejection(dialogue.start('None'))).code);

  note('preferences', [
    pick(manager.preferences, PREFERENCES),
    pick(manager.preferences.volume, 'music sound voice'),
  ]);
  dialogue.textSpeed = 30;
  Object.assign(manager.preferences, { autoDelay: 500, skipUnseen: true });
  manager.preferences.volume.music = 0.25;
  note(
    'a bad preference',
    thrown(() => (manager.preferences.textSpeed = 'fast')),
  );
  manager.destroy();
  const later = await create(project);
  note('stored preferences', [
    pick(later.preferences, PREFERENCES),
    later.preferences.volume.music,
    later.dialogue.textSpeed,
  ]);
}

export async function ownActions() {
  // Built in at the release, and names that may come to be.
  const NAMES = ['Mine', 'Shake', 'Show', 'Save', 'Jump', 'Cut', 'Tween', 'Set', 'Notify', 'Pause'];
  const manager = await create({
    ...told(
      node(
        'Start',
        ...NAMES.map((name) => `<<${name} a=b key="a b" id=1 duration=2s "x y">>`),
        ...NAMES.map((name) => `[${name}(a=b, key="a, b", id=1, "x, y", {1 + 1})]`),
        '<<mine>>',
        '<<Fail>>',
        '<<Linger>>',
      ),
    ),
  });
  const calls = [];
  for (const name of NAMES)
    manager.defineAction(name, async (args, { scene, skipping }) => {
      calls.push(`${name} in ${scene.name}, skipping ${skipping}: ${args.join(' | ')}`);
    });
  manager.defineAction('Fail', () => {
    throw new Error('from an action');
  });
  const lingering = new Promise((resolve) =>
    manager.defineAction('Linger', (_, { signal }) => new Promise(() => resolve(signal))),
  );
  await manager.start();
  await manager.dialogue.start();
  const signal = await lingering;
  note('calls', calls);
  note('a failure', reported.splice(0).map(fault));
  const before = signal.aborted;
  manager.dialogue.reset();
  note('its signal', [before, signal.aborted]);
}

export async function actions() {
  const COMMANDS = [
    'LoadScene level',
    'Preload hud',
    'AttachScene hud',
    'DetachScene hud',
    'AttachScene hud slot',
    'show ada needle 0.1s',
    'Show ada compass.webp',
    'Move ada 10 20 100ms',
    'Hide ada 0',
    'Background needle.webp fade 0.1s',
    'Background #102030 dissolve',
    'Play music chime.ogg|tap.ogg 0.1s',
    'Stop music 0',
    'Camera 5 6 2 0.1s',
    'Shake 100ms 5',
    'Wait 100ms',
    'wait 0.1',
    'SwitchScene b 0.1s',
    'Jump Other',
  ];
  const BUTTONS = ['Save(1)', 'Load(1)', 'Continue', 'Back', 'Skip', 'Auto', 'NewGame(c)'];
  const PAGES = ['save', 'load', 'preferences', 'history'];
  const buttons = [...BUTTONS, ...PAGES.map((page) => `Menu(${page})`)].map((id) => ({
    type: 'button',
    id,
    text: id,
    action: `[${id}]`,
  }));
  const manager = await create({
    ...told(
      node(
        'Start',
        ...COMMANDS.flatMap((command, index) => [`<<${command}>>`, `<<Look ${index}>>`]),
      ),
      node('Other', '<<declare $n = 0>>', 'One.', '<<set $n = 1>>', 'Two.', 'Three.', '-> Stay'),
    ),
    preferences: { textSpeed: 0, skipUnseen: true },
    characters: { ada: { image: '{}.webp' } },
    scenes: {
      a: { dialogue: 'Start', objects: [{ id: 'slot' }] },
      b: { objects: buttons },
      c: {},
      hud: {},
    },
  });
  const { dialogue, audio } = manager;
  let last = {};
  manager.defineAction('Look', async ([index]) => {
    await frames(8);
    const scene = manager.current;
    const look = (id) => scene.find(id) && pick(scene.find(id), 'src color enabled x y');
    const now = {
      scene: scene.name,
      level: manager.loaded.includes('level'),
      scenes: deep('[data-scene]').length,
      slot: scene.find('slot')?.nested?.name ?? null,
      ada: look('ada'),
      background: look('background'),
      music: audio.channel('music').playing,
      camera: pick(scene.camera, 'x y zoom'),
    };
    const changes = Object.entries(now).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(last[key]),
    );
    note(COMMANDS[index], Object.fromEntries(changes));
    last = now;
  });
  await manager.start();
  const reads = (text) => until(() => dialogue.line?.text === text);
  note('Jump', await reads('One.'));
  async function press(id) {
    await frames(3); // past any fade, in which the stage takes no input
    manager.current.find(id).element.click();
  }
  await press('Save(1)');
  while (!(await manager.listSaves()).length) await frames(1);
  for (const id of ['Load(1)', 'Continue', 'Back']) {
    await frames(3);
    dialogue.advance();
    const ahead = await reads('Two.');
    await press(id);
    note(id, [ahead, await reads('One.'), dialogue.variables.get('$n')]);
  }
  await press('Skip');
  note('Skip', await until(() => dialogue.options.length));
  for (const on of [true, false]) {
    await press('Auto');
    note(`Auto ${on}`, await until(() => dialogue.auto === on));
  }
  for (const page of PAGES) {
    await press(`Menu(${page})`);
    const opened = await until(() => manager.paused && deep('[part~=menu]')[0]?.checkVisibility());
    const escape = new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, composed: true });
    deep('[part~=menu]')[0].dispatchEvent(escape);
    note(`Menu(${page})`, [opened, await until(() => !manager.paused)]);
  }
  await press('NewGame(c)');
  note('NewGame', [
    await until(() => manager.current?.name === 'c'),
    dialogue.variables.get('$n'),
    dialogue.history,
  ]);
}

export async function noStory() {
  const scenes = { a: { objects: [{ type: 'text', id: 'word', text: 'Hello' }] }, b: {} };
  const plain = await create({ id: 'plain', scenes });
  await plain.start();
  note('defaults', pick(plain.preferences, PREFERENCES));
  plain.preferences.autoDelay = 300;
  plain.preferences.volume.sound = 0.5;
  await plain.saveGame('1');
  await plain.switchScene('b');
  await plain.loadGame('1');
  note('a save', [
    plain.current.name,
    (await plain.listSaves()).map((save) => pick(save, 'slot scene text')),
  ]);
  note('no dialogue', [
    (await rejection(plain.dialogue.start())).code,
    await plain.dialogue.back(),
  ]);
  await plain.openMenu('preferences');
  note('the menu', [plain.paused, deep('[part~=menu]')[0].checkVisibility()]);
  plain.destroy();
  const again = await create({ id: 'plain', scenes });
  note('stored preferences', [again.preferences.autoDelay, again.preferences.volume.sound]);
  again.destroy();

  const manager = await create(
    { id: 'worded', scenes, locales: { fr: 'fr.csv' } },
    { variables: { $coins: 3 } },
  );
  const { variables } = manager.dialogue;
  await manager.start();
  note('a given variable', variables.get('$coins'));
  await manager.dialogue.load();
  variables.set('$coins', 4);
  await manager.saveGame('1');
  variables.set('$coins', 5);
  await manager.loadGame('1');
  note('a saved variable', [variables.get('$coins'), thrown(() => variables.set('$none', 1))]);
  manager.preferences.locale = 'fr';
  const word = manager.current.find('word');
  note('translated', [await until(() => word.element.textContent === 'Bonjour'), word.text]);
  await manager.openMenu();
  note('a translated menu', deep('[part~=menu]')[0].textContent.includes('Réglages'));
}
