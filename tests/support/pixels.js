// Reads what is really on the screen.
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';

export const [BLACK, RED, GREEN, BLUE] = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

function reader(png) {
  const { width, data } = PNG.sync.read(png);
  return (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}

/** Takes a screenshot, and returns a function that gives the `[r, g, b]` at a point of it. The
 * caret is left alone, since the page's policy refuses the style with which Playwright hides it. */
export const screen = async (page) => reader(await page.screenshot({ caret: 'initial' }));

export const pixel = async (page, x = 400, y = 225) => (await screen(page))(x, y);

/** Each channel may be off by `slack`, since browsers round between the steps of a filter. */
export function expectColor(actual, wanted, slack = 2) {
  const near = actual.map((value, i) => (Math.abs(value - wanted[i]) <= slack ? wanted[i] : value));
  expect(near).toEqual(wanted);
}

/** The same as screen(), for the picture that manager.draw() makes. */
export async function drawing(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 450 });
    manager.draw(canvas);
    return canvas.toDataURL();
  });
  return reader(Buffer.from(url.split(',')[1], 'base64'));
}

/** Checks `[x, y, color]` points both on the page and in a canvas. */
export async function expectPicture(page, points, slack) {
  for (const at of [await screen(page), await drawing(page)])
    for (const [x, y, color] of points) expectColor(at(x, y), color, slack);
}
