// What the `butai` command makes of videos.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { butai, node, project, serve, story } from '../support/cli.js';
import { built, pageOf, siteFiles } from '../support/site.js';

const clip = { type: 'video', src: ['a.webm', 'a.mp4'], alt: 'The sea' };
const files = { 'a.webm': '0123456789', 'a.mp4': '0123456789', 'a.vtt': 'WEBVTT', 'a.png': 'x' };
const withObject = (object, more) =>
  project({ ...files, 'scenes/a.json': { objects: [object] }, ...more });
const check = async (dir) => (await butai(dir, 'check')).stdout.split('\n').slice(0, -1);

function assertFound(found, ...patterns) {
  patterns.forEach((pattern, i) => assert.match(found[i], pattern));
}

test('videos, posters and captions that exist pass', async () => {
  assert.deepEqual(await check(withObject({ ...clip, poster: 'a.png', captions: 'a.vtt' })), []);
  const yarn = node('Start', '<<Video a.webm|a.mp4 captions=a.vtt>>', '<<Cut a.webm|a.mp4>>', 'Hi');
  assert.deepEqual(await check(story(yarn, files)), []);
});

test('a loop with a video and no line is not taken for an endless one', async () => {
  assert.deepEqual(
    await check(story(node('Start', '<<Video a.mp4>>', '<<jump Start>>'), files)),
    [],
  );
});

test("an action's missing video or captions are named with their place", async () => {
  const lines = [
    '<<Video a.webm|b.mp4>>',
    '<<Video a.mp4 captions=b.vtt>>',
    '<<Cut c.webm|a.mp4>>',
  ];
  assertFound(
    await check(story(node('Start', ...lines, 'Hi'), files)),
    /^main.yarn:3:\d+: error: no video 'b.mp4'; did you mean 'a.mp4'\?/,
    /^main.yarn:4:\d+: error: no file of captions 'b.vtt'/,
    /^main.yarn:5:\d+: error: no video 'c.webm'/,
  );
});

test("an object's missing file and wrong key are named with their place", async () => {
  assertFound(
    await check(withObject({ ...clip, src: ['b.webm', 'a.mp4'], poster: 'b.png' })),
    /^scenes\/a.json:\d+:\d+: error: no video 'b.webm'/,
    /^scenes\/a.json:\d+:\d+: error: no image 'b.png'/,
  );
  assertFound(
    await check(withObject({ ...clip, lop: true })),
    /^scenes\/a.json:\d+:\d+: error: .*'lop'.*did you mean 'loop'\?/,
  );
});

test("an author's own type called video may have any field", async () => {
  const scene = { script: 'a.js', objects: [{ type: 'video', speed: 2 }] };
  const script = "export default (scene) => { scene.register('video', class {}); };";
  assert.deepEqual(await check(project({ 'scenes/a.json': scene, 'a.js': script })), []);
});

test('a site has its videos, and hints at the code for them but not at them', async () => {
  const dir = withObject({ ...clip, captions: 'a.vtt' });
  const site = await built(dir);
  for (const name of ['a.webm', 'a.mp4', 'a.vtt']) assert.ok(siteFiles(site)[name], name);
  assert.match(pageOf(site), /modulepreload" href="butai\/butai-cinema.js/);
  assert.doesNotMatch(pageOf(site), /href="a\.(webm|mp4)/);
});

test('dev serves videos and captions with their types, in ranges', async (t) => {
  const { url, stop } = await serve(withObject(clip));
  t.after(stop);
  const types = { 'a.webm': 'video/webm', 'a.mp4': 'video/mp4', 'a.vtt': 'text/vtt' };
  for (const [name, type] of Object.entries(types)) {
    const answer = await fetch(url + name, { headers: { range: 'bytes=2-4' } });
    assert.deepEqual(
      [answer.status, answer.headers.get('content-type').split(';')[0], await answer.text()],
      [206, type, files[name].slice(2, 5)],
    );
  }
});
