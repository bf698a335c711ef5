import axe from 'axe-core';
import { expect, expectView, part, test } from '../support/story.js';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const letterbox = (page) => page.locator('.letterbox');
const fill = (page) => page.evaluate(() => (host.style.cssText = 'position:fixed;inset:0'));
const lazy = (server) => server.requests.filter((name) => /gamepad|speech/.test(name));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The controls that come with the menu's file are there once it has opened. */
async function loadMenu(page) {
  await page.evaluate(() => manager.openMenu());
  await button(page, 'Close').click();
}

/** Stops the page's timers, so that no run of presses ends until `page.clock` says so. */
async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

const TITLE = {
  project: { start: 'title', end: 'title', fadeDuration: 0 },
  files: {
    'scenes/title.json': {
      objects: [
        { type: 'button', text: 'Begin', x: 300, y: 100, action: '[NewGame(a)]' },
        { type: 'button', text: 'Options', x: 300, y: 200, action: '[Menu(preferences)]' },
      ],
    },
  },
};

test('the arrows move by row and column among choices that stand side by side', async ({
  page,
  play,
}) => {
  await play('<<Box nvl>>\n-> A\n-> B\n-> C\n-> D');
  await loadMenu(page);
  await button(page, 'A').focus();
  for (const [key, reached] of Object.entries({ Down: 'C', Right: 'D', Up: 'B', Left: 'A' })) {
    await page.keyboard.press(`Arrow${key}`);
    await expect(button(page, reached)).toBeFocused();
  }
});

test.describe('input that was meant for a line', () => {
  test.use({ hasTouch: true });
  const tapper = (page, browserName) =>
    browserName === 'firefox'
      ? (x, y) => page.mouse.click(x, y)
      : (x, y) => page.touchscreen.tap(x, y);

  test('takes no choice and answers no question, and an aimed one does', async ({
    page,
    play,
    browserName,
  }) => {
    const tap = tapper(page, browserName);
    await page.clock.install();
    await play(
      '<<declare $name = "Aki">>\nOne\n-> Left\n-> Right\nTwo\n<<Ask $name Name?>>\nHi {$name}\n-> Yes\n-> No\nEnd',
    );
    await page.evaluate(() => step());
    await expect(part(page, 'interface')).toHaveCSS('opacity', '1');
    const left = await middleOf(button(page, 'Left'));
    await page.evaluate(() => manager.dialogue.back());
    await stopTime(page);
    for (let i = 0; i < 5; i++) {
      await tap(left[0] + i * 3, left[1]);
      await page.clock.runFor(450);
    }
    await expectView(page, 'One[Left,Right]');
    await page.clock.runFor(1000);
    await tap(...left);
    await expectView(page, 'Two');

    for (const key of ['Space', 'Space', 'Space']) await page.keyboard.press(key);
    await expect(page.getByLabel('Name?')).toHaveValue('Aki');
    await page.keyboard.press('PageUp');
    await page.evaluate(() => manager.dialogue.back());
    await expectView(page, 'Two');
    for (let i = 0; i < 3; i++) {
      await page.keyboard.down('Enter'); // it is held, and repeats however late
      await page.clock.runFor(2500);
    }
    await page.keyboard.up('Enter');
    await expect(page.getByLabel('Name?')).toBeVisible();
    await page.getByLabel('Name?').fill('  ');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Type an answer first.');
    await page.keyboard.type('Io');
    await page.keyboard.press('Enter');
    await expectView(page, 'Hi Io');

    for (let i = 0; i < 3; i++) await page.keyboard.press('Space');
    await expectView(page, 'Hi Io[Yes,No]');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Space');
    await expectView(page, 'End');

    // A finger that goes elsewhere has seen the choices, unless it comes too soon for that.
    await page.evaluate(() => manager.dialogue.back().then(() => manager.dialogue.back()));
    await tap(5, 5);
    if (browserName !== 'firefox') await tap(...(await middleOf(button(page, 'No'))));
    await expectView(page, 'Hi Io[Yes,No]');
    await page.clock.runFor(400);
    await expect(letterbox(page)).toHaveClass(/wary/);
    await tap(...(await middleOf(button(page, 'Yes'))));
    await expectView(page, 'End');
  });

  test('a double tap on a choice passes no line, and on a slot overwrites no save', async ({
    page,
    play,
  }) => {
    await play('-> Left\nOne\nTwo');
    await expect(part(page, 'interface')).toHaveCSS('opacity', '1');
    await page.mouse.dblclick(...(await middleOf(button(page, 'Left'))));
    expect(await page.evaluate(() => rest())).toBe('One');

    await page.evaluate(() => manager.saveGame('1').then(() => manager.openMenu('save')));
    await page.evaluate(() =>
      deep('.letterbox')[0].addEventListener('focusin', ({ target }) => {
        if (target.closest('[part=confirm]')) window.touch = getComputedStyle(target).pointerEvents;
      }),
    );
    await button(page, /^Slot 1/).click();
    await expect.poll(() => page.evaluate(() => window.touch)).toBe('none');
    await button(page, 'Overwrite').click();
    await expect(page.getByRole('status')).toHaveText('Saved.');
  });

  test('presses no button of the title that follows, and Back may be pressed fast', async ({
    page,
    play,
    browserName,
  }) => {
    const tap = tapper(page, browserName);
    await page.clock.install();
    await play('One\n-> Go\nTwo\nThree', TITLE);
    const begin = await middleOf(button(page, 'Begin'));
    await tap(...begin);
    await expectView(page, 'One');
    await page.evaluate(() =>
      step()
        .then(() => step())
        .then(() => step()),
    );
    await expect(part(page, 'interface')).toHaveCSS('opacity', '1');
    await stopTime(page);
    for (const view of ['Two', 'One[Go]', 'One']) {
      await tap(...(await middleOf(button(page, 'Back'))));
      await expectView(page, view);
      await page.clock.runFor(100);
    }
    await page.evaluate(() =>
      step()
        .then(() => step())
        .then(() => step()),
    );
    // Each is a click of its own: the stage has always ignored the rest of a double one.
    for (let i = 0; i < 4; i++) {
      await page.mouse.click(...begin);
      await page.clock.runFor(400);
    }
    expect(await page.evaluate(() => manager.current.name)).toBe('title');
    await page.clock.runFor(1000);
    await page.mouse.click(...begin);
    await page.clock.resume();
    await expectView(page, 'One');
  });
});

