// `persistent`, seen() and `gallery`, as the command sees them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { butai, contents, folder, node, story } from '../support/cli.js';
import { pageOf, siteFiles } from '../support/site.js';

const yarn = (...lines) =>
  node(
    'Start',
    '<<declare $end = false>>',
    '<<declare $won = not $end>>',
    '<<Show cg cg.png>>',
    '<<Play music a.ogg>>',
    'Hello. #line:1',
    ...lines,
  );
const files = { 'cg.png': 'x', 'spare.png': 'x', 'a.ogg': 'x' };
const sound = {
  persistent: ['$end'],
  gallery: {
    pictures: ['cg.png'],
    music: [{ title: 'Rain', src: 'a.ogg' }],
    achievements: [{ title: 'The end', text: 'Reach it.', if: '$end and seen("cg.png")' }],
  },
};

async function findings(dir) {
  const { stdout, stderr } = await butai(dir, 'check');
  return (stdout + stderr).split('\n').filter((line) => /: (error|warning): /.test(line));
}

function assertFindings(found, patterns) {
  for (const pattern of patterns) assert.match(found.join('\n'), pattern);
  assert.equal(found.length, patterns.length, found.join('\n'));
}

test('check places each name that cannot be persistent', async () => {
  assertFindings(await findings(story(yarn(), files, { persistent: ['$ned', '$won', 'end'] })), [
    /project\.json:7:5: error: no variable '\$ned'.*\$end/,
    /project\.json:8:5: error: \$won is a smart variable/,
    /project\.json:9:5: error: .*write '\$end'/,
  ]);
});

test("check wants a file for a path in seen(), unless the function is the author's", async () => {
  const scene = { dialogue: 'Start', objects: [{ type: 'group', if: 'not seen("a.og")' }] };
  const all = { ...files, 'scenes/a.json': scene };
  const source = yarn('{seen("CG.png")} {seen("a" + ".ogg")} {seen("./a.ogg")}');
  assertFindings(await findings(story(source, all)), [
    /main\.yarn:8:7: error: .*cg\.png/,
    /scenes\/a\.json:6:\d+: error: .*a\.ogg/,
  ]);
  const script = "export default (manager) => manager.defineFunction('seen', () => true);";
  assertFindings(await findings(story(source, { ...all, 'm.js': script }, { script: 'm.js' })), []);
});

test("check knows the gallery's files, and types its expressions", async () => {
  const gallery = {
    pictures: ['gone.png', 'spare.png', 'a.ogg'],
    music: [{ title: '', src: ['a.ogg', 'a.mp3'] }],
    achievements: [
      { title: 'A', if: '$end + 1' },
      { title: 'A', if: '$end' },
    ],
  };
  const found = await findings(story(yarn(), files, { gallery }));
  for (const pattern of [
    /error: .*gone\.png/,
    /warning: no scene or line shows this/,
    /error: 'a\.ogg' is not a picture/,
    /error: .*a\.mp3/,
    /error: this has no title/,
    /project\.json:24:\d+: error: .*(Number|Bool)/,
    /error: another achievement has this title/,
  ])
    assert.match(found.join('\n'), pattern);
});

test('check finds a page of the gallery that the project does not have', async () => {
  const keys = { gallery: { pictures: ['cg.png'] } };
  assertFindings(await findings(story(yarn('<<Menu gallery>>', '<<Menu music>>'), files, keys)), [
    /main\.yarn:9:8: error: .*'music'/,
  ]);
});

test("a site fetches their code at once and none of the gallery's files; titles translate", async () => {
  const dir = story(yarn('<<Background spare.png>>'), files, {
    ...sound,
    id: 'a',
    gallery: { ...sound.gallery, pictures: ['spare.png'] },
  });
  const out = folder();
  const { status, stderr } = await butai(dir, 'build', '--out', out);
  assert.equal(status, 0, stderr);
  assert.doesNotMatch(stderr, /warning/);
  const site = siteFiles(out);
  assert.ok(site['butai/butai-gallery.js'] && site['spare.png']);
  assert.match(pageOf(out), /modulepreload" href="butai\/butai-story-lasting\.js/);
  assert.doesNotMatch(pageOf(out), /href="(spare\.png|butai\/butai-gallery)/);

  await butai(dir, 'strings', 'fr');
  const table = Object.entries(contents(dir)).find(([name]) => name.endsWith('fr.csv'))[1];
  for (const words of ['Rain', 'The end', 'Reach it.']) assert.ok(table.includes(`text:${words}`));
});
