import fs from 'node:fs';
import path from 'node:path';
import { write } from '../support/cli.js';
import { playArticle, writeArticle } from './article.js';
import { expect, root, sh, test } from './fixtures.js';
import { bareMachine, newProject, publish } from './newcomer.js';

test.describe('the tarball', () => {
  const machine = bareMachine();
  let project, tarball;

  test.beforeAll(async () => {
    project = newProject();
    // dist/ is built, and other tests are reading it.
    const packed = await sh(root, `npm pack --ignore-scripts --pack-destination "${project}"`);
    tarball = path.join(project, packed.trim().split('\n').at(-1));
    await sh(project, `npm install "${tarball}"`, machine.env);
  });

  test('takes a story from nothing to a site that plays, with no compiler', async ({
    page,
    host,
  }) => {
    await publish(project, machine.env, { page, host });
    expect(machine.touched()).toBe(false);
    for (const file of ['.vscode/tasks.json', 'story.yarnproject', 'butai.ysls.json'])
      expect(fs.existsSync(path.join(project, 'story', file)), file).toBe(true);
  });

  test('builds the article, which plays', async ({ page, host }) => {
    await playArticle(page, host(await writeArticle(project)));
  });

  test('is imported on a server, where a story runs with no DOM', async () => {
    write(project, {
      'main.js': `import * as butai from 'butai';
        import * as element from 'butai/element';
        const story = await butai.Story.compile({ 'a.yarn': 'title: Start\\n---\\nHello.\\n===' });
        story.start();
        console.log(Object.keys({ ...butai, ...element }).join(' '), story.next().text);`,
    });
    expect(await sh(project, 'node main.js', machine.env)).toBe(
      'ButaiError Component GameObject SceneManager Story ButaiStage Hello.\n',
    );
  });

  test('passes publint and Are the Types Wrong', async () => {
    await sh(root, `npx publint run "${tarball}" --strict`);
    await sh(root, `npx attw "${tarball}" --no-definitely-typed`);
  });

  test('has types that catch mistakes, need nothing else, and show nothing internal', async () => {
    const types = path.join(project, 'node_modules/butai/dist/types');
    expect(fs.readdirSync(types)).toEqual(['element.d.ts', 'index.d.ts']);
    for (const name of fs.readdirSync(types))
      expect(fs.readFileSync(path.join(types, name), 'utf8')).not.toMatch(
        /@internal|Peer\b|\bRuntime\b|\[link\]|declare (enum|const enum|function)/,
      );
    write(project, {
      'use.ts': `import { GameObject, Scene, type SceneScript } from 'butai';
        import 'butai/element';
        const stage = document.createElement('butai-stage');
        stage.addEventListener('switch', ({ detail }) => detail.to.length);
        stage.addEventListener('error', ({ detail }) => detail.code.length);
        stage.addEventListener('click', ({ clientX }) => clientX + 1);
        export const script: SceneScript = (scene, butai) => {
          const made: GameObject = scene.add(new butai.GameObject());
          // @ts-expect-error
          void (scene instanceof Scene);
          // @ts-expect-error
          made.x = 'left';
          // @ts-expect-error
          void stage.manager?.switchScene('a', { fade: 1 });
        };`,
    });
    const tsc = path.join(root, 'node_modules/typescript/bin/tsc');
    await sh(project, `node "${tsc}" use.ts --noEmit --strict --module nodenext --lib es2022,dom`);
  });
});
