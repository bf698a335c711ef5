// Code as people write it. It is compiled against dist/types, and never run.
import { type SceneScript, SceneManager, Story } from 'butai';
import type { StageEvents } from 'butai/element';
import project from './project.json' with { type: 'json' };

declare function is<Type>(value: Type): void;

const manager = await SceneManager.create(document.body, {
  project,
  functions: { twice: (n) => n * 2 },
  historyLimit: 200,
});
await SceneManager.create(document.body, {
  project: { $schema: '', start: 'a', size: [8, 4] } as const,
});
await Story.compile({}, { functions: { shout: (text) => text.toUpperCase() } });
manager.defineFunction('g', (s) => s.toUpperCase());
manager.defineFunction('h', (...none: never[]) => none.length);

const quiet: SceneScript = async (scene) => {
  await scene.wait(1);
  scene.listen(manager, 'line', (line) => is<string>(line.text));
  scene.listen(window, 'keydown', (event) => is<string>(event.key));
  scene.listen(manager, 'mine', (count: number) => count + 1);
};
manager.defineScene('a', { script: quiet });
manager.defineScene('b', project.scenes.gate);
manager.defineScene('c', { script: (scene) => ({ onStart: (day: number) => scene.wait(day) }) });
manager.defineScene('d', async () => ({ default: { script: quiet } }));
manager.defineScene('e', async () => ({ default: quiet }));
// @ts-expect-error a script is a path or a function
manager.defineScene('f', { script: 4 });

manager.on('story:choose', ({ index, option }) => is<[number, string]>([index, option.text]));
manager.on('story:menu', (page) => is<string | null>(page));
manager.on('line', ({ cause, sequence }) => cause === 'back' && sequence > 1);
manager.on('options', ({ cause }) => cause === 'load');
// @ts-expect-error there is no such cause
manager.on('line', ({ cause }) => cause === 'undo');
manager.on('mine', (a, b) => a + b);
manager.emit('mine', 1, 2);
manager.defineState('purse', {
  save: () => ({ coins: 1 }),
  load: ({ coins }) => is<number>(coins),
});
manager.defineMarkup('term', (span, { id }) => (span.title = String(id)));
is<number>(manager.dialogue.history[0].sequence);
manager.dialogue.variables.set('$any', 1);

const stage = document.createElement('butai-stage');
const onNode = ({ detail }: StageEvents['story:node']) => is<string>(detail.name);
stage.addEventListener('story:node', onNode);
stage.removeEventListener('story:node', onNode);
stage.removeEventListener('click', ({ clientX }) => clientX);
stage.options = { project, ui: false };
is<string | undefined>(manager.project.locales?.fr);
is<object | undefined>(manager.project.story);
