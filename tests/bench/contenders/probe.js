// Runs before each contender's own code, and watches all of them in the same way.
const dot = new Image();
dot.src = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==';
dot.style.cssText = 'position:fixed;left:0;top:0';
dot.setAttribute('elementtiming', 'drawn');

/** Called when the first scene is whole. A dot joins that frame, and the browser reports when the
 * dot reached the screen: after the same raster and composition, for a page and for a canvas. */
window.drawn = () => document.body.append(dot);
window.firstFrame = new Promise((resolve) =>
  new PerformanceObserver((list) => resolve(list.getEntries()[0].renderTime)).observe({
    type: 'element',
  }),
);

// Butai plays in the page that `butai build` wrote, whose script sets `manager`.
// That page may hold the first frame, which it uncovers once its pictures are decoded.
let isHeld = false;
new MutationObserver((changes) => {
  if (!changes.some(({ target }) => target.id === 'first-frame' && !target.hidden)) return;
  isHeld = true;
  window.drawn();
}).observe(document, { subtree: true, attributeFilter: ['hidden'] });
let current;
Object.defineProperty(window, 'manager', {
  get: () => current,
  set(manager) {
    current = manager;
    const undo = manager.on('switch', () => (undo(), isHeld || window.drawn()));
    window.switchTo = (name, fadeDuration) => manager.switchScene(name, { fadeDuration });
  },
});
