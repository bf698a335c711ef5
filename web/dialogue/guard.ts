// Keeps input that was meant for a line from a control that has come under it.
//
// A press that repeats the last, with the same key or in the same place and with no pause, is more of
// the same. Whatever shows an aim ends the guard at once: another key, a mouse that moves, a tap
// elsewhere. While it lasts the letterbox is `wary`, and the choices are dim and let taps through.
import type { Kit } from '../api/player.js';
import css from './guard.css';

/** In milliseconds: the pause that ends a run of presses. A slow, steady beat is added to it. */
const PAUSE = 500;
const SLOWEST_BEAT = 900;
/** Nobody sees a choice and aims at it sooner. */
const REACTION = 350;
/** A control that comes this soon after a press may meet the next. */
const RECENT = 2000;
/** How many pixels a tapping finger wanders. */
const NEAR = 40;

/** Returns a function that hears of a press, and says whether it only repeats one for the story. */
export function guardControls({ manager, sheet, stage: { letterbox, shadow } }: Kit) {
  const { classList } = letterbox;
  let pressedAt = -RECENT;
  let raisedAt = 0;
  let beat = 0;
  /** Of the last press for the story. A click has none. */
  let key: string | undefined;
  let place = { x: NaN, y: NaN };
  let timer: ReturnType<typeof setTimeout>;

  const isNear = ({ x, y }: typeof place) => Math.hypot(x - place.x, y - place.y) < NEAR;
  const lower = () => classList.remove('wary');

  function raise(): void {
    raisedAt = performance.now();
    classList.add('wary');
    clearTimeout(timer);
    timer = setTimeout(lower, PAUSE + (beat < SLOWEST_BEAT ? beat : 0));
  }

  function forget(): void {
    lower();
    pressedAt = -RECENT;
    key = undefined;
  }

  function point(event: PointerEvent): void {
    if (isNear(event)) return;
    if (event.pointerType === 'touch' && event.timeStamp - raisedAt < REACTION) return;
    place = event;
    forget();
  }

  shadow.adoptedStyleSheets.push(sheet(css));
  for (const type of ['pointermove', 'pointerdown'])
    shadow.addEventListener(type, point as EventListener, true);
  shadow.addEventListener('input', forget);
  shadow.addEventListener(
    'keydown',
    (event) => (event as KeyboardEvent).key === key || forget(),
    true,
  );
  for (const name of ['options', 'explore', 'ask', 'switch', 'story:waiting'] as const)
    manager.on(name, () => performance.now() - pressedAt < RECENT && raise());

  return (press: Partial<KeyboardEvent> & MouseEvent, isForStory: boolean): boolean => {
    const isSame = press.key === key && (!!key || isNear(press));
    const repeats = isSame && (!!press.repeat || classList.contains('wary'));
    if (repeats || isForStory) {
      beat = press.timeStamp - pressedAt;
      ({ key, timeStamp: pressedAt } = press);
      if (!key) place = press;
      raise();
    } else {
      forget();
    }
    return repeats;
  };
}
