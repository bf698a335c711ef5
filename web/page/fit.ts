export interface Room {
  width: number;
  height: number;
}

/** Scales a content of this size to the middle of its room. */
export function fit(room: Room, content: HTMLElement, width: number, height: number): void {
  const factor = Math.min(room.width / width, room.height / height);
  const [x, y] = [(room.width - width * factor) / 2, (room.height - height * factor) / 2];
  if (factor > 0) content.style.transform = `translate(${x}px,${y}px) scale(${factor})`;
}
