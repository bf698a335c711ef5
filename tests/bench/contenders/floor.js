// The least page that does the job by hand.

export const start = () => (pictures) => {
  for (const { image, x, y, width, height } of pictures)
    image.style.cssText = `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  document.querySelector('main').replaceChildren(...pictures.map(({ image }) => image));
};

export function crowd(count, update) {
  const objects = Array.from({ length: count }, () => ({ phase: 0.5, speed: 1.5, update }));
  let last = performance.now();
  const step = (dt) => {
    for (let index = 0; index < objects.length; index++) objects[index].update(dt);
  };
  requestAnimationFrame(function frame(now) {
    step((now - last) / 1000);
    last = now;
    requestAnimationFrame(frame);
  });
  return objects;
}
