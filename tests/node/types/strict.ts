// A project that has opted in to strict names. It is compiled against dist/types, and never run.
import type { Scene, SceneManager } from 'butai';
import type { ButaiStage } from 'butai/element';

declare module 'butai' {
  interface Names {
    scenes: 'gate' | 'lake';
    variables: { $gold: number; $name: string };
    events: { bought: { item: string }; rang: undefined };
  }
}

declare const manager: SceneManager;
declare const scene: Scene;
declare const stage: ButaiStage;
declare function is<Type>(value: Type): void;
const { variables } = manager.dialogue;

await manager.switchScene('lake');
await manager.start({ scene: 'gate' });
is<number | undefined>(variables.get('$gold'));
manager.on('variable', ({ name, value }) => name === '$name' && is<string>(value));
manager.on('bought', ({ item }) => is<string>(item));
manager.on('line', ({ text }) => is<string>(text));
scene.listen(manager, 'bought', ({ item }) => is<string>(item));
manager.on('switch', ({ to }) => is<'gate' | 'lake'>(to));
manager.emit('bought', { item: 'oil' });
scene.emit('rang');

// @ts-expect-error no such scene
await manager.switchScene('laek');
// @ts-expect-error no such scene
stage.scene = 'laek';
// @ts-expect-error a number is due
stage.options = { variables: { $gold: 'much' } };
// @ts-expect-error no such variable
variables.get('$glod');
// @ts-expect-error a number is due
variables.set('$gold', 'much');
// @ts-expect-error no such event
manager.on('bouhgt', () => undefined);
// @ts-expect-error its value is missing
manager.emit('bought');
