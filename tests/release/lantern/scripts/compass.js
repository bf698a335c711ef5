/** @type {import('butai').SceneScript} */
export default (scene) => ({
  onStart() {
    const needle = scene.find('needle');
    if (needle)
      void scene.tween(needle, { rotation: 50 }, { duration: 3000, easing: 'easeOutElastic' });
  },
});
