import { expect, test } from './fixtures.js';

test('the example plays from its splash to its first scene', async ({ page, server }) => {
  await page.goto(`${server.url}shell.html?project=examples/lantern/project.json`);
  await expect(page).toHaveTitle('Lantern');
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(page.getByAltText('A compass')).toBeVisible();
  await expect(page.getByAltText('Your lantern')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
