import { part } from '../dialogue/parts.js';
import type { Page } from './page.js';
import type { Word } from './words.js';

/** The right end of the slider for text speed stands for 0, which is instant. */
const INSTANT = 105;
const CHANNELS: Record<string, Word> = { music: 'Music', sound: 'Sound', voice: 'Voice' };

/** A language's name in that language, which is how its readers will look for it. */
function nameOf(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

export const preferencesPage: Page = ({ kit, language }, body) => {
  const { preferences, project } = kit.manager;
  const { word } = language;
  const form = part('div', 'preferences', body);
  const format = (value: number, options?: Intl.NumberFormatOptions) =>
    value.toLocaleString(kit.stage.letterbox.lang, options);

  function row<Tag extends 'input' | 'select'>(id: string, label: string, tag: Tag) {
    const line = part('div', 'preference', form);
    part('label', '', line, { textContent: label, htmlFor: id });
    const control = part(tag, '', line);
    control.id = id;
    return control;
  }

  function slider(
    id: string,
    label: string,
    [min, max, step, value]: number[],
    change: (value: number) => unknown,
    describe: (value: number) => string,
  ): HTMLInputElement {
    const input = Object.assign(row(id, label, 'input'), { type: 'range', min, max, step, value });
    const reading = part('span', '', input.parentNode as ParentNode, { ariaHidden: 'true' });
    const show = () => (reading.textContent = input.ariaValueText = describe(input.valueAsNumber));
    input.oninput = () => {
      change(input.valueAsNumber);
      show();
    };
    show();
    return input;
  }

  function checkbox(id: string, label: Word, name: 'skipUnseen' | 'plainFont' | 'speak'): void {
    const box = row(id, word(label), 'input');
    Object.assign(box, { type: 'checkbox', checked: preferences[name] });
    box.onchange = () => (preferences[name] = box.checked);
  }

  const percent = (value: number) => format(value, { style: 'percent' });

  if (language.all.length > 1) {
    const select = row('locale', word('Language'), 'select');
    for (const locale of language.all)
      part('option', '', select, { value: locale, lang: locale, textContent: nameOf(locale) });
    select.value = preferences.locale;
    select.onchange = () => (preferences.locale = select.value);
  }
  if (project.story) {
    slider(
      'text-speed',
      word('Text speed'),
      [10, INSTANT, 5, preferences.textSpeed || INSTANT],
      (speed) => (preferences.textSpeed = speed % INSTANT),
      (speed) => (speed === INSTANT ? word('Instant') : format(speed)),
    );
    slider(
      'auto-delay',
      word('Auto delay'),
      [0, 6000, 100, preferences.autoDelay],
      (delay) => (preferences.autoDelay = delay),
      (delay) => format(delay / 1000, { style: 'unit', unit: 'second' }),
    );
    checkbox('skip-unseen', 'Skip unread text', 'skipUnseen');
  }
  if (project.story && kit.options.ui !== false) {
    // The menu's own text follows, so a size is taken only once the slider has been let go.
    const size = slider(
      'text-size',
      word('Text size'),
      [1, 2, 0.1, preferences.textSize],
      () => undefined,
      percent,
    );
    size.onchange = () => {
      preferences.textSize = size.valueAsNumber;
      size.scrollIntoView({ block: 'nearest' });
    };
    slider(
      'box-opacity',
      word('Box opacity'),
      [0, 1, 0.05, preferences.boxOpacity],
      (opacity) => (preferences.boxOpacity = opacity),
      percent,
    );
    checkbox('plain-font', 'Plain font', 'plainFont');
    if ('speechSynthesis' in window) checkbox('speak', 'Read aloud', 'speak');
  }
  for (const [channel, level] of Object.entries(preferences.volume))
    slider(
      `volume-${channel}`,
      CHANNELS[channel] ? word(CHANNELS[channel]) : language.text(channel),
      [0, 1, 0.05, level],
      (volume) => (preferences.volume[channel] = volume),
      percent,
    );
  kit.options.addPreference?.(form, word);
};
