import { Compiler } from 'inkjs/full';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { root } from '../../scripts/shell.js';
import { story } from '../support/cli.js';
import { atLeast, atMost, cpuTime, interleave, median, pick } from './harness/samples.js';

export const title = 'Playing every branch';
export const method = `Each node of a story has 25 lines, sets one of 30 flags by a choice, and reads one that an earlier node set.
\`butai test\` is timed as a whole process, with Node's start and the compiling. inkjs walks the same story, already
compiled, breadth first: it saves and loads its state at each choice, and merges the states that agree on the flags which are
yet to be read. The time is processor time.`;
export const limit = 400;

const [FLAGS, LINES] = [30, 25];

/** A flag is read `live` nodes after it is set, so that many are live at once. */
function novel(lines, live) {
  const count = lines / LINES;
  const flags = Array.from({ length: FLAGS }, (_, n) => `f${n}`);
  let yarn = `title: Start\n---\n${flags.map((flag) => `<<declare $${flag} = false>>\n`).join('')}<<jump N0>>\n===\n`;
  let ink = `${flags.map((flag) => `VAR ${flag} = false\n`).join('')}VAR at = 0\n-> N0\n`;
  for (let n = 0; n < count; n++) {
    const [set, read] = [n, Math.max(n - live, 0)].map((at) => flags[at % FLAGS]);
    const prose = (length) =>
      Array.from({ length }, (_, i) => `Mira: The lantern burns lower at stone ${n}, step ${i}.\n`);
    const recalls = n >= live;
    const told = prose(LINES - (recalls ? 6 : 4)).join('');
    const next = n + 1 < count;
    yarn += `title: N${n}\n---\n${told}`;
    ink += `=== N${n} ===\n~ at = ${n}\n${told}`;
    if (recalls) {
      yarn += `<<if $${read}>>\nYou kept it.\n<<else>>\nYou gave it away.\n<<endif>>\n`;
      ink += `{ ${read}:\nYou kept it.\n- else:\nYou gave it away.\n}\n`;
    }
    yarn += `-> Keep it\n  Kept.\n  <<set $${set} = true>>\n-> Give it\n  Given.\n  <<set $${set} = false>>\n`;
    ink += `+ [Keep it]\n  Kept.\n  ~ ${set} = true\n+ [Give it]\n  Given.\n  ~ ${set} = false\n-\n`;
    yarn += `${next ? `<<jump N${n + 1}>>\n` : ''}===\n`;
    ink += next ? `-> N${n + 1}\n` : '-> END\n';
  }
  /** At a node's choice. */
  const liveAt = (n) =>
    Array.from({ length: live - 1 }, (_, i) => n - 1 - i)
      .filter((at) => at >= 0 && at + live < count)
      .map((at) => flags[at % FLAGS]);
  return { dir: story(yarn), ink, lines, liveAt };
}

const USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function test({ dir, lines }) {
  const args = ['--import', USAGE, path.join(root, 'dist/cli.js'), 'test', dir, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const report = JSON.parse(stdout);
  assert.deepEqual(
    [report.exhaustive, report.lines, report.findings, report.endings.length],
    [true, { total: lines, reached: lines }, [], 1],
  );
  const usage = JSON.parse(stderr.trim().split('\n').at(-1));
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, MB: usage.maxRSS / 1e3 };
}

/** Gives how many states there are. */
function walk(game, { liveAt }) {
  const seen = new Set();
  const queue = [];
  const arrive = () => {
    while (game.canContinue) game.Continue();
    const { at } = game.variablesState;
    const key = [at, ...liveAt(at).map((flag) => game.variablesState[flag])].join();
    if (!game.currentChoices.length || seen.has(key)) return;
    seen.add(key);
    queue.push(game.state.ToJson());
  };
  game.ResetState();
  arrive();
  for (const saved of queue)
    for (const choice of [0, 1]) {
      game.state.LoadJson(saved);
      game.ChooseChoiceIndex(choice);
      arrive();
    }
  return seen.size;
}

export async function run() {
  const small = novel(750, 12);
  const game = new Compiler(small.ink).Compile();
  let states = 0;
  const times = {
    ...(await interleave(3, { Butai: () => test(small).seconds })),
    inkjs: [(await cpuTime(() => (states = walk(game, small)))) / 1000],
  };
  const large = novel(50_000, 20);
  const runs = await interleave(3, { Butai: () => test(large) });
  const [seconds, MB] = ['seconds', 'MB'].map((key) => pick(runs, key));
  return [
    {
      name: `750 lines, 12 flags live at once, ${states.toLocaleString('en')} states at choices`,
      unit: 's',
      samples: times,
      targets: [
        atLeast(
          'at least 10 times as fast as inkjs',
          median(times.inkjs) / median(times.Butai),
          10,
        ),
      ],
    },
    {
      name: '50,000 lines, 20 flags live at once, to an exhaustive end',
      unit: 's',
      samples: seconds,
      targets: [atMost('within a minute', median(seconds.Butai), 60)],
    },
    {
      name: 'The most memory that takes',
      unit: 'MB',
      samples: MB,
      targets: [atMost('within 1 GB', median(MB.Butai), 1000)],
    },
  ];
}
