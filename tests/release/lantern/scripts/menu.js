/** @type {import('butai').SceneScript} */
export default (scene) => ({
  onStart() {
    scene.manager.detachScene('hud'); // the player may have left in mid-story
  },
});
