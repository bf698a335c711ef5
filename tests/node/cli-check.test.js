import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { installPackages } from '../../scripts/packages.js';
import { butai, contents, folder, node, ourProjects, project, story } from '../support/cli.js';
import { root } from '../support/server.js';

/** Asserts that `butai check` prints these lines and no others, each beginning as given.
 * `where` is a folder, or a list of it and options. */
async function finds(where, ...expected) {
  const [dir, ...options] = [where].flat();
  const { stdout, status } = await butai(dir, 'check', ...options);
  const lines = stdout.split('\n').slice(0, -1);
  assert.deepEqual(
    lines.map((line, i) => (line.startsWith(expected[i]) ? expected[i] : line)),
    expected,
  );
  assert.equal(status, expected.some((line) => line.includes(' error: ')) ? 1 : 0);
}

/** A scene file with each object on a line of its own, from line 2. */
const scene = (...objects) =>
  `{ "objects": [\n${objects.map((object) => JSON.stringify(object)).join(',\n')}\n] }`;

// The C example is checked by tests/package, which first builds its module.
for (const dir of ourProjects().filter((dir) => !dir.startsWith('examples/c-component')))
  test(`${dir} has nothing to mend`, () => {
    installPackages(dir);
    return finds(path.join(root, dir));
  });

test('a missing file is named where it is used, with the likely mend', () =>
  finds(
    project({
      'scenes/a.json': `{
"style": "a.css", "script": "a.js",
"fonts": [{ "family": "F", "src": "f.woff2" }],
"assets": ["images/frost.png", ["a.ogg", "a.mp3"], "https://example.com/far.png"],
"objects": [{ "prefab": "crate" }, { "type": "audio", "src": "../a.ogg" }] }`,
      'images/forest.png': 'media',
      'a.ogg': 'media',
      'a.css':
        '/* url(gone.png) */ a { background: url( "images/forest.png?2" ), url(no%20such.png) }',
      'a.js':
        "// import './old.js'\nimport { a } from './lib/a.js'; const quote = /'/; import('./late.js');",
      'lib/a.js': "export * from '../b.js';",
    }),
    "a.css:1:71: error: no file 'no such.png'",
    "a.js:2:60: error: no script 'late.js'",
    "lib/a.js:1:16: error: no script 'b.js'",
    "scenes/a.json:3:28: error: no font 'f.woff2'",
    "scenes/a.json:4:12: error: no image 'images/frost.png'; did you mean 'images/forest.png'?",
    "scenes/a.json:4:42: error: no sound 'a.mp3'",
    "scenes/a.json:5:15: error: no prefab 'prefabs/crate.json'",
    "scenes/a.json:5:55: error: '../a.ogg' is outside the project's folder",
  ));

test('wrong letter case is an error, and backslashes are not', () =>
  finds(
    project(
      {
        'scenes/a.json': '{ "assets": [\n"Images/sky.PNG",\n"images\\\\sky.png"] }',
        'images/sky.png': 'media',
      },
      { end: 'A' },
    ),
    "project.json:3:3: error: no scene 'A'; mind the letter case, and write 'a'",
    "scenes/a.json:2:1: error: 'Images/sky.PNG' is in the wrong letter case, which most servers mind; write 'images/sky.png'",
  ));

test('every unknown key and bad value of a file is found in one run', () =>
  finds(
    project({
      'scenes/a.json': scene({ opactiy: 1 }, { x: '3' }, { type: 'scene', scnee: 'a' }),
      'scenes/b.json': scene({ type: 'imgae' }, { components: ['Spin'] }, { prefab: 'p', zoom: 2 }),
      'scenes/c.json': '{ "objects": [], }',
      'scenes/d.json': { transition: 'disolve' },
      'prefabs/p.json': { type: 'text' },
    }),
    "scenes/a.json:2:2: error: objects[0].opactiy: unknown key 'opactiy'; did you mean 'opacity'?",
    'scenes/a.json:3:2: error: objects[1].x: is a number in quotes',
    "scenes/a.json:4:17: error: objects[2].scnee: unknown key 'scnee'; did you mean 'scene'?",
    "scenes/b.json:2:2: error: unknown type 'imgae'; did you mean 'image'?",
    "scenes/b.json:3:16: error: unknown component 'Spin'",
    "scenes/b.json:4:1: error: zoom: unknown key 'zoom'",
    'scenes/c.json:1:16: error: a comma after the last item',
    "scenes/d.json:2:3: error: transition: unknown 'disolve'; did you mean 'dissolve'?",
  ));

