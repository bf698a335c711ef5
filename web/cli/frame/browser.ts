// As much of a browser as the engine needs to put a scene in a document. Nothing is decoded or laid
// out: a picture or a font is known by its address, and whatever measures or moves is only noted.
import { parseHTML } from 'linkedom';
import type { ButaiError } from '../../error.js';
import type { HeldFrame } from '../../site/held-frame.js';
import { bytesOf, type Entry } from '../entry.js';
import { pictureSize } from '../picture-size.js';

export const ROOT = 'https://site.invalid/';

const TEXT = /\.(json|css|csv|yarn)$/;
const SOUND = /\.(og[ga]|opus|mp3|m4a|aac|wav|flac|webm)$/i;

const nothing = () => undefined;
const decoder = new TextDecoder();

class Observer {
  observe: (target: Element) => unknown = nothing;
  unobserve = nothing;
  disconnect = nothing;
}

export class Sheet {
  text = '';
  cssRules: string[] = [];

  replaceSync(text: string): void {
    this.cssRules = [(this.text = text)];
  }
}

/** Sets the globals of this thread. `files` is by address. */
export function openBrowser(files: Map<string, Entry>) {
  const { document, Element, HTMLElement } = parseHTML('<html><body></body></html>');
  const fonts: HeldFrame['fonts'] = [];
  let isExact = true;
  let fade = 0;
  const giveUp = () => void (isExact = false);

  /** The bytes of any other file than a text are its address. */
  function serve(url: string): Response {
    const address = url.slice(ROOT.length);
    const file = url.startsWith(ROOT) ? files.get(address) : undefined;
    if (!file && !SOUND.test(url)) giveUp();
    if (!file || SOUND.test(url)) return new Response(null, { status: 404 });
    return new Response(TEXT.test(url) ? new Uint8Array(bytesOf(file)) : address);
  }

  function newImage(): HTMLImageElement {
    const image = document.createElement('img');
    const decode = () => {
      const file = files.get(image.src.replace('held:', ''));
      const [naturalWidth, naturalHeight] = (file && pictureSize(bytesOf(file))) ?? [];
      Object.assign(image, { naturalWidth, naturalHeight }).dispatchEvent(new window.Event('load'));
      return Promise.resolve();
    };
    return Object.assign(image, { decode });
  }

  const { attachShadow, matches } = Element.prototype;
  Object.assign(Element.prototype, {
    attachShadow(this: Element, init: ShadowRootInit) {
      return Object.assign(attachShadow.call(this, init), { adoptedStyleSheets: [] });
    },
    matches(this: Element, selector: string) {
      return !selector.startsWith(':focus') && matches.call(this, selector);
    },
    animate(this: Element, _: unknown, duration: unknown) {
      if (/^(curtain|box)$/.test(this.className) && typeof duration === 'number') fade = duration;
      else giveUp();
      return { cancel: nothing };
    },
  });
  Object.defineProperties(document, {
    baseURI: { value: ROOT },
    fonts: { value: { status: 'loaded', add: nothing, delete: nothing } },
  });
  const window = document.defaultView as Window & typeof globalThis;
  URL.createObjectURL = (blob) => `held:${(blob as unknown as { address: string }).address}`;
  const globals = {
    document,
    Element,
    HTMLElement,
    location: new URL(ROOT),
    navigator: { languages: [], vendor: '' },
    fetch: (url: string) => Promise.resolve(serve(url)),
    addEventListener: nothing,
    BroadcastChannel: undefined, // or the thread would never be at rest
    matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
    getComputedStyle: () => ({}),
    CSS: { supports: () => true },
    CSSStyleSheet: Sheet,
    // The typewriter measures a line before its first letter.
    DOMRect: Object,
    Range: class {
      selectNodeContents = nothing;
      collapse = nothing;
      setEnd = nothing;
      cloneRange = () => this;
      getBoundingClientRect = () => ({});
      getClientRects = () => [];
    },
    MutationObserver: Observer,
    ResizeObserver: class extends Observer {
      override observe = (target: Element) => target.hasAttribute('data-type') && giveUp();
    },
    // These two are called with `new`, which an arrow function cannot be.
    Text: function () {
      return document.createTextNode('');
    },
    Image: function () {
      return newImage();
    },
    Audio: class {
      canPlayType = () => 'maybe';
    },
    Blob: class {
      readonly address: string;
      constructor([bytes]: Uint8Array[]) {
        this.address = decoder.decode(bytes);
      }
    },
    FontFace: class {
      constructor(family: string, bytes: Uint8Array, { weight = '', style = '' }) {
        fonts.push({ family, file: decoder.decode(bytes), weight, style });
      }
      load = () => Promise.resolve(this);
    },
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });

  return {
    fonts,
    fade: () => fade,
    /** Whether a real browser would have the same. */
    isExact: () => isExact,
    /** Whether an error is only that of a sound, of which there are none here. */
    isUnheard: ({ file = '' }: ButaiError) => SOUND.test(file),
  };
}
