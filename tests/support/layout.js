// Runs in the page: puts a story on a stage of some size, and says what is wrong with its layout.
import '../../dist/butai-menu.js'; // it has the arrows for columns, and so is there by the choices

const frames = async (count = 3) => {
  while (count--) await new Promise(requestAnimationFrame);
};
const one = (name) => deep(`[part~=${name}]`).at(-1);
const rect = (element) => element.getBoundingClientRect();
const hidden = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
const visible = (element) => element && rect(element).height > 0;
const within = (inner, outer, slack = 1.5) =>
  inner.left >= outer.left - slack &&
  inner.right <= outer.right + slack &&
  inner.top >= outer.top - slack &&
  inner.bottom <= outer.bottom + slack;
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

const SCROLLERS = ['lines', 'options', 'ask', 'bar'];

/** The places of an element's text, row by row. */
function rowsOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const rows = [];
  while (walker.nextNode()) {
    // A space at the end of a row may hang over the edge.
    for (const { index, 0: word } of walker.currentNode.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      rows.push(...range.getClientRects());
    }
  }
  return rows;
}

/** The middle of a row, as a font's own box may be taller than the row. */
const middle = ({ left, right, top, bottom }) => {
  const y = (top + bottom) / 2;
  return { left, right, top: y - 4, bottom: y + 4 };
};

function press(key, target = deep('.letterbox')[0]) {
  const options = { key, bubbles: true, composed: true, cancelable: true };
  target.dispatchEvent(new KeyboardEvent('keydown', options));
  target.dispatchEvent(new KeyboardEvent('keyup', options));
}

let place;
let wrong;
const expect = (holds, what) => holds || wrong.add(what);

function resize({ width, height, holder }) {
  const fixed = holder.startsWith('page') ? 'position:fixed;left:0;top:0;' : '';
  place.style.cssText = `${fixed}width:${width}px;${holder.endsWith('height') ? `height:${height}px` : ''}`;
}

async function checkScroller(name) {
  const scroller = one(name);
  if (!visible(scroller)) return;
  const { scrollTop } = scroller;
  const arrow = (side) => {
    const { content, visibility } = getComputedStyle(scroller, side);
    return content !== 'none' && visibility === 'visible';
  };
  const view = rect(scroller);
  const rows = rowsOf(scroller).map(middle);
  expect(view.height >= 43.5, `${name} is too low to read`);
  expect(scroller.scrollWidth <= scroller.clientWidth + 1, `${name} spills sideways`);
  const whole = { ...view.toJSON(), top: view.top - scrollTop };
  whole.bottom = whole.top + scroller.scrollHeight;
  expect(
    rows.every((row) => within(row, whole)),
    `${name} has words out of reach`,
  );
  expect(arrow('::before') === scrollTop > 2, `${name} is wrong about what is above`);
  expect(
    arrow('::after') === hidden(scroller) - scrollTop > 2,
    `${name} is wrong about what is below`,
  );
  if (hidden(scroller) <= 2) return;

  const { overflowY, pointerEvents } = getComputedStyle(scroller);
  expect(overflowY === 'auto' && pointerEvents === 'auto', `${name} cannot be dragged`);
  expect(scroller.tabIndex === 0, `${name} is out of reach of Tab`);
  for (const [key, end] of [
    ['ArrowDown', hidden(scroller)],
    ['ArrowUp', 0],
  ]) {
    for (let was; was !== scroller.scrollTop; press(key, scroller)) was = scroller.scrollTop;
    expect(Math.abs(scroller.scrollTop - end) <= 2, `${key} stops short in ${name}`);
  }
  scroller.scrollTop = scrollTop;
}