test('unknown scenes, nodes, actions and objects are found in buttons, lines and commands', () =>
  finds(
    story(
      node(
        'Start',
        'Off we go. [SwitchScene(lkae)]',
        '<<Shwo mira>>',
        '[Show(mira, sad)][Wait(2)]',
        '<<wait 2>>',
        '[Hide(mria)][Play(music, a.ogg)][Background(#123)]',
      ),
      {
        'scenes/lake.json': scene({ type: 'button', text: 'Go', action: '[Jump(Strat)]' }),
        'scenes/b.json': { dialogue: 'Nowhere' },
      },
      { characters: { mira: { image: 'mira {}.png' } } },
    ),
    "main.yarn:3:25: error: no scene 'lkae'; did you mean 'lake'?",
    "main.yarn:4:3: error: unknown action 'Shwo'; did you mean 'Show'?",
    "main.yarn:5:13: error: no image 'mira sad.png'",
    'main.yarn:5:24: error: Wait: ',
    "main.yarn:7:7: error: no scene has an object 'mria'; did you mean 'mira'?",
    "main.yarn:7:26: error: no sound 'a.ogg'",
    "scenes/b.json:2:3: error: no node 'Nowhere'",
    "scenes/lake.json:2:30: error: no node 'Strat'; did you mean 'Start'?",
  ));

test("the compiler's errors come with their places, and bring no false ones", () =>
  finds(
    story(node('Start', '<<jump Edn>>', '{luck()}') + node('End', 'Bye.')),
    "main.yarn:3:8: error: no node 'Edn'; did you mean 'End'?",
    "main.yarn:4:2: error: no function 'luck'",
  ));

test("what the author's scripts define is not an error", () =>
  finds(
    story(
      node(
        'Start',
        '<<declare $where = "a">>',
        '<<flash red>>',
        '<<Give-Item key>>',
        '[Shake(very, hard, indeed)][Unlock]',
        'It is {time_of_day()}, {luck()}. [SwitchScene({$where})][SwitchScene(made)][Hide(ghost)]',
      ) + node('Secret', 'Found.'),
      {
        'scenes/b.json': { transition: 'iris', objects: [{ type: 'Coin', components: ['Spin'] }] },
        'game.js': `import { more } from './more.js';
          export default (manager) => {
            manager.defineAction('Flash', () => manager.dialogue.start('Secret'));
            manager.defineAction("shake", () => manager.current.addObject({ id: 'ghost' }));
            for (const [name, action] of Object.entries(more)) manager.defineAction(name, action);
            manager.defineFunction(\`time_of_day\`, () => 'dusk');
            for (const call of [function luck() {}]) manager.defineFunction(call.name, call);
            manager.defineScene('made', {});
            manager.defineTransition('iris', {});
          };`,
        'more.js':
          "export const more = { 'Give-Item'() {}, unlock() {} }; class Coin {} class Spin {}",
      },
      { script: 'game.js' },
    ),
  ));

test('an action that a script may define under a computed name is only a warning', () =>
  finds(
    story(node('Start', '[GiveKey]'), { 'a.js': "manager.defineAction('Give' + item, give);" }),
    "main.yarn:3:2: warning: unknown action 'GiveKey'",
  ));

test('--sources counts what the page around a story defines', async () => {
  const dir = story(node('Start', '[Flash]'));
  const page = folder({ 'App.tsx': "manager.defineAction('Flash', flash);" });
  await finds(dir, "main.yarn:3:2: error: unknown action 'Flash'");
  await finds([dir, '--sources', page]);
});

test('a table in the language of the story needs only the words that the menu lacks', async () => {
  const written = (locale) =>
    story(
      node('Start', 'Bonjour'),
      { 'a.csv': 'id,text' },
      { locale, locales: { [locale]: 'a.csv' } },
    );
  await finds(written('br'), "a.csv:1:1: warning: no 'br' translation of ");
  await finds(written('fr'));
});

