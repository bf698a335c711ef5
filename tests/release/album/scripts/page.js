export default (scene) => {
  let [name, turns] = ['', 0];
  const show = () => (scene.find('state').text = `${name}, turned ${turns}`);
  return {
    onEnter(payload) {
      name = payload.name;
      show();
      scene.listen(scene.find('turn').element, 'click', () => {
        turns++;
        show();
      });
    },
    onSave: () => ({ turns }),
    onLoad: (saved) => (turns = saved.turns),
  };
};
