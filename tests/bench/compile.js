// Compiles one story, written in Yarn and in ink, at two sizes.
import { Compiler } from 'inkjs/full';
import { fileURLToPath } from 'node:url';
import { Story } from '../../dist/butai.js';

const ROUNDS = 3;

/** Fifteen lines in each language. */
const scene = (n, next) => ({
  yarn: `title: N${n}
---
Mira: The lantern is going out, for time number ${n}.
Tom: We have {$gold} coins left, and the road is long.
<<if $gold > ${n}>>
    Mira: That will buy oil in town ${n}.
<<else>>
    Mira: That will not buy much in town ${n}.
<<endif>>
-> Take the lake road
    <<set $gold += 1>>
-> Go home
    Tom: Stay close to me.
<<jump N${next}>>
===
`,
  ink: `=== N${n} ===
Mira: The lantern is going out, for time number ${n}.
Tom: We have {gold} coins left, and the road is long.
{ gold > ${n}:
    Mira: That will buy oil in town ${n}.
- else:
    Mira: That will not buy much in town ${n}.
}
+ [Take the lake road]
    ~ gold += 1
+ [Go home]
    Tom: Stay close to me.
-
-> N${next}

`,
});

async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

async function measure(lines) {
  const count = lines / 15;
  const scenes = Array.from({ length: count }, (_, n) => scene(n, (n + 1) % count));
  const yarn = scenes.map((each) => each.yarn).join('');
  const ink = `VAR gold = 0\n-> N0\n${scenes.map((each) => each.ink).join('')}`;
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await time(() => Story.compile({ 'main.yarn': yarn })));
    theirs.push(await time(() => new Compiler(ink).Compile()));
  }
  const round = (number) => Number(number.toFixed(1));
  return {
    lines,
    'Butai, ms': round(median(ours)),
    'µs a line': round((median(ours) * 1000) / lines),
    'inkjs, ms': round(median(theirs)),
    'times as fast': round(median(theirs) / median(ours)),
  };
}

export async function run() {
  console.log(`Compiling a story (medians of ${ROUNDS})`);
  console.table([await measure(3000), await measure(30000)]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await run();