test('Ctrl skips once it has been held alone, and never as part of a shortcut', async ({
  page,
  play,
}) => {
  await page.clock.install();
  await play('One\nTwo\n-> Stop', { project: { preferences: { textSpeed: 0, skipUnseen: true } } });
  await stopTime(page);
  await page.keyboard.down('Control');
  await page.clock.runFor(300);
  await page.keyboard.press('c');
  await page.clock.runFor(2000);
  await page.keyboard.up('Control');
  await expectView(page, 'One');
  await page.keyboard.down('Control');
  await page.clock.runFor(2000);
  await page.keyboard.up('Control');
  await expectView(page, 'Two[Stop]');
});

test('keys work on a new title screen, and a story that just stops has a way to the menu', async ({
  page,
  play,
}) => {
  await play('One', { ...TITLE, start: false });
  await fill(page);
  await page.evaluate(() => manager.start());
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Begin')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Options')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expectView(page, 'One');

  await play('One');
  await page.evaluate(() => step());
  await part(page, 'menu-button').click();
  await button(page, 'Title screen').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Title screen' }).click();
  await expectView(page, 'One');
  await expect(part(page, 'menu-button')).toHaveCount(0);
});

test('H, the mouse and its wheel act on a line, unless the page or the project objects', async ({
  page,
  play,
  server,
}) => {
  await play('One\nTwo\n<<HideBox>>\nThree');
  await loadMenu(page);
  await page.evaluate(() => step());
  for (const [hide, show] of [
    [() => page.keyboard.press('h'), () => page.keyboard.press('Space')],
    [() => page.mouse.click(99, 99, { button: 'middle' }), () => page.mouse.click(99, 99)],
    [() => page.keyboard.press('H'), () => page.mouse.click(99, 99, { button: 'right' })],
  ]) {
    await hide();
    await expect(part(page, 'box')).toBeHidden();
    await show();
    await expect(part(page, 'box')).toBeVisible();
    await expectView(page, 'Two');
  }
  await page.mouse.wheel(0, -120);
  await expectView(page, 'One');
  await page.mouse.wheel(0, 120);
  await expectView(page, 'Two');
  await page.mouse.click(99, 99, { button: 'right' });
  await button(page, 'Help').click();
  await expect(page.getByRole('row', { name: /Hide the text/ })).toContainText('Middle click');
  await page.keyboard.press('Escape');

  await page.evaluate(() => {
    document.addEventListener('keydown', (event) => event.preventDefault(), { once: true });
    document.body.style.height = '3000px';
  });
  await page.keyboard.press('h');
  await expect(letterbox(page)).not.toHaveClass(/bare/);
  await page.mouse.wheel(0, -120);
  await page.mouse.wheel(0, 20);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectView(page, 'Two');

  await page.keyboard.press('Space');
  await expect(letterbox(page)).toHaveClass(/bare/);
  await page.keyboard.press('x');
  await expectView(page, 'Three');
  await page.keyboard.press('f');
  await expect
    .poll(() => letterbox(page).evaluate((own) => own.clientWidth === innerWidth))
    .toBe(true);
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => !document.fullscreenElement)).toBe(true);
  expect(lazy(server)).toEqual([]);

  await play('One', { project: { controls: false } });
  await loadMenu(page);
  await page.keyboard.press('h');
  await page.evaluate(() => log.push(deep('.bare').length));
  await page.evaluate(() => manager.openMenu('help'));
  await expect(part(page, 'help')).toContainText('Page Up');
  await expect(part(page, 'help')).not.toContainText(/Hide|Wheel|Right click/);
  expect(await page.evaluate(() => log)).toEqual([0]);
});

