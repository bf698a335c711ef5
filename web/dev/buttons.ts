// The scenes' buttons, and how one is known again after an edit.
import type { SceneObject } from '../api/game-object.js';
import type { ScenePeer } from '../runtime/peers.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Button, Named } from './steps.js';

export const labelOf = ({ text, alt, id }: SceneObject): string => text || alt || id || '';

/** Those that can be pressed now. */
export const liveButtons = (runtime: Runtime): SceneObject[] =>
  [...runtime.peers.values()]
    .flatMap((peer) => (peer as ScenePeer).api?.activeObjects ?? [])
    .filter(({ element }) => element.matches('button:enabled:not([inert])'));

/** The more that a button has in common with the one that was pressed, the higher. */
const likeness = (object: SceneObject, { id, label, action }: Omit<Button, 'twin'>): number =>
  (id && object.id === id ? 4 : 0) +
  (label && labelOf(object) === label ? 2 : 0) +
  (action && object.action === action ? 1 : 0);

function likest(objects: SceneObject[], button: Omit<Button, 'twin'>): SceneObject[] {
  const most = Math.max(1, ...objects.map((object) => likeness(object, button)));
  return objects.filter((object) => likeness(object, button) === most);
}

export function describeButton(runtime: Runtime, object: SceneObject): Button {
  const button = { id: object.id, label: labelOf(object), action: object.action };
  return { ...button, twin: Math.max(0, likest(liveButtons(runtime), button).indexOf(object)) };
}

export function findButton(runtime: Runtime, button: Button): SceneObject | undefined {
  const found = likest(liveButtons(runtime), button);
  return found[button.twin] ?? found[0];
}

/** A path has a button's text as it is shown, or as it is written. */
export const findNamed = (runtime: Runtime, { text, action }: Named): SceneObject | undefined =>
  liveButtons(runtime).find((object) => {
    const { firstChild, ariaLabel } = object.element;
    const shown = object.text ? firstChild?.textContent : ariaLabel;
    return [labelOf(object), shown].includes(text) && (!action || object.action === action);
  });
