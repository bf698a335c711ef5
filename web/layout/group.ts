// A group that lays out its children. The browser places them, as layout.css says.
import { Effect } from '../generated/effects.js';
import type { ObjectPeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';

/** The objects with an anchor, which are being kept in their places. */
const anchored = new WeakMap<Element, ObjectPeer>();
let anchorSizes: ResizeObserver | undefined;

/** A pose shifts an object by its anchor. In a layout that is undone, so that the anchor is only
 * what the object turns and grows about. */
function undoAnchor(element: Element): void {
  const peer = anchored.get(element);
  if (!peer) return;
  const { style, offsetWidth, offsetHeight } = peer.element;
  style.setProperty('--butai-anchor-x', `${peer.anchorX * offsetWidth}px`);
  style.setProperty('--butai-anchor-y', `${peer.anchorY * offsetHeight}px`);
  if (element.isConnected) return;
  anchorSizes?.unobserve(element);
  anchored.delete(element);
}

function watchAnchor(peer: ObjectPeer): void {
  const { element, anchorX, anchorY } = peer;
  if (!anchorX && !anchorY && !anchored.has(element)) return;
  if (!element.parentElement?.dataset.layout) return;
  anchored.set(element, peer);
  anchorSizes ??= new ResizeObserver((entries) =>
    entries.forEach(({ target }) => undoAnchor(target)),
  );
  // It reports once for each new observation, before the next frame.
  anchorSizes.unobserve(element);
  anchorSizes.observe(element, { box: 'border-box' });
}

export function followAnchors(runtime: Runtime): void {
  const pose = runtime.handlers[Effect.Pose];
  runtime.handle({
    [Effect.Pose]: (id, x, y, rotation, scale, anchorX, anchorY) => {
      pose?.(id, x, y, rotation, scale, anchorX, anchorY);
      const peer = runtime.peer<ObjectPeer>(id);
      if (peer) watchAnchor(peer);
    },
  });
}

/** The likeness of an object that dissolves into another look lies under it, and takes no place of
 * its own. That of one which leaves keeps the place until it has gone. */
function tuckLikenesses(changes: MutationRecord[]): void {
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (!(node instanceof HTMLElement) || !node.inert || 'object' in node.dataset) continue;
    const original = node.nextElementSibling as HTMLElement | null;
    if (!original || original.hidden) continue;
    node.style.position = 'absolute';
    node.style.inset = `${original.offsetTop}px auto auto ${original.offsetLeft}px`;
  }
}

let likenesses: MutationObserver | undefined;

export function setLayout(group: ObjectPeer, layout: string | null): void {
  const { element, runtime } = group;
  if (!layout) return element.removeAttribute('data-layout');
  element.dataset.layout = layout;
  (likenesses ??= new MutationObserver(tuckLikenesses)).observe(element, { childList: true });
  if (!element.childElementCount) return;
  for (const peer of runtime.peers.values() as Iterable<Partial<ObjectPeer>>)
    if (peer.element?.parentNode === element) watchAnchor(peer as ObjectPeer);
}

export function setGap({ element }: ObjectPeer, gap: number | null): void {
  element.style.gap = gap === null ? '' : `${gap}px`;
}

export function setColumns({ element }: ObjectPeer, columns: number | null): void {
  element.toggleAttribute('data-columns', !!columns);
  element.style.setProperty('--butai-columns', columns ? `${Math.ceil(columns)}` : '');
}
