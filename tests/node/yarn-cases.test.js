// Plays Yarn Spinner's public test cases, from ../shared/yarn-cases.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { Story } from '../../dist/butai.js';

const folder = new URL('../../../shared/yarn-cases/', import.meta.url);
const read = (name) => fs.readFileSync(new URL(name, folder));
const stories = (kind) =>
  fs
    .readdirSync(new URL(kind, folder))
    .filter((name) => name.endsWith('.yarn'))
    .map((name) => `${kind}/${name}`);

const functions = {
  assert: (truth) => (assert.ok(truth), true),
  add_three_operands: (a, b, c) => a + b + c,
  dummy_bool: () => true,
  dummy_number: () => 1,
  dummy_string: () => 'string',
  get_quest_status: () => 'InProgress',
  is_objective_active: () => true,
  set_objective_complete: () => true,
};
const strategies = { first: 'first', best: 'best' };

function expectText({ speaker, text }, wanted) {
  const quoted = /`(.*)`/.exec(wanted)?.[1];
  if (quoted !== undefined) assert.equal(speaker ? `${speaker}: ${text}` : text, quoted);
}

function playRun(story, run) {
  const next = (type) => {
    const step = story.next();
    assert.equal(step.type, type, JSON.stringify(step));
    return step;
  };
  let offered = [];
  story.start('Start');
  for (const [, step, rest] of run.matchAll(/^\s*(\w+):? *(.*)$/gm)) {
    if (step === 'line' || step === 'command') expectText(next(step), rest);
    else if (step === 'option') offered.push(rest);
    else if (step === 'node') story.start(rest.trim());
    else if (step === 'stop') next('end');
    else if (step === 'set') {
      const [, name, value] = /(\S+) *= *(.*)/.exec(rest);
      story.variables.set(name, JSON.parse(value));
    } else if (step === 'select') {
      if (parseInt(rest)) {
        const { options } = next('options');
        assert.equal(options.length, offered.length);
        options.forEach((option, i) => {
          expectText(option, offered[i]);
          assert.equal(option.enabled, !/\[disabled\]\s*$/.test(offered[i]));
        });
        story.choose(parseInt(rest) - 1);
      }
      offered = [];
    } else assert.equal(step, 'saliency');
  }
}

if (fs.existsSync(folder)) {
  for (const name of stories('run'))
    test(`${name} plays as its plan says`, async () => {
      const plan = String(read(name.replace(/yarn$/, 'testplan')));
      const saliency = strategies[/^saliency: (\w+)/m.exec(plan)?.[1]] ?? 'bestLeastRecentlyViewed';
      const story = await Story.compile({ [name]: read(name) }, { functions, saliency });
      for (const run of plan.split(/^---/m)) playRun(story, run);
    });

  for (const name of stories('reject'))
    test(`${name} is refused with a position`, () =>
      assert.rejects(
        Story.compile({ [name]: read(name) }, { functions: { ...functions, somefunc: () => 1 } }),
        ({ code, diagnostics: [{ file, line, column }] }) =>
          code === 'invalid' && file === name && line > 0 && column > 0,
      ));
} else {
  test("Yarn Spinner's public cases pass", { skip: '../shared/yarn-cases is absent' });
}
