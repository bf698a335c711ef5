// butai-layout.js: the page's side of the keys that lay objects out and shape buttons, and of
// Notify.
import { Key } from '../generated/keys.js';
import type { ObjectPeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import { addControls } from './controls.js';
import { followAnchors, setColumns, setGap, setLayout } from './group.js';
import { setHover } from './hover.js';
import css from './layout.css';
import type { LayoutKit } from './link.js';
import { createNotices } from './notices.js';
import { setScroll } from './scroll.js';
import { setShape } from './shape.js';

type Notify = (text: string) => void;

/** The setters serve every manager of the page. */
const kits = new WeakMap<Runtime, LayoutKit>();
const notices = new WeakMap<Runtime, Notify>();

/** Takes over the keys that wait for this file. Returns the function that shows a notice. */
export function openLayout(kit: LayoutKit): Notify {
  const { runtime, setters } = kit;
  if (!kits.has(runtime) && runtime.alive) {
    kits.set(runtime, kit);
    addSetters(setters, kit.sheet(css));
    followAnchors(runtime);
    addControls(kit);
  }
  return (text) => {
    if (!notices.has(runtime)) notices.set(runtime, createNotices(kit));
    notices.get(runtime)?.(text);
  };
}

function addSetters(setters: LayoutKit['setters'], style: CSSStyleSheet): void {
  const styled =
    <Value>(set: (peer: ObjectPeer, value: Value | null, kit: LayoutKit) => void) =>
    (peer: ObjectPeer, _: string, value: unknown) => {
      const sheets = peer.scene.shadow.adoptedStyleSheets;
      if (!sheets.includes(style)) sheets.splice(1, 0, style); // before the scene's own
      set(peer, value as Value | null, kits.get(peer.runtime) as LayoutKit);
    };
  setters[Key.Layout] = styled(setLayout);
  setters[Key.Gap] = styled(setGap);
  setters[Key.Columns] = styled(setColumns);
  setters[Key.Scroll] = styled(setScroll);
  setters[Key.Shape] = styled(setShape);
  setters[Key.Hover] = styled(setHover);
}