test('a cycle of scenes or of prefabs is shown at its links', () =>
  finds(
    project({
      'scenes/a.json': scene({ type: 'scene', scene: 'b' }),
      'scenes/b.json': scene({}, { type: 'scene', scene: 'a' }),
      'prefabs/p.json': '{ "children": [{ "prefab": "p" }] }',
    }),
    'prefabs/p.json:1:18: error: a prefab holds itself (prefabs/p.json -> prefabs/p.json)',
    'scenes/a.json:2:17: error: a scene holds itself (scenes/b.json -> scenes/a.json -> scenes/b.json)',
    'scenes/b.json:3:17: error: a scene holds itself (scenes/a.json -> scenes/b.json -> scenes/a.json)',
  ));

test('nodes that only lead to each other are unreachable, unless a jump is computed', async () => {
  const rest = node('Near', 'Hi.') + node('Far', '<<jump Away>>') + node('Away', '<<detour Far>>');
  await finds(
    story(node('Start', '-> On', '  [Jump(Near)]') + rest),
    "main.yarn:10:1: warning: nothing leads to the node 'Far'",
    "main.yarn:14:1: warning: nothing leads to the node 'Away'",
  );
  await finds(story(node('Start', '<<jump {"F" + "ar"}>>') + rest));
  await finds(story(node('Start', '{$gold}') + node('Variables', '<<declare $gold = 0>>')));
});

test('a scene whose dialogue leads straight back to it is an endless loop', async () => {
  const looping = (body, rest = '') =>
    project(
      {
        'scenes/a.json': { dialogue: 'Start' },
        'scenes/b.json': { dialogue: 'Other' },
        'main.yarn': node('Start', ...body) + node('Other', rest || 'Hi.'),
      },
      { story: ['main.yarn'] },
    );
  const loop = (line, name) => `main.yarn:${line}:1: error: the 'dialogue' of the scene '${name}'`;
  await finds(looping(['<<SwitchScene a>>']), loop(3, 'a'));
  await finds(looping(['<<set $n = 1>>', '<<Shake>>', '[NewGame(a)]']), loop(5, 'a'));
  await finds(looping(['<<jump Other>>'], '<<SwitchScene a>>'), loop(7, 'a'));
  await finds(looping(['<<SwitchScene b>>'], '<<SwitchScene a>>'), loop(3, 'b'), loop(7, 'a'));
  await finds(looping(['<<SwitchScene b>>']));
  await finds(looping(['Again? [SwitchScene(a)]']));
  for (const pause of [
    'Hello.',
    '<<wait 5>>',
    '<<stop>>',
    '<<declare $name = "">>\n<<Ask $name>>',
    '<<if visited("Other")>>\n<<stop>>\n<<endif>>',
  ])
    await finds(looping([pause, '<<SwitchScene a>>']));
});

test('a picture needs an alt, which may be empty', () =>
  finds(
    project({
      'a.png': 'media',
      'scenes/a.json': scene(
        { type: 'image', src: 'a.png' },
        { type: 'image', src: 'a.png', alt: '' },
        { type: 'button', src: 'a.png' },
        { type: 'button', src: 'a.png', text: 'Go' },
      ),
    }),
    "scenes/a.json:2:1: warning: this image has no 'alt'",
    "scenes/a.json:4:1: warning: this button has no 'alt'",
  ));

test('missing, stale and damaged translations are warnings', () =>
  finds(
    story(
      node('Start', 'One #line:a', 'Two #line:b', '{1 + 2} [Shake] #line:c', 'Four #line:d'),
      {
        'fr.csv': 'id,source,text\nline:b,Too,Aussi\nline:c,,Trois [Secoue]\nline:d,Four,Quatre\n',
      },
      { locales: { fr: 'fr.csv' } },
    ),
    'fr.csv:2:1: warning: the translation of line:b is stale',
    "fr.csv:3:1: warning: this translation lacks the source's {0}",
    "fr.csv:3:1: warning: this translation's [actions] differ",
    "main.yarn:3:1: warning: no 'fr' translation of 'One'; run: butai strings fr",
  ));

test('a translation must place its pauses, and a name that is only a value needs none', () =>
  finds(
    story(
      node('Start', '<<declare $name = "">>', 'Me: One[Pause] two #line:a'),
      { 'fr.csv': 'id,text\nline:a,Un deux\n' },
      { locales: { fr: 'fr.csv' }, characters: { me: { name: '{$name}' } } },
    ),
    "fr.csv:2:1: warning: this translation lacks the source's [Pause]",
  ));

