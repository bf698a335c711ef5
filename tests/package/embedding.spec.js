import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import webpack from 'webpack';
import { installExample } from '../../scripts/packages.js';
import { folder } from '../support/cli.js';
import { environment, expect, root, sh, test } from './fixtures.js';

const react = path.join(root, 'examples/react');

test.beforeAll(() => ['examples/react', 'examples/two-stages'].forEach(installExample));

/** Clicks through the lines until something is to be seen. */
const advanceTo = (stage, wanted) =>
  expect(async () => {
    if (!(await wanted.isVisible())) await stage.click({ position: { x: 200, y: 100 } });
    await expect(wanted).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });

test('two stages on a plain page play apart, and leave the page its keys', async ({
  page,
  host,
}) => {
  await page.goto(host(path.join(root, 'examples/two-stages')));
  const [lake, shrine] = ['#lake', '#shrine'].map((id) => page.locator(id));
  const lineOf = (stage) => stage.locator('[part=text]');
  await expect(lineOf(lake)).toHaveText('I waited at the lake until dark.');
  await expect(lineOf(shrine)).toHaveText('I waited at the shrine until dark.');
  expect(await lake.evaluate((stage) => stage.firstChild.assignedSlot)).toBeNull();
  await expect(shrine.locator('[part=speaker]')).toHaveCSS('color', 'rgb(201, 212, 255)');

  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await shrine.click();
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(page.locator('output')).toHaveText('1', { timeout: 500 });
  }).toPass({ timeout: 30_000 });
  await expect(lineOf(lake)).toHaveText('I waited at the lake until dark.');

  await shrine.evaluate(async ({ manager }) => {
    const ended = new Promise((resolve) => manager.on('end', resolve));
    await manager.dialogue.start();
    manager.dialogue.skip = true;
    await ended;
  });
  await expect(page.locator('output')).toHaveText('1');
});

/** Plays the React example: its script, its dialogue, its menu, and an unmount. */
async function haveTea(page, url) {
  await page.goto(url);
  await expect(page.getByText('Tea at')).toBeVisible();
  const stages = page.locator('main > div > butai-frame');
  await expect(stages).toHaveCount(1);
  const pour = page.getByRole('button', { name: 'Pour a cup' });
  await advanceTo(stages, pour);
  await pour.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cups of tea: 1');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page.locator('butai-frame')).toHaveCount(0);
  await page.getByRole('button', { name: 'Come in' }).click();
  await expect(page.getByText('Tea at')).toBeVisible();
}

for (const [name, owner] of [
  ['Vite', react],
  ['Vite 7', path.join(root, 'tests/package')],
]) {
  const vite = path.join(owner, 'node_modules/vite/bin/vite.js');

  test(`React in strict mode plays under ${name} in development`, async ({ page }) => {
    const args = [vite, '--host', '127.0.0.1', '--port', '0', '--force'];
    const server = spawn(process.execPath, args, { cwd: react, env: environment });
    const closed = once(server, 'close');
    let output = '';
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => (output += stripVTControlCharacters(String(text))));
    try {
      await expect.poll(() => output).toMatch(/http:\S+\//);
      await haveTea(page, output.match(/http:\S+\//)[0]);
      expect(output).not.toMatch(/warning|error|cannot be analyzed/i);
    } finally {
      server.kill();
      await closed;
    }
  });

  test(`React plays in a sub-folder after a build by ${name}`, async ({ page, host }) => {
    const site = folder();
    const output = await sh(
      react,
      `node "${vite}" build --base ./ --outDir "${site}" --emptyOutDir 2>&1`,
    );
    expect(output).not.toMatch(/warning|externalized|remain unchanged/i);
    await haveTea(page, host(site));
  });
}

test('the React example renders on a server, and its types check', async () => {
  await sh(react, 'npx vite build --ssr src/server.tsx --outDir build');
  const script = "import { render } from './build/server.js'; console.log(render())";
  expect(await sh(react, `node --input-type=module -e "${script}"`)).toContain('</h1><div></div>');
  await sh(root, 'npx tsc -p examples/react');
});

test('the element plays after a build by webpack', async ({ page, host }) => {
  const site = folder({
    'index.html': `<!doctype html><link rel=icon href=data:,><script defer src=main.js></script>
      <butai-stage src=story/project.json></butai-stage>`,
  });
  fs.cpSync(path.join(react, 'public'), site, { recursive: true });
  const options = { context: react, entry: 'data:text/javascript,import "butai/element"' };
  const stats = await promisify(webpack)({
    ...options,
    mode: 'production',
    output: { path: site },
  });
  expect(stats.toString('errors-warnings')).toBe('webpack compiled successfully');
  await page.goto(host(site));
  await expect(page.getByText('Tea at')).toBeVisible();
  await expect(page.locator('[part=text]')).toHaveText('The kettle is hot.');
});