test('the bar has the buttons that the project lists, but none that could not work', async ({
  page,
  play,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
  await play('One\nTwo', {
    project: { bar: ['quickSave', 'quickLoad', 'fullscreen', 'load', 'hide'] },
  });
  await expect(part(page, 'quick')).toHaveText(['Quick save', 'Quick load', 'Load', 'Hide']);
  await button(page, 'Quick load').click();
  await expect(page.getByRole('alert')).toHaveText('There is no quick save yet.');
  await button(page, 'Quick save').click();
  await expect(page.getByRole('alert')).toHaveText('Saved.');
  await page.evaluate(() => step());
  await button(page, 'Quick load').click();
  await expectView(page, 'One');
  await button(page, 'Load').click();
  await expect(button(page, /^Quick save.*One/)).toBeVisible();
});

/** In the page: a gamepad that `push(button)` presses, and a count of the times that it is read. */
function installGamepad() {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  const frames = async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  };
  let pads = [null];
  window.reads = 0;
  navigator.getGamepads = () => (window.reads++, pads);
  window.plug = (isIn) => {
    pads = [isIn ? { buttons, axes: [0, 0] } : null];
    if (isIn) dispatchEvent(new Event('gamepadconnected'));
    return frames();
  };
  window.push = async (index) => {
    for (const pressed of [true, false]) {
      buttons[index].pressed = pressed;
      await frames();
    }
  };
}

test('a gamepad plays from the title on, and works the menu', async ({ page, play }) => {
  const [A, B, Y, LB, UP, DOWN, RIGHT] = [0, 1, 3, 4, 12, 13, 15];
  const push = async (...indices) => {
    for (const index of indices) await page.evaluate((index) => window.push(index), index);
  };
  await page.addInitScript(installGamepad);
  await play(
    '<<declare $n = 1>>\nOne\n-> Left\n-> Right\n    <<Ask $n Count?>>\nTwo {$n}\nThree',
    TITLE,
  );
  await page.evaluate(() => window.plug(true));
  await expect.poll(() => page.evaluate(() => window.reads)).toBeGreaterThan(5);
  await push(DOWN, DOWN, A);
  await expect(button(page, 'Preferences')).toBeFocused();
  await push(DOWN, DOWN, RIGHT);
  await expect(page.getByLabel('Auto delay')).toHaveValue('1300');
  await push(B, UP, A);
  await expectView(page, 'One');
  await push(A, DOWN, A);
  await expect(page.getByLabel('Count?')).toBeFocused();
  await push(UP, A);
  await expectView(page, 'Two 2');
  await push(Y);
  await expect(part(page, 'box')).toBeHidden();
  await push(A);
  await expectView(page, 'Two 2');
  await push(A, LB, DOWN, RIGHT, RIGHT);
  await expect(button(page, 'Auto')).toBeFocused();
  await expectView(page, 'Two 2');
  const [before, after] = await page.evaluate(async () => {
    await window.plug(false);
    const { reads } = window;
    await window.push(0);
    return [reads, window.reads];
  });
  expect(after).toBe(before);
});

