// What `butai check` says of stage direction.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { butai, node, project } from '../support/cli.js';

const ai = {
  looks: { face: ['calm', 'smile'], hat: ['', 'cap'] },
  image: ['ai {face}.png', '{hat}.png'],
};

async function check(lines, keys = {}, files = ['ai calm.png', 'ai smile.png', 'cap.png']) {
  const dir = project(
    {
      'scenes/a.json': { dialogue: 'Start', places: { well: [1, 2] } },
      'a.yarn': node('Start', lines.join('\n')),
      ...Object.fromEntries(files.map((name) => [name, 'x'])),
    },
    { story: ['a.yarn'], characters: { ai }, ...keys },
  );
  return (await butai(dir, 'check')).stdout.split('\n').slice(0, -1);
}

test('places, looks and backdrops that exist pass', async () => {
  const lines = ['<<Cut hill>>', '<<Show AI smile cap at=well from=offleft>>', 'Ai: Hi. #-cap'];
  const files = ['ai calm.png', 'ai smile.png', 'cap.png', 'bg hill.png'];
  assert.deepEqual(await check(lines, { backgrounds: 'bg {}.png' }, files), []);
});

test('a wrong place, look or easing is named with the likely word', async () => {
  const found = await check([
    '<<Show ai at=lfet>>',
    '<<Show ai smiel>>',
    '<<Move ai wel>>',
    '<<Tween ai x=1 easing=easeOutBak>>',
    'Ai: Hi. #smiel',
  ]);
  const wanted = [
    /^a.yarn:3:\d+: error: no place 'lfet'; did you mean 'left'\?/,
    /^a.yarn:4:\d+: error: .*'smiel'; did you mean 'smile'\?/,
    /^a.yarn:5:\d+: error: no place 'wel'; did you mean 'well'\?/,
    /^a.yarn:6:\d+: error: .*'easeOutBak'; did you mean 'easeOutBack'\?/,
    /^a.yarn:7:\d+: warning: 'ai' has no look 'smiel'; did you mean 'smile'\?/,
  ];
  wanted.forEach((pattern, i) => assert.match(found[i], pattern));
});

test('a word that two groups share is an error', async () => {
  const looks = { face: ['calm'], hat: ['', 'calm'] };
  const [found] = await check(['Hi.'], { characters: { ai: { ...ai, looks } } });
  assert.match(found, /^project.json:\d+:\d+: error: 'calm' is a word of both 'face' and 'hat'/);
});

test('a missing layer is an error only if the story uses its look', async () => {
  assert.deepEqual(await check(['<<Show ai>>', 'Hi.'], {}, ['ai calm.png']), []);
  for (const use of ['<<Show ai cap>>', 'Ai: Hi. #cap']) {
    const [found] = await check(['<<Show ai>>', use], {}, ['ai calm.png']);
    assert.match(found, /^a.yarn:4:\d+: error: no image 'cap.png'/);
  }
});

test('a transition must be built in or defined, and its mask be there', async () => {
  const lines = ['iris', 'flash', 'navy', 'mask:cap.png', 'irys', 'mask:clock.png'];
  const found = await check(lines.map((name) => `<<Cut red with=${name}>>`));
  assert.match(found[0], /^a.yarn:7:\d+: error: .*unknown 'irys'; did you mean 'iris'\?/);
  assert.match(found[1], /^a.yarn:8:\d+: error: no mask 'clock.png'/);
});

test('a key or a file of the wrong kind is a warning with the mend', async () => {
  const lines = [
    '<<Tween camera scale=2>>',
    '[Show(ai)][Tween(ai, zoom=2)]',
    '<<Tween camera zoom=2>>',
  ];
  const found = await check([...lines, '<<Video cap.png captions=a.srt>>'], {}, [
    'ai calm.png',
    'cap.png',
    'a.srt',
  ]);
  assert.deepEqual(
    found.slice(0, 4).map((line) => line.replace(/:\d+: warning:/, '')),
    [
      "a.yarn:3 'camera' has no 'scale'; write zoom",
      "a.yarn:4 'ai' has no 'zoom'; write scale",
      "a.yarn:6 'cap.png' is not named as a video; give a .webm or .mp4 file",
      "a.yarn:6 'a.srt' is not named as WebVTT; convert it to a .vtt file",
    ],
  );
});

test("a portrait's missing pictures are found, with looks and without", async () => {
  const characters = {
    ai: { ...ai, side: 'side {face}.png' },
    me: { side: 'me {}.png' },
    kon: { looks: ai.looks, side: ['ai {face}.png', '{hat}.png'] },
  };
  const lines = ['Ai: Hi.', '<<Show me grin>>', '<<Show kon smile>>', 'Kon: Hi. #cap'];
  const found = await check(lines, { characters });
  assert.equal(found.length, 2, found.join('\n'));
  assert.match(found[0], /^a.yarn:3:\d+: error: no image 'side calm.png'/);
  assert.match(found[1], /^a.yarn:4:\d+: error: no image 'me grin.png'/);
});

test("what a character's name cannot hold is a finding", async () => {
  const names = ['{$nmae}', '{$loud}', '{1 + 1}', 'Dr { $name }'];
  const characters = Object.fromEntries(names.map((name, i) => [`c${i}`, { name }]));
  const lines = ['<<declare $name = "Aki">>', '<<declare $loud = $name + "!">>', 'c3: {$loud}'];
  const found = await check(lines, { characters });
  assert.equal(found.length, 3, found.join('\n'));
  assert.match(found[0], /^project.json:\d+:\d+: error: .*\$nmae.*did you mean '?\$name/);
  assert.match(found[1], /error: a name cannot hold the smart variable \$loud/);
  assert.match(found[2], /warning: these braces are shown as they are/);
});
