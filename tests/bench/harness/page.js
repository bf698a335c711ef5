// Writes the latest result of each case into docs/benchmarks.md, below its hand-written part.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../../../scripts/shell.js';
import { chromiumOptions } from '../../support/browsers.js';
import { resultFile } from './case.js';
import { chart } from './chart.js';
import { figure, heading } from './report.js';
import { format } from './samples.js';

const MARK = '<!-- `npm run bench -- --write` writes all that follows. -->';

const row = (cells) => `| ${cells.join(' | ')} |`;
const labelsOf = (measure) => Object.keys(measure.samples);

/** Measures in a row that have the same labels share a table. */
function tables(measures) {
  return measures.flatMap((measure, index) => {
    const labels = labelsOf(measure);
    const line = row([heading(measure), ...Object.values(measure.samples).map(figure)]);
    if (index && String(labels) === String(labelsOf(measures[index - 1]))) return line;
    return ['', row(['', ...labels]), row(['---', ...labels.map(() => '--:')]), line];
  });
}

function section({ title, method, measures }) {
  const verdicts = measures.flatMap(({ name, targets = [] }) =>
    targets.map(({ text, value, met }) =>
      row([name, text, value === undefined ? '' : format(value), met ? 'met' : '**missed**']),
    ),
  );
  const head = [row(['', 'target', 'result', '']), row(['---', '---', '--:', '---'])];
  return [`## ${title}`, '', method, ...tables(measures), '', ...head, ...verdicts].join('\n');
}

function conditions(load) {
  const { dependencies } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url)));
  const about = execFileSync(chromiumOptions.executablePath, ['--version'], { stdio: 'pipe' });
  return `Measured on ${os.availableParallelism()} cores of ${os.cpus()[0].model.trim()}, at a load of
at most ${load.toFixed(1)}, with Chromium ${/\d+/.exec(about)}, Node ${parseInt(process.versions.node)}, \
Phaser ${dependencies.phaser}, Excalibur ${dependencies.excalibur}, KAPLAY ${dependencies.kaplay},
Monogatari ${dependencies['@monogatari/core']}, Pixi'VN ${dependencies['@drincs/pixi-vn']}, \
Narrat ${dependencies.narrat} and WebGAL ${dependencies['webgal-engine']}.`;
}

/** A case that has not been run here keeps the section that the page has, if any. */
export async function writePage(names) {
  const page = path.join(root, 'docs/benchmarks.md');
  const [head, written] = fs.readFileSync(page, 'utf8').split(MARK);
  const kept = {};
  for (const name of names) {
    const { title } = await import(`../${name}.js`);
    kept[name] = written.split(/^(?=## )/m).find((text) => text.startsWith(`## ${title}\n`));
  }
  const isRun = (name) => fs.existsSync(resultFile(name));
  const missing = names.filter((name) => !isRun(name) && !kept[name]);
  if (missing.length) console.error(`Not on the page until they are run: ${missing.join(', ')}`);
  const resultOf = (name) => JSON.parse(fs.readFileSync(resultFile(name)));
  const results = names.filter(isRun).map(resultOf);
  const earlier = names.every(isRun) ? 0 : Number(/load of\s+at most ([\d.]+)/.exec(written)[1]);
  const charted = results.flatMap(({ measures }) => measures.filter((measure) => measure.chart));
  // The chart is drawn whole, so it stays as it is unless all of its cases have been run.
  const drawn = /!\[Bar charts: (.*)\]/.exec(written)[1].split('; ');
  const panels = charted.map(({ name }) => name);
  const isRedrawn = panels.length >= drawn.length || names.every(isRun);
  const parts = [
    head + MARK,
    `![Bar charts: ${(isRedrawn ? panels : drawn).join('; ')}](images/benchmarks.svg)`,
    conditions(Math.max(earlier, ...results.map(({ load }) => load))),
    ...names.flatMap((name) =>
      isRun(name) ? section(resultOf(name)) : (kept[name]?.trim() ?? []),
    ),
  ];
  if (isRedrawn) fs.writeFileSync(path.join(root, 'docs/images/benchmarks.svg'), chart(charted));
  fs.writeFileSync(page, `${parts.join('\n\n')}\n`);
  console.log('Wrote docs/benchmarks.md');
}
