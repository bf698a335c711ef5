import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { folder } from '../support/cli.js';
import { root } from '../support/server.js';
import { atMost, interleave, median, pick } from './harness/samples.js';

export const title = "Importing from Ren'Py";
export const method = `A generated game has labels of 20 lines, with dialogue, pictures, menus, variables and calls, in files of
2,000 lines. The figures are the command's processor time and its largest resident memory, with Node's own.`;
export const limit = 240;

const [SHORT, LONG] = [20_000, 200_000];

const label = (n, next) => `label part${n}:
    scene bg with fade
    show mira happy at left
    e "The lantern is going out, for time number ${n}."
    e sad "We have [gold] coins left, and the road is {i}long{/i}."
    if gold > ${n}:
        e "That will buy oil in town ${n}."
    else:
        "It will not buy much in town ${n}."
    menu:
        "Take the lake road":
            $ gold += 1
        "Go home":
            call rest
    show mira happy:
        linear 1 xalign 0.75
    # The way on.
    hide mira with dissolve
    "They walk for ${n} miles."
    jump ${next}
`;

function game(lines) {
  const files = { 'images/bg.png': '', 'images/mira happy.png': '', 'images/mira sad.png': '' };
  files['script.rpy'] = `define e = Character("Mira", image="mira")
default gold = 0
label start:
    jump part0
label rest:
    "They rest."
    return
`;
  for (let n = 0; n < lines / 20; n++) {
    const file = `part${Math.floor(n / 100)}.rpy`;
    files[file] = (files[file] ?? '') + label(n, n + 1 < lines / 20 ? `part${n + 1}` : 'rest');
  }
  return folder(files);
}

const TELL = 'process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

const job = (from) => () => {
  const command = [path.join(root, 'dist/cli.js'), 'import', 'renpy', from, folder(), '--json'];
  const flags = ['--import', `data:text/javascript,${TELL}`];
  const output = execFileSync(process.execPath, [...flags, ...command], { encoding: 'utf8' });
  const [report, usage] = output.split(/\n(?=\{"user)/).map((text) => JSON.parse(text));
  if (report.left.length) throw new Error(`The game lost ${report.left[0].text}`);
  return { time: (usage.userCPUTime + usage.systemCPUTime) / 1000, memory: usage.maxRSS / 1000 };
};

export async function run() {
  const [short, long] = [SHORT, LONG].map((lines) => `${lines.toLocaleString('en')} lines`);
  const results = await interleave(3, { [short]: job(game(SHORT)), [long]: job(game(LONG)) });
  return [
    ['Time', 'ms', 'time'],
    ['Memory', 'MB', 'memory'],
  ].map(([name, unit, key]) => {
    const samples = pick(results, key);
    const growth = median(samples[long]) / median(samples[short]);
    return {
      name,
      unit,
      samples,
      targets: [atMost('linear: at most ten times as much', growth, 10)],
    };
  });
}
