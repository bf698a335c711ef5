import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { tracked } from '../../scripts/shell.js';

const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');

const minified = (css, supported) =>
  transformSync(css, { loader: 'css', minify: true, supported }).code;
const nests = (css) => minified(css, { nesting: true }) !== minified(css, { nesting: false });

test('the README names the browsers that the build is for', async () => {
  const { OLDEST_BROWSERS } = await tsImport('../../web/browsers.ts', import.meta.url);
  for (const [name, version] of Object.entries(OLDEST_BROWSERS))
    assert.ok(read('README.md').includes(`${name} ${version}`), name);
});

test('no style sheet that reaches a player has nested rules, which Safari 16.4 drops', () => {
  const bundles = fs
    .readdirSync(new URL('../../dist', import.meta.url))
    .filter((name) => name.endsWith('.js'));
  const layered = bundles.flatMap((name) =>
    [...read(`dist/${name}`).matchAll(/(["'`])(@layer butai\{.*?\})\1/g)].map((match) => match[2]),
  );
  assert.ok(layered.length >= 5, `only ${layered.length} sheets were found in dist/`);
  assert.ok(nests(read('web/menu/menu.css')));
  for (const css of [...layered, ...tracked('template/*.css', 'examples/*.css').map(read)])
    assert.ok(!nests(css), css.slice(0, 80));
});

test('a browser that is too old can parse the files that tell it so', () => {
  const lowered = (name, target) => transformSync(read(`dist/${name}`), { target }).code;
  for (const [name, target] of [
    ['shell.js', 'es2020'],
    ['site.js', 'es2020'],
    ...['butai.js', 'butai-element.js', 'butai-dialogue.js'].map((name) => [name, 'safari15']),
  ])
    assert.ok(
      lowered(name, target) === lowered(name, 'esnext'),
      `${name} is too new for ${target}`,
    );
});
