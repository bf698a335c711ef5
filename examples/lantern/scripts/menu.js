/** @type {import('butai').SceneScript} */
export default (scene) => ({
  onStart() {
    scene.manager.detachScene('hud');
    // The first scene comes while the player looks at the menu. If it fails, the switch will say so.
    scene.manager.preload('forest').catch(() => undefined);
  },
});
