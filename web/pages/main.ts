// butai-pages.js: what a plain line in a plain box can do without. It has the boxes that keep earlier
// lines in view, Box(nvl) and Box(chat); portraits; and the scrolling of whatever does not fit.
import type { Kit } from '../api/player.js';
import type { Reading } from '../dialogue/paragraph.js';
import { showPage } from './page.js';
import pagesCss from './pages.css';
import scrollCss from './scroll.css';
import { watchScrolling } from './scroll.js';

export type Pages = ReturnType<typeof openPages>;

export function openPages(kit: Kit, root: HTMLElement, reading: Reading, scrollers: HTMLElement[]) {
  kit.stage.shadow.adoptedStyleSheets.push(kit.sheet(scrollCss), kit.sheet(pagesCss));
  return { show: showPage(kit, root, reading), settle: watchScrolling(kit, reading, scrollers) };
}
