// The way to butai-gallery.js. The menu must open, and close again, however long that takes.
import { part } from '../dialogue/parts.js';
import type { ButaiError } from '../error.js';
import type { GalleryPage } from '../gallery/unlocked.js';
import { NOT_LOADED } from '../notice/words.js';
import { atMost } from '../runtime/promises.js';
import type { Page } from './page.js';

/** The milliseconds after which the page is shown as loading. */
const PATIENCE = 400;

export const galleryPage =
  (list: GalleryPage): Page =>
  (menu, body) => {
    const { runtime, companion } = menu.kit;
    const { word } = menu.language;
    const waiting = part('p', 'none', body, { role: 'status', textContent: word('Loading…') });

    async function fill(): Promise<void> {
      const gallery = await companion('butai-gallery.js', () => import('../gallery/main.js'));
      await gallery.fillGallery(menu, body, list);
      waiting.remove();
    }

    function fail(error: ButaiError): void {
      if (!runtime.alive) return;
      runtime.report(error);
      waiting.textContent = word(NOT_LOADED);
      menu.button(part('div', 'page-buttons', body), 'button', word('Try again'), () =>
        menu.draw(),
      );
    }

    return atMost(PATIENCE, fill().catch(fail));
  };
