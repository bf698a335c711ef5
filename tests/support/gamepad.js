// A gamepad for the browser tests, in the standard layout.

export const PAD = { A: 0, B: 1, X: 2, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

/** Connects one. Resolves to a function that presses its buttons in turn. */
export async function plugGamepad(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { buttons, axes: [0, 0], reads: 0 };
    navigator.getGamepads = () => (window.pad.reads++, [window.pad]);
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.waitForFunction(() => window.pad.reads > 5);
  return (...indices) =>
    page.evaluate(async (indices) => {
      for (const index of indices)
        for (const pressed of [true, false]) {
          window.pad.buttons[index].pressed = pressed;
          for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
        }
    }, indices);
}
