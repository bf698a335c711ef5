// A group that scrolls. It has an arrow at each edge with more beyond it, as a phone shows no bar.
import type { ObjectPeer } from '../runtime/peers.js';

/** In pixels. */
const LINE_HEIGHT = 33;

const stops = new WeakMap<ObjectPeer, () => void>();

function showEdges(group: HTMLElement): void {
  // The arrows have borders to themselves, which must not be what makes it overflow.
  const across = group.scrollWidth > group.offsetWidth + 1;
  const down = group.scrollHeight > group.offsetHeight + 1;
  group.dataset.scroll = `${across ? 'x' : ''} ${down ? 'y' : ''}`.trim();
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = group;
  const edges = {
    left: across && scrollLeft > 1,
    right: across && scrollLeft + clientWidth < scrollWidth - 1,
    top: down && scrollTop > 1,
    bottom: down && scrollTop + clientHeight < scrollHeight - 1,
  };
  group.dataset.more = Object.entries(edges)
    .flatMap(([edge, hasMore]) => (hasMore ? edge : []))
    .join(' ');
  // With no button to bring into view, it takes the keyboard's focus itself.
  const hasButton = [...group.querySelectorAll<HTMLElement>('button:enabled:not([inert])')].some(
    (button) => button.offsetParent,
  );
  if ((across || down) && !hasButton) group.tabIndex = 0;
  else group.removeAttribute('tabindex');
}

/** Most mice have no wheel for sideways. */
function turnWheel(group: HTMLElement, event: WheelEvent): void {
  if (group.dataset.scroll !== 'x' || event.deltaX || event.ctrlKey) return;
  event.preventDefault();
  group.scrollLeft += event.deltaY * (event.deltaMode ? LINE_HEIGHT : 1);
}

/** Moves a canvas's context to where the group's children are seen. */
function paintScrolled(group: HTMLElement, context: CanvasRenderingContext2D): void {
  const { clientLeft, clientTop, clientWidth, clientHeight, scrollLeft, scrollTop } = group;
  context.beginPath();
  context.rect(clientLeft, clientTop, clientWidth, clientHeight);
  context.clip();
  context.translate(clientLeft - scrollLeft, clientTop - scrollTop);
}

/** Returns a function that stops it. */
function scroll(peer: ObjectPeer): () => void {
  const { element: group } = peer;
  const abort = new AbortController();
  const { signal } = abort;
  let frame = 0;
  // Not at once, as new borders would change sizes that an observer has just reported.
  const update = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      showEdges(group);
    });
  };
  const sizes = new ResizeObserver(update);
  const contents = new MutationObserver((changes) => {
    if (changes.some(({ type }) => type === 'childList')) watchSizes();
    update();
  });

  function watchSizes(): void {
    sizes.disconnect();
    for (const element of [group, ...group.children]) sizes.observe(element);
  }

  group.dataset.scroll = '';
  watchSizes();
  contents.observe(group, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'disabled', 'inert', 'style'],
  });
  group.addEventListener('scroll', update, { signal });
  group.addEventListener('wheel', (event) => turnWheel(group, event), { signal, passive: false });
  peer.paintInside = (context) => paintScrolled(group, context);
  return () => {
    abort.abort();
    sizes.disconnect();
    contents.disconnect();
    cancelAnimationFrame(frame);
    peer.paintInside = undefined;
    for (const name of ['data-scroll', 'data-more', 'tabindex']) group.removeAttribute(name);
  };
}

export function setScroll(peer: ObjectPeer, scrolls: boolean | null): void {
  if (!stops.has(peer)) {
    const forget = peer.forget?.bind(peer);
    peer.forget = () => {
      stops.get(peer)?.();
      forget?.();
    };
  }
  stops.get(peer)?.();
  stops.set(peer, scrolls ? scroll(peer) : () => undefined);
}
