// What a player sees of a failing network. When to wait and to ask again is tested in tests/player.
/* global heard */
import { expect, expectView, part, test } from '../support/story.js';
import { picture } from './tab.js';

const CROSSING = 'One\n<<SwitchScene b>>\nTwo\nThree';
const button = (page, name) => part(page, 'notice').getByRole('button', { name, exact: true });

test('a story that cannot switch says so, and its menu and Back work until it can', async ({
  page,
  play,
  server,
}) => {
  await play(CROSSING, { project: { fadeDuration: 50 } });
  await expectView(page, 'One');
  await server.requested('dist/butai-menu.js');
  server.fail('story/scenes/b.json', 503);
  await part(page, 'box').click();
  await expect(page.getByRole('alert')).toContainText('The story cannot reach its server');
  await expect(page.getByText('HTTP 503')).toBeHidden();
  await page.getByText('Details').click();
  await expect(page.getByText('HTTP 503')).toBeVisible();

  await button(page, 'Back').click();
  await expectView(page, 'One');
  await expect(part(page, 'notice')).toHaveCount(0);
  await expect(page.locator('.locked')).toHaveCount(0);
  await page.keyboard.press('Space');
  await expect(button(page, 'Try again')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(part(page, 'menu')).toBeVisible();
  await page.evaluate(() => manager.saveGame('1'));
  await page.keyboard.press('Escape');
  await expect(part(page, 'menu')).toBeHidden();

  // The story also tries again by itself, which must not take the button away before it is pressed.
  const release = server.hold('story/scenes/b.json');
  await button(page, 'Try again').press('Enter');
  release();
  await expectView(page, 'Two');
  await expect(part(page, 'notice')).toHaveCount(0);
  await expect(page.locator('.locked')).toHaveCount(0);
  await page.keyboard.press('Space');
  await expectView(page, 'Three');
  await page.evaluate(() => manager.loadGame('1'));
  await expectView(page, 'Two');
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test('a host hears the wait, with the progress of a slow picture', async ({
  page,
  play,
  server,
}) => {
  const body = picture('pink').padEnd(4000);
  let send;
  server.rule('story/slow.svg', (response) => {
    response.writeHead(200, { 'content-length': body.length }).write(body.slice(0, 1000));
    send = response;
  });
  await play('One\n<<Show mira slow.svg>>\nTwo', { options: { ui: false } });
  await page.evaluate(() => {
    window.heard = [];
    manager.on('story:waiting', (wait) =>
      heard.push(wait && [wait.path, wait.cause, wait.progress]),
    );
    manager.on('line', ({ text }) => heard.push(text));
    manager.dialogue.advance();
  });
  const last = () => page.evaluate(() => heard.at(-1));
  await expect.poll(last).toEqual(['slow.svg', 'slow', expect.any(Number)]);
  send.write(body.slice(1000, 3000));
  await expect.poll(last).toEqual(['slow.svg', 'slow', 0.75]);
  send.end(body.slice(3000));
  await expect.poll(() => page.evaluate(() => heard.slice(-2))).toEqual([null, 'Two']);
  await expect(part(page, 'notice')).toHaveCount(0);
});

test('coming back online asks anew for a script that hangs', async ({ page, play, server }) => {
  const files = { 'scenes/b.json': { script: 'b.js' }, 'b.js': () => {} };
  let hang = true;
  server.rule('story/b.js', (_, serve) => hang || serve());
  await play(CROSSING, { files });
  await page.evaluate(() => manager.dialogue.advance());
  await expect(page.getByRole('status')).toContainText('Loading…');
  hang = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectView(page, 'Two');
});

test('the menu opens although its file failed before', async ({ page, play, server }) => {
  server.fail('dist/butai-menu.js', 503);
  await play('One');
  expect(await page.evaluate(() => manager.openMenu().catch(({ code }) => code))).toBe('network');
  server.fail('dist/butai-menu.js', 503, 0);
  await page.evaluate(() => manager.openMenu());
  await expect(part(page, 'menu')).toBeVisible();
});

test("a retry does not share the request of one of Butai's own files that hangs", async ({
  page,
  play,
  server,
}) => {
  // No deadline ever comes to the rescue.
  await page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (run, delay, ...args) => (delay >= 5000 ? 0 : later(run, delay, ...args));
  });
  let asked = 0;
  server.rule('dist/butai-cinema.js', (_, serve) => asked++ && serve());
  await play('<<Hold>>\nOne');
  await server.requested('dist/butai-cinema.js');
  await expect
    .poll(() =>
      page.evaluate(() => (dispatchEvent(new Event('online')), manager.dialogue.line?.text)),
    )
    .toBe('One');
});
