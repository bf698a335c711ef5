// butai-speech.js: reads the lines, the choices and the questions aloud with the browser's voice.
import type { Kit } from '../api/player.js';
import { follow } from '../dialogue/follow.js';
import type { Language } from '../dialogue/language.js';
import { Call } from '../generated/calls.js';
import { Effect } from '../generated/effects.js';

/** In milliseconds. Some voices stop without saying so, and Auto must not wait for them. */
const WATCH = 1000;

export function readAloud({ runtime, manager, stage }: Kit, language: Language): void {
  const { dialogue, preferences } = manager;
  /** Held here also because a browser may collect one, with its listeners, while it is spoken. */
  const queue = new Set<SpeechSynthesisUtterance>();
  let watch: ReturnType<typeof setInterval>;
  /** The line and the options that have been given to the voice. */
  let saidLine: string | undefined;
  let saidOptions: unknown;
  let wasOn = false;
  let suspended = false;

  const isOn = () => preferences.speak && !dialogue.skip && !suspended && !manager.audio.muted;

  function rest(): void {
    queue.clear();
    clearInterval(watch);
    runtime.tell(Call.ReadingAloud, false);
  }

  /** The voice is the whole page's, so it is stopped only while it speaks for this stage. */
  function hush(): void {
    if (!queue.size) return;
    rest();
    speechSynthesis.cancel();
  }

  function say(text: string): void {
    if (!isOn() || !text.trim()) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = stage.letterbox.lang;
    utterance.volume = preferences.volume.voice ?? 1;
    utterance.onend = utterance.onerror = () => queue.delete(utterance) && !queue.size && rest();
    queue.add(utterance);
    clearInterval(watch);
    watch = setInterval(() => speechSynthesis.speaking || speechSynthesis.pending || rest(), WATCH);
    runtime.tell(Call.ReadingAloud, true);
    speechSynthesis.speak(utterance);
  }

  /** Says what is in view, but for what has been said. */
  function sayView(): void {
    const { line, options } = dialogue;
    if (!isOn()) return;
    if (line && line.text !== saidLine) {
      saidLine = line.text;
      const name = line.extends ? '' : (line.character?.name ?? language.text(line.speaker ?? ''));
      if (!line.extends) hush();
      say(name ? `${name}: ${line.text}` : line.text);
    }
    if (options === saidOptions) return;
    saidOptions = options;
    for (const option of options) if (option.enabled) say((option.label ?? option).text);
  }

  /** Of the lines that are skipped, only the one that skipping stops at is spoken. */
  function followSettings(): void {
    if (wasOn === isOn()) return;
    wasOn = isOn();
    if (!preferences.speak) saidLine = saidOptions = undefined;
    if (wasOn) sayView();
    else hush();
  }

  manager.on('line', () => {
    saidLine = undefined;
    sayView();
  });
  manager.on('options', sayView);
  manager.on('ask', ({ prompt }) => say(prompt));
  // A player who moves among the choices hears where they are.
  stage.letterbox.addEventListener('focusin', ({ target, relatedTarget }) => {
    const buttons: unknown[] = [...stage.letterbox.querySelectorAll('[part~=option]:enabled')];
    const option = dialogue.options.filter(({ enabled }) => enabled)[buttons.indexOf(target)];
    if (!option || !buttons.includes(relatedTarget) || (target as Element).matches(':active'))
      return;
    hush();
    say((option.label ?? option).text);
  });
  follow(runtime, Effect.Suspend, (is) => (suspended = is));
  for (const effect of [Effect.Preferences, Effect.Modes, Effect.Suspend, Effect.Channel])
    follow(runtime, effect, () => queueMicrotask(followSettings));
  runtime.signal.addEventListener('abort', hush);
  addEventListener('pagehide', hush, { signal: runtime.signal });
  followSettings();
}