async function checkLayout({ height, holder, mode, textSize }) {
  await frames();
  if (SCROLLERS.some((name) => one(name) && hidden(one(name)) > 2)) {
    await until(() => deep('.scrolls').length);
    await frames(2);
  }
  const stage = rect(deep('.letterbox')[0]);
  const picture = rect(deep('.box')[0]);
  const panels = ['box', 'options', 'ask', 'bar'].filter((name) => visible(one(name)));
  const em = parseFloat(getComputedStyle(one('box')).fontSize);
  expect(em >= 16 * textSize, 'the text is small');
  expect(within(stage, rect(place)), 'the stage spills');
  expect(within(picture, stage), 'the picture spills');
  if (holder.endsWith('height')) expect(Math.abs(stage.height - height) < 1, 'the height changed');
  for (const name of panels) {
    expect(within(rect(one(name)), stage), `${name} spills`);
    for (const other of panels)
      expect(
        name <= other || !overlap(rect(one(name)), rect(one(other))),
        `${name} is on ${other}`,
      );
  }
  for (const name of SCROLLERS) await checkScroller(name);

  const controls = [...one('interface').querySelectorAll('button,input')].filter(visible);
  for (const control of controls) {
    const { width, height } = rect(control);
    expect(Math.min(width, height) >= 43.9, `${control.part} is too small to touch`);
    expect(
      control.type !== 'submit' || control.scrollWidth <= control.clientWidth + 1,
      `${control.part} spills`,
    );
    for (const other of control.parentNode.children)
      if (other !== control && controls.includes(other))
        expect(!overlap(rect(control), rect(other)), `${control.part} is on another`);
  }
  for (const button of deep('[part=quick]'))
    expect(new Set(rowsOf(button).map(({ top }) => top)).size < 2, 'a word of the bar is broken');
  if (visible(one('next'))) {
    const { x, y, width, height } = rect(one('next'));
    const mark = new DOMRect(
      x + width / 2 - 0.3 * em,
      y + height / 2 - 0.3 * em,
      0.6 * em,
      0.3 * em,
    );
    const rows = rowsOf(one('lines')).filter((row) => within(middle(row), rect(one('lines'))));
    expect(!rows.some((row) => overlap(middle(row), mark)), 'the mark is on the text');
  }

  // The picture is covered no more than it must be, and no room is left idle.
  const covers = panels.some((name) => overlap(rect(one(name)), picture));
  const cut = SCROLLERS.slice(0, 3).some((name) => visible(one(name)) && hidden(one(name)) > 2);
  const spare = stage.height - picture.height;
  const used = panels.reduce((sum, name) => sum + rect(one(name)).height, 0);
  if (spare > 12 * em) expect(!covers, 'the picture is covered, with room to spare');
  if (cut && !covers) expect(spare - used < 40, 'something scrolls, with room to spare');
  if (cut && !holder.endsWith('height') && picture.height < 350 && mode === 'default')
    expect(stage.height >= innerHeight - 1, 'the element has not grown');
  if (mode === 'default' && visible(one('box'))) {
    const box = rect(one('box'));
    expect(box.height <= Math.max(6.8 * em, rect(one('line')).height + 4), 'the box is too large');
    if (covers) expect(box.height < 0.6 * stage.height, 'the box hides the picture');
  }
}

/** The place of the character before `length` in the present line. */
function placeOf(length) {
  const walker = document.createTreeWalker(one('text'), NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode() && length > walker.currentNode.length)
    length -= walker.currentNode.length;
  range.setStart(walker.currentNode, length - 1);
  range.setEnd(walker.currentNode, length);
  return middle(range.getBoundingClientRect());
}

const inView = (length) => {
  const { top, bottom } = placeOf(length);
  const view = rect(one('lines'));
  return top >= view.top - 1 && bottom <= view.bottom + 1;
};

/** A line begins with its speaker's name, which may by itself fill a small box. */
function isAtStart() {
  const [{ top }, view] = [rect(one('line')), rect(one('lines'))];
  return top >= view.top - 1 && top < view.bottom - 20;
}

