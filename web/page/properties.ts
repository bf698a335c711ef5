// Shows the keys that src/file/keys.def marks as SHOWN. Each has a setter here.
import { Key, type ShownKey } from '../generated/keys.js';
import type { ObjectPeer } from '../runtime/peers.js';
import type { Json } from '../wasm/values.js';
import { setTone } from './image.js';
import { types } from './types.js';

/** `text` is the value as text, and empty for a key that has none. */
type Setter = (peer: ObjectPeer, text: string, value: Json) => void;

function setAttribute(target: Element | undefined, name: string, value: Json): void {
  if (value === null) target?.removeAttribute(name);
  else target?.setAttribute(name, String(value));
}

function setSide(peer: ObjectPeer, side: 'width' | 'height', text: string): void {
  peer.element.style[side] = text && `${text}px`;
  if (peer.canvas && text) peer.canvas[side] = Number(text);
}

/** The cinema adds those of its own keys. */
export const setters: Partial<Record<ShownKey, Setter>> = {
  [Key.Width](peer, text) {
    setSide(peer, 'width', text);
    peer.element.style.maxWidth = text && 'none';
  },
  [Key.Height](peer, text) {
    setSide(peer, 'height', text);
  },
  [Key.Opacity](peer, text, value) {
    peer.element.style.opacity = value === 1 ? '' : text;
  },
  [Key.Blur]: (peer, text) => setTone(peer, { blur: Number(text) }),
  [Key.Brightness]: (peer, text) => setTone(peer, { brightness: Number(text) }),
  [Key.Saturation]: (peer, text) => setTone(peer, { saturation: Number(text) }),
  [Key.ZIndex](peer, text) {
    peer.element.style.zIndex = `${Math.round(Number(text)) || ''}`;
  },
  [Key.Flip](peer, text, value) {
    peer.element.toggleAttribute('data-flip', !!value);
  },
  [Key.Fit](peer, text) {
    peer.element.style.objectFit = text;
  },
  [Key.Enabled](peer, text, value) {
    peer.element.hidden = !value;
  },
  [Key.Disabled](peer, text, value) {
    peer.element.toggleAttribute('disabled', !!value);
  },
  [Key.Id](peer, text) {
    peer.element.dataset.object = text;
  },
  [Key.Class](peer, text, value) {
    setAttribute(peer.element, 'class', value);
  },
  [Key.Alt](peer, text, value) {
    peer.alt = text;
    if (peer.image) peer.image.alt = text;
    setAttribute(types[peer.type].labelled?.(peer), 'aria-label', value);
  },
  [Key.Text](peer, text) {
    if (!peer.label) {
      peer.label = new Text();
      peer.element.prepend(peer.label);
    }
    peer.label.data = text;
    peer.element.dir = 'auto';
  },
  [Key.Color](peer, text) {
    peer.element.style[types[peer.type].inked ? 'color' : 'backgroundColor'] = text;
  },
};

export function setProperty(peer: ObjectPeer, key: Key, value: Json): void {
  setters[key as ShownKey]?.(peer, value === null ? '' : String(value), value);
}
