/** @type {import('butai').SceneScript} */
export default (scene) => ({
  onStart() {
    const walk = { duration: 9000, easing: 'easeInOutSine' };
    if (scene.camera) void scene.tween(scene.camera, { x: 480 }, walk);
    void scene.tween(scene.ambient, { color: '#9a8fc4' }, walk);
    void scene.tween(scene.fog, { color: '#6f6a9e', density: 0.0002 }, walk);
  },
});
