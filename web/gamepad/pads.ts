export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    return []; // a frame may be barred from them, and so may a page that is not secure
  }
}