/** In the page: a voice that notes what it is given, and speaks until `finish()`. */
function installVoice() {
  let queue = [];
  window.heard = [];
  window.finish = () => queue.splice(0).forEach((utterance) => utterance.onend());
  const voice = {
    get speaking() {
      return queue.length > 0;
    },
    speak(utterance) {
      queue.push(utterance);
      window.heard.push(`${utterance.lang} ${utterance.text}`);
    },
    cancel: () => (queue = []),
  };
  Object.defineProperty(window, 'speechSynthesis', { value: voice });
}

test('lines and choices are read aloud once each, and Auto waits for that', async ({
  page,
  play,
}) => {
  const heard = () => page.evaluate(() => window.heard.splice(0));
  await page.addInitScript(installVoice);
  await play('Mira: One,\nMira: and more. #extend\nTwo\nThree\nFour?\n-> Yes\n-> No <<if false>>', {
    project: { locale: 'en-IE', preferences: { textSpeed: 0, autoDelay: 0, skipUnseen: true } },
  });
  await page.evaluate(() => manager.openMenu('preferences'));
  await page.getByLabel('Read aloud').check();
  await button(page, 'Close').click();
  await expect.poll(heard).toEqual(['en-IE Mira: One,']);
  await page.evaluate(() => (manager.dialogue.auto = true));
  await page.waitForTimeout(200);
  await expectView(page, 'One,');
  await page.evaluate(() => window.finish());
  await expect.poll(heard).toEqual(['en-IE and more.']);
  await page.evaluate(() => (manager.dialogue.skip = true));
  await expectView(page, 'Four?[Yes,No]');
  await expect.poll(heard).toEqual(['en-IE Four?', 'en-IE Yes']);
});

test('at 320 by 260 with the largest text, the menu fits, is large enough and is accessible', async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 320, height: 260 });
  await play('Mira: A line,\nMira: and more. #extend', {
    files: { 'theme.css': '[part=speaker] { color: rgb(200, 255, 200) }' },
    project: { start: 'b', style: 'theme.css', locales: { fr: 'fr.csv' } },
  });
  await fill(page);
  await page.evaluate(async () => {
    await manager.switchScene('a');
    await rest();
    await step();
    await manager.saveGame('1');
    Object.assign(manager.preferences, { textSize: 2, boxOpacity: 0.5, plainFont: true });
  });
  await expect(letterbox(page)).toHaveCSS('--box-opacity', '0.5');
  await expect(letterbox(page)).toHaveClass(/plain-font/);
  await page.evaluate(axe.source);
  for (const name of ['save', 'load', 'preferences', 'help', 'history']) {
    await page.evaluate((name) => manager.openMenu(name), name);
    const faults = await part(page, 'menu').evaluate(async (menu) => {
      const body = menu.querySelector('[part=page]');
      const small = [...menu.querySelectorAll('button,input,select')].filter(
        ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44,
      );
      return [
        ...small.map(({ outerHTML }) => outerHTML),
        ...(await window.axe.run(host)).violations.map(({ id }) => id),
        ...(body.scrollWidth > body.clientWidth ? ['too wide'] : []),
        ...(body.clientHeight < 140 ? ['no room'] : []),
      ];
    });
    expect(faults, name).toEqual([]);
    await expect(part(page, 'page')).toHaveCSS('font-size', '32px');
  }
  await expect(part(page, 'entry')).toHaveText(['MiraA line, and more.']);
  await expect(part(page, 'entry').locator('[part=speaker]')).toHaveCSS(
    'color',
    'rgb(200, 255, 200)',
  );
});
