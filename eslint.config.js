import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What tests/support/page.js gives the functions that tests evaluate in the page. */
const testPage =
  'butai create deep errors failure host log manager rest setHidden step view warnings watch'.split(
    ' ',
  );

export default ts.config(
  {
    ignores: [
      '.cache',
      '**/build',
      '**/dist',
      'web/generated',
      'examples/**/vendor',
      'test-results',
      'tests/release/{lantern,template}',
    ],
  },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['tests/**'],
    languageOptions: { globals: Object.fromEntries(testPage.map((name) => [name, 'readonly'])) },
  },
);
