// Watches a page as a reader does, and knows nothing of the engine but where its words go.

/** Runs in the page, after probe.js, whose dot now joins the first frame that shows the pictures,
 * the speaker and the line. `box` has the selectors of the `speaker` and the `text`. */
export function watchLine({ pictures, speaker, line, box }) {
  const PATIENCE = 20_000;
  const mark = window.drawn;
  window.drawn = () => {};

  const elements = (root = document) =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...elements(each.shadowRoot)] : each,
    );

  function isShown(element) {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    for (let at = element; at; at = at.parentElement ?? at.getRootNode().host)
      if (getComputedStyle(at).opacity < 1) return false;
    return true;
  }

  const saying = (selector, words, all = elements()) =>
    all.find(
      (each) =>
        each.matches(selector) &&
        each.textContent.replace(/\s+/g, ' ').trim() === words &&
        isShown(each),
    );

  function isAt(element, picture) {
    const place = element.getBoundingClientRect();
    return ['x', 'y', 'width', 'height'].every((key) => Math.abs(place[key] - picture[key]) < 2);
  }

  function hasPicture(element) {
    const src = /^url\("(.*)"\)$/.exec(getComputedStyle(element).backgroundImage)?.[1];
    const image = src ? Object.assign(new Image(), { src }) : element;
    return image.complete && image.naturalWidth > 0;
  }

  /** A canvas cannot be looked into, so its contender says when it has drawn the scene. */
  const showsScene = (all) =>
    all.some((each) => each.matches('canvas[data-drawn]') && isShown(each)) ||
    pictures.every((picture) =>
      all.some((each) => isAt(each, picture) && isShown(each) && hasPicture(each)),
    );

  function look() {
    const all = elements();
    if (saying(box.text, line, all) && saying(box.speaker, speaker, all) && showsScene(all))
      window.reader.sawAt = performance.now();
    else if (performance.now() < PATIENCE) return requestAnimationFrame(lookLast);
    mark();
  }

  /** The newest resize observer runs after the frame's other callbacks, and before it is painted. */
  function lookLast() {
    const observer = new ResizeObserver(() => (observer.disconnect(), look()));
    if (document.body) observer.observe(document.documentElement);
    else requestAnimationFrame(lookLast);
  }

  function wordsOf(element) {
    const words = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());)
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        words.push({ word, box: range.getBoundingClientRect().toJSON() });
      }
    return words;
  }

  const spoken = () => [saying(box.speaker, speaker), saying(box.text, line)];
  let hidings = [];
  window.reader = {
    sees: (words) => Boolean(saying(box.text, words)),
    /** Each word of the speaker's name and the line, with its box. */
    words: () => spoken().flatMap(wordsOf),
    hideWords: () =>
      void (hidings = spoken().map((each) => each.animate({ opacity: 0 }, { fill: 'forwards' }))),
    showWords: () => hidings.forEach((hiding) => hiding.cancel()),
  };
  if (location.pathname.endsWith('index.html')) requestAnimationFrame(lookLast);
}
