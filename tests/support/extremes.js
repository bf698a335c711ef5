// Builds files at the limits and past them, for the tests of limits.

export const MiB = 2 ** 20;
export const nested = (open, close, levels) => open.repeat(levels) + close.repeat(levels);
export const tower = (levels) => `{"objects":[${nested('{"children":[', ']}', levels)}]}`;

/** Files 0 to `length` of a folder, each of which holds the next as `link` says. */
export const chain = (folder, prefix, length, link) =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, i) => [
      `${folder}/${prefix}${i}.json`,
      i < length ? link(`${prefix}${i + 1}`) : {},
    ]),
  );
export const nests = (count) => (scene) => ({
  objects: Array(count).fill({ type: 'scene', scene }),
});
export const holds = (count) => (prefab) => ({ children: Array(count).fill({ prefab }) });
export const placing = (prefab) => ({ objects: [{ prefab }] });
export const keyed = (count) => ({
  'scenes/b.json': {
    script: 'b.js',
    objects: [{ type: 'own', ...Array(count - 1).fill(0) }],
  },
  'b.js': `export default (scene, { GameObject }) => {
    scene.register('own', class extends GameObject {});
  }`,
});
