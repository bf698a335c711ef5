// The pages that a project's menu has, by name and in the order of their tabs.
import type { GalleryPage } from '../gallery/unlocked.js';
import { Call } from '../generated/calls.js';
import { galleryPage } from './gallery.js';
import { helpPage } from './help.js';
import { historyPage } from './history.js';
import type { Menu, Page, Tab } from './page.js';
import { preferencesPage } from './preferences.js';
import { scenePages } from './scene-pages.js';
import { slotsPage } from './slots.js';
import type { Word } from './words.js';

export function tabsOf(menu: Menu): Map<string, Tab> {
  const { runtime, manager, options } = menu.kit;
  const pages = new Map<string, Tab>();
  const add = (name: string, title: Word, fill: Page, hasTab?: () => boolean) =>
    pages.set(name, { title: () => menu.language.word(title), fill, hasTab });
  const hasStory = () => !!manager.project.story;
  const inGame = () => runtime.query(Call.InGame);

  const addGallery = (name: string, title: Word, list: GalleryPage) =>
    manager.project.gallery?.[list]?.length && add(name, title, galleryPage(list));

  add('save', 'Save', (_, body) => slotsPage(menu, body, true), inGame);
  add('load', 'Load', (_, body) => slotsPage(menu, body, false));
  add('preferences', 'Preferences', preferencesPage);
  add('history', 'History', historyPage, hasStory);
  addGallery('gallery', 'Gallery', 'pictures');
  addGallery('music', 'Music', 'music');
  addGallery('achievements', 'Achievements', 'achievements');
  add('help', 'Help', helpPage, () => hasStory() && options.ui !== false);
  // Last, as a scene outranks a page of Butai's that has its name.
  for (const [name, tab] of scenePages(menu)) pages.set(name, tab);
  return pages;
}
