// Shows its payload and its state as text. The state has values that JSON writers disagree on.
const AWKWARD = {
  text: 'é 灯り 🏮 "quoted" \\ / \n \t \u0001 \u007f \u2028',
  numbers: [0.1 + 0.2, 1e21, 1e-7, 5e-324, 2 ** 53, -1.5, 123456789012345680000],
  keys: { b: 1, 10: 2, 2: 3, '-1': 4, '01': 5, '': 6, B: 7 },
  empty: [null, {}, [], '', false],
};

export default (scene) => {
  let [payload, state] = [undefined, { stocked: 0 }];
  const show = () => (scene.find('state').text = JSON.stringify([scene.name, payload, state]));
  return {
    onEnter(given) {
      payload = given;
      show();
      scene.listen(scene.manager, 'stock', () => {
        state = { stocked: state.stocked + 1, of: scene.name, ...AWKWARD };
        show();
      });
    },
    onSave: () => state,
    onLoad(saved) {
      state = saved;
      show();
    },
  };
};