test('a file from Notepad has its faults at the same places', async () => {
  const text = '\ufeff{\r\n\t"objects": [\r\n\t\t{ "id": "é森", "z": "1" }] }';
  for (const encoding of ['utf8', 'utf16le'])
    await finds(
      project({ 'scenes/a.json': Buffer.from(text, encoding) }),
      'scenes/a.json:3:17: error: ',
    );
});

test('--json prints the findings and nothing else', async () => {
  const { stdout, status } = await butai(
    project({}, { start: 'zzz' }),
    'check',
    '--json',
    '--graph',
  );
  const message = "no scene 'zzz'; add scenes/zzz.json";
  assert.deepEqual(JSON.parse(stdout), [
    { file: 'project.json', line: 2, column: 3, severity: 'error', message },
  ]);
  assert.equal(status, 1);
});

test('--graph draws each scene, node and choice, with its words as text', async () => {
  const dir = story(
    node(
      'Start',
      '-> Salt & \\<b\\>',
      '  <<if true>>',
      '    <<jump End>>',
      '  <<endif>>',
      '<<SwitchScene b>>',
    ) +
      node('End', 'Bye.') +
      node('Lost', 'Hello?'),
    {
      'scenes/b.json': scene({ prefab: 'again' }),
      'prefabs/again.json': { type: 'button', text: 'Again', action: '[NewGame(a)]' },
    },
  );
  await butai(dir, 'check', '--graph');
  const svg = String(contents(dir)['story-graph.svg']);
  const texts = (kind) =>
    [...svg.matchAll(new RegExp(`class="${kind}"[^>]*>([^<]*)`, 'g'))].map(([, text]) => text);
  assert.deepEqual(texts('name'), ['a', 'b', 'Start', 'End', 'Lost']);
  assert.deepEqual(texts('label'), ['Again', 'Salt &#38; &#60;b&#62;']);
  assert.deepEqual(texts('note'), ['first scene', 'scene', '0 lines', '1 line', 'unreachable']);
  assert.equal(svg.match(/class="edge /g).length, 4);
});

test('a wrong markup value is named with its mend', () =>
  finds(
    story(
      node(
        'Start',
        '[size=big]a[/size] [speed=0]b[/speed]',
        '[color=nope]a[/color] [color=godl]b[/color]',
        '[link="javascript:go()"]a[/link]',
        '[link=https://a.example/]a[/link]',
        '[icon=keys.png/][icon=key/][ruby]a[/ruby] [icon=key.png]b',
        'a[br]b [wave]c',
        '[size={2}][color=RebeccaPurple][color=#fc98][color="hsl(0 0% 0%)"]a[/][br/]',
        '[link="HTTP://a.example/{1}"][icon=key.png/][icon={"a"}.png/][ruby=b]a[/]',
        '-> [link="https://a.example"]a[/link]',
      ),
      { 'key.png': 'media' },
    ),
    'main.yarn:3:1: warning: [size] takes a number from 0.25 to 4, as in [size=1.5]',
    'main.yarn:3:20: warning: [speed] takes a number above 0',
    'main.yarn:4:1: warning: [color] takes a colour of CSS; write one like',
    "main.yarn:4:23: warning: [color] takes a colour of CSS; did you mean 'gold'?",
    'main.yarn:5:1: warning: [link] must lead to an address that begins with https://',
    'main.yarn:6:1: warning: [link] has no words, as a final / closes it; put the address in',
    "main.yarn:7:7: error: no icon 'keys.png'; did you mean 'key.png'?",
    'main.yarn:7:17: warning: [icon] takes the path of a picture',
    'main.yarn:7:28: warning: [ruby] takes a reading',
    'main.yarn:7:43: warning: [icon] stands alone; end it with /]',
    'main.yarn:8:2: error: [br] is never closed, so it is taken for an action; write [br/]',
    'main.yarn:8:8: error: [wave] is never closed, so it is taken for an action; add [/wave]',
    'main.yarn:11:4: warning: [link] is only text in an option',
  ));

test('a wrong markup value in a translation is named at its row', () =>
  finds(
    story(
      node('Start', 'a #line:a'),
      { 'fr.csv': 'id,text\nline:a,[size=9]a[/size][icon=clef.png/]' },
      { locales: { fr: 'fr.csv' } },
    ),
    'fr.csv:2:1: warning: [size] takes a number',
    "fr.csv:2:1: error: no icon 'clef.png'",
  ));