/** Types the line on the test's own clock, and turns the stage half way. */
async function checkTyping(story) {
  const { text } = manager.dialogue.line;
  manager.preferences.textSpeed = 45;
  const turnAt = story.turned && Math.floor(text.length / 40) * 20;
  for (let length = 0; length <= text.length; length += 20) {
    manager.emit('reveal', { length, complete: false });
    if (length === turnAt) resize(Object.assign(story, story.turned));
    if (length === turnAt || !length) await frames();
    if (length) expect(inView(length), 'the text is typed out of sight');
  }
  manager.emit('reveal', { length: text.length, complete: true });
  manager.preferences.textSpeed = 0;
}

/** Presses Space until the story moves on. Every row must have been in view by then. */
async function readOn() {
  await until(() => one('next').matches('.ready'));
  const { line } = manager.dialogue;
  const isOnLine = () => manager.dialogue.line === line && !manager.dialogue.options.length;
  const lines = one('lines');
  const from = lines.scrollTop;
  let unseen = rowsOf(one('text')).map(middle);
  for (let presses = 0; isOnLine() && presses < 500; presses++) {
    const view = rect(lines);
    view.y += lines.scrollTop - from;
    unseen = unseen.filter((row) => !within(row, view));
    press(' ');
  }
  expect(!isOnLine(), 'Space does not read on');
  expect(!unseen.length, 'Space passed over words');
}

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    if (tries > 600) throw new Error(`${holds} never held, after: ${[...wrong]}`);
    await frames(1);
  }
}

async function begin({ holder }, project) {
  place?.remove();
  window.manager?.destroy();
  const isTag = holder.startsWith('tag');
  place = document.body.appendChild(document.createElement(isTag ? 'butai-stage' : 'div'));
  if (!isTag) return (await create({ project }, place)).start();
  await import('../../dist/butai-element.js');
  place.src = project;
  await new Promise((resolve) => place.addEventListener('switch', resolve));
  window.manager = place.manager;
}

/** Plays a case's node: a long line at once, the same typed, choices and a question. Returns what was
 * wrong. The game is kept for the next case if that has the same holder and project. */
export async function tryCase(story) {
  wrong = new Set();
  host.hidden = true;
  const kind = `${story.holder.slice(0, 3)} ${story.project}`;
  if (place?.dataset.kind !== kind) await begin(story, story.project);
  place.dataset.kind = kind;
  resize(story);
  const { dialogue, preferences } = manager;
  Object.assign(preferences, { locale: story.locale, textSize: story.textSize });
  await until(() => deep('.letterbox')[0].lang === story.locale);
  await dialogue.start(story.node);
  await until(() => {
    if (!one('interface').matches('.open')) return false;
    return dialogue.line?.tags.includes(story.node) || dialogue.advance();
  });
  await checkLayout(story);
  expect(isAtStart(), 'a line opens scrolled');
  await readOn();

  await until(() => dialogue.line?.tags.includes('typed'));
  await frames();
  expect(isAtStart(), 'the next line opens scrolled');
  await checkTyping(story);
  await checkLayout(story);
  dialogue.advance();
  await frames(1);
  await readOn();
  press('Shift'); // another key, so the choices are not guarded against Space

  await until(() => dialogue.options.length);
  await checkLayout(story);
  expect(one('options').scrollTop === 0, 'the choices open scrolled');
  const choices = deep('[part~=option]');
  choices[0].focus({ preventScroll: true });
  // Down one column, and then the next.
  const column = (choice) => Math.abs(choice.offsetLeft - choices[0].offsetLeft);
  for (const choice of choices.toSorted((a, b) => column(a) - column(b))) {
    expect(choice.matches(':focus'), 'the arrow keys miss a choice');
    const [own, list] = [rect(choice), rect(one('options'))];
    const shown = Math.min(own.bottom, list.bottom) - Math.max(own.top, list.top);
    expect(shown > Math.min(own.height, list.height) / 2, 'a choice has the focus out of sight');
    press('ArrowDown', choice);
  }
  dialogue.choose(0);

  await until(() => visible(one('ask')));
  await checkLayout(story);
  one('answer').focus();
  return [...wrong];
}

export const isAnswerInView = () => overlap(rect(one('answer')), rect(one('ask')));
