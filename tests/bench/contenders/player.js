// What the floor and the peers share: they load at once, and during the fade, behind a curtain that
// the compositor animates. Each gives only `show(pictures)`, which resolves once it has drawn them.
/* global SCENES -- the story, which harness/sites.js writes in */

export const [WIDTH, HEIGHT] = [1280, 720];

const load = (name) =>
  Promise.all(
    SCENES[name].map(async (picture) => {
      const image = Object.assign(new Image(), { src: picture.src });
      await image.decode();
      return { ...picture, image };
    }),
  );

/** `start` resolves to `show`. */
export async function play(start) {
  const curtain = document.querySelector('#curtain');
  const fade = (opacity, duration) =>
    curtain.animate({ opacity }, { duration, fill: 'forwards' }).finished;
  const [pictures, show] = await Promise.all([load(Object.keys(SCENES)[0]), start()]);
  await show(pictures);
  window.switchTo = async (name, duration) => {
    const [pictures] = await Promise.all([load(name), fade(1, duration)]);
    void show(pictures);
    await fade(0, duration);
  };
  window.drawn();
}
