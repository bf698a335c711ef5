// A story's scripts stay in public/ with its other files: the bundler never sees them.

/** @type {import('butai').SceneScript} */
export default (scene) => ({
  onEnter() {
    const time = new Date().toLocaleTimeString('en', { timeStyle: 'short' });
    const clock = scene.find('clock');
    if (clock) clock.text = `Tea at ${time}`;
  },
});
