// Runs the fuzz targets that are named, or all of them, one after another:
// `npm run fuzz -- scene yarn --minutes 2`. The corpus grows in build/fuzz/corpus.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildFuzzers } from './cmake.js';
import { root, run, tracked } from './shell.js';

const read = (...patterns: string[]) =>
  tracked(...patterns).map((file) => fs.readFileSync(path.join(root, file), 'utf8'));
const matches = (texts: string[], pattern: RegExp) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]));

const manual = read('docs/*.md');
const scenes = [
  ...read('examples/*/scenes/*.json'),
  ...matches(manual, /^```json scenes\/.*\n([^]*?)^```/gm),
];
const projects = [
  ...read('examples/*/project.json'),
  ...matches(manual, /^```json project\.json\n([^]*?)^```/gm),
];
const stories = [
  ...read('examples/*.yarn'),
  ...matches(manual, /^```yarn.*\n([^]*?)^```/gm).map((text) =>
    /^title:/m.test(text) ? text : `title: Start\n---\n${text}===\n`,
  ),
];

/** What each target starts from. */
const seeds: Record<string, string[]> = {
  scene: scenes,
  project: projects.flatMap((text) => {
    const project = JSON.parse(text) as { start: string };
    const pictures = { [project.start]: ['a.webp'] };
    const recordings = { en: 'except: a ', fr: 'only: a b ' };
    const gallery = {
      pictures: ['a.webp'],
      music: [{ title: 'A', src: ['a.ogg', 'a.mp3'] }],
      achievements: [{ title: 'A', text: 'B', if: 'seen("a.webp")' }],
    };
    const renamed = {
      scenes: { old: project.start },
      nodes: { A: 'B', B: 'Start' },
      variables: { $a: '$b' },
      files: { 'b.webp': 'a.webp' },
    };
    return [
      text,
      JSON.stringify({ ...project, pictures }),
      JSON.stringify({ ...project, renamed }),
      JSON.stringify({ ...project, persistent: ['$a'], gallery }),
      JSON.stringify({ ...project, voice: '{locale}/{id}.ogg|{id}.mp3', recordings }),
    ];
  }),
  prefab: [
    ...read('examples/*/prefabs/*.json'),
    ...scenes.flatMap((text) =>
      ((JSON.parse(text) as { objects?: object[] }).objects ?? []).map((it) => JSON.stringify(it)),
    ),
  ],
  // Each node is a story of its own too, as small inputs mutate best.
  yarn: [...stories, ...matches(stories, /^title:[^]*?^===/gm)],
  markup: [
    ...matches(stories, /^.*[[{].*$|<<(.*)>>/gm),
    ...matches(scenes, /"action": "(.*?)"/g),
    'Lie: [size=1.5][speed=0.3]a[/speed][br/][ruby={$name}]b[/ruby][/size]',
    '[link="https://a.example/"][icon=a.png alt="A"/][wave]a[/wave][/link] [shake][icon={$name}.png/]b[/]',
  ],
  csv: read('examples/*.csv').flatMap((text) => {
    const [header, ...rows] = text.split('\n');
    return [text, ...rows.map((row) => `${header}\n${row}\n`)];
  }),
  renpy: read('tests/renpy/sample.rpy').flatMap((text) => {
    const [definitions = '', story = ''] = text.split('label start:\n');
    const statements = story.split(/^(?= {4}\S)/m);
    return [text, ...statements.map((one) => `${definitions}label start:\n${one}`)];
  }),
  // It adds saves of the present version itself, by playing a story of its own.
  save: read('tests/release/saves/*.json'),
  archive: [[], [{ slot: 'auto', save: { time: 1, stage: { scene: 'a' } } }]].map((saves) =>
    JSON.stringify({
      saves: saves.flatMap((entry) => [entry, { ...entry, slot: '1', earlier: true }]),
      preferences: { textSpeed: 5, volume: { music: 0.5 } },
      seen: ['line:a', 'a.png', 'achievement title:End'],
      persistent: [
        ['$end', 1, 'bool', 1, []],
        ['$old', 2, 'number', 3, [7]],
        ['$plays', 1, 'over', 1, []],
        ['$name', 1, 'typed', 'Kon', []],
        ['$mood', 1, 'case', 'Sly', []],
        ['$gone', 1, 'text', '', []],
      ],
    }),
  ),
};

/** The keys, keywords and actions that the parsers know, as libFuzzer's dictionary. */
function dictionary(): string {
  const sources = read('src/file/*', 'src/action/actions.def', 'src/yarn/*', 'src/save/*');
  const keywords = matches(read('src/renpy/*.c'), /"([\w. ]+)"/g).flatMap((list) =>
    list.split(' '),
  );
  sources.push(...keywords.map((word) => `"${word}"`));
  return [...new Set(matches(sources, /"[\w<>=\-#$[\]/:]{2,24}"/g))].join('\n');
}

const { values, positionals } = parseArgs({
  options: { minutes: { type: 'string', default: '10' } },
  allowPositionals: true,
});
const seconds = Math.ceil(Number(values.minutes) * 60);
const targets = positionals.length ? positionals : Object.keys(seeds);
if (!(seconds > 0) || targets.some((target) => !Object.hasOwn(seeds, target))) {
  console.error(`Usage: npm run fuzz -- [${Object.keys(seeds).join('|')}]... [--minutes N]`);
  process.exit(2);
}

buildFuzzers(targets);
const folder = path.join(root, 'build/fuzz');
fs.writeFileSync(path.join(folder, 'dictionary.txt'), dictionary());
for (const target of targets) {
  const corpus = path.join(folder, 'corpus', target);
  fs.mkdirSync(corpus, { recursive: true });
  seeds[target]?.forEach((text, index) => fs.writeFileSync(`${corpus}/seed-${index}`, text));
  console.log(`Fuzzing ${target} for ${values.minutes} min`);
  run(path.join(folder, `tests/fuzz/fuzz_${target}`), [
    corpus,
    `-dict=${folder}/dictionary.txt`,
    `-artifact_prefix=${folder}/${target}-`,
    `-max_total_time=${seconds}`,
    `-max_len=${target === 'save' ? 40000 : 8192}`,
    '-timeout=60',
    '-print_final_stats=1',
  ]);
}
