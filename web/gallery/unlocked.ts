// What the core tells of the gallery: see src/player/lasting/gallery.h. What is locked is null.

export interface Track {
  title: string;
  path: string;
}

/** Each list is in the project's order, with null for what is locked. */
export interface Unlocked {
  pictures: (string | null)[];
  music: (Track | null)[];
  achievements: ({ title: string; text: string } | null)[];
  /** @internal */
  channels: string[];
}

/** A key of the project's `gallery`. */
export type GalleryPage = Exclude<keyof Unlocked, 'channels'>;
