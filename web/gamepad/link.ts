// The way to butai-gamepad.js, which loads once a gamepad is connected.
import type { Kit } from '../api/player.js';
import type { ButaiError } from '../error.js';
import { once } from '../runtime/promises.js';
import type { GamepadKit } from './keys.js';
import { connectedPads } from './pads.js';

export function linkGamepad(kit: GamepadKit & Pick<Kit, 'companion'>): void {
  const { runtime, companion } = kit;
  const load = once(async () => {
    const { readGamepads } = await companion(
      'butai-gamepad.js',
      () => import('../gamepad/main.js'),
    );
    readGamepads(kit);
  });
  const report = (error: ButaiError) => runtime.alive && runtime.report(error);
  const check = () => void (connectedPads().length && load().catch(report));
  addEventListener('gamepadconnected', check, { signal: runtime.signal });
  check();
}
