import { Compiler } from 'inkjs/full';
import { Story } from '../../dist/butai.js';
import { atLeast, atMost, cpuTime, interleave, median } from './harness/samples.js';

export const title = 'Compiling a story';
export const method = `One story is written in Yarn and in ink, and compiled in Node by \`Story.compile\` and by inkjs.
The time is the process's processor time.`;
export const limit = 180;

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

function jobs(lines) {
  const count = lines / 15;
  const scenes = Array.from({ length: count }, (_, n) => scene(n, (n + 1) % count));
  const yarn = scenes.map((each) => each.yarn).join('');
  const ink = `VAR gold = 0\n-> N0\n${scenes.map((each) => each.ink).join('')}`;
  // Neither pays for the other's garbage.
  const timed = (work) => () => (globalThis.gc(), cpuTime(work));
  return {
    Butai: timed(() => Story.compile({ 'main.yarn': yarn })),
    inkjs: timed(() => new Compiler(ink).Compile()),
  };
}

export async function run() {
  await interleave(2, jobs(3000)); // to warm both up
  const short = await interleave(5, jobs(3000));
  const long = await interleave(3, jobs(30_000));
  const ours = median(long.Butai);
  return [
    { name: '3,000 lines', unit: 'ms', samples: short },
    {
      name: '30,000 lines',
      unit: 'ms',
      samples: long,
      targets: [
        atLeast('at least 10 times as fast as inkjs', median(long.inkjs) / ours, 10),
        atMost('at most 15 times the time of a tenth of it', ours / median(short.Butai), 15),
      ],
    },
  ];
}
