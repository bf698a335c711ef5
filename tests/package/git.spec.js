import { pathToFileURL } from 'node:url';
import { folder } from '../support/cli.js';
import { playArticle, writeArticle } from './article.js';
import { attempt, expect, root, sh, test } from './fixtures.js';
import { bareMachine, newProject, publish } from './newcomer.js';

test.describe('a git URL', () => {
  let url;

  test.beforeAll(async () => {
    const repository = folder();
    const git = `git --git-dir="${repository}" --work-tree=. -c user.name=Test -c user.email=`;
    await sh(root, `git init --bare "${repository}" && ${git} add -A && ${git} commit -m Test`);
    url = `git+${pathToFileURL(repository)}`;
  });

  test('is built as it is installed, and then does the same', async ({ page, host }) => {
    const project = newProject();
    await sh(project, `npm install "${url}"`);
    await publish(project, bareMachine().env, { page, host });
    await playArticle(page, host(await writeArticle(project)));
  });

  test('says what to run if it was installed with no scripts', async () => {
    const project = newProject();
    await sh(project, `npm install --ignore-scripts "${url}"`);
    const { status, output } = await attempt(project, 'npx butai new story');
    expect([status, output]).toEqual([1, expect.stringContaining('--ignore-scripts=false')]);
  });

  test('names the missing tools, and installs none', async () => {
    const machine = bareMachine();
    const { status, output } = await attempt(newProject(), `npm install "${url}"`, machine.env);
    expect(output).toMatch(/Butai needs emscripten.*cmake/);
    expect([status !== 0, machine.touched()]).toEqual([true, false]);
  });
});
