import js from '@eslint/js';
import globals from 'globals';

const WALKER = 'src/main/webapp/walker';

export default [
  { ignores: ['**/node_modules/', '**/dist/', 'target/', '.ci/python-tools/'] },
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: { ...js.configs.recommended.rules, eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  {
    // A benchmark runs in Node, and hands some of its functions to a page.
    files: ['bench/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, rotationLab: 'readonly' } },
  },
  {
    files: [`${WALKER}/walker.js`],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, scene: 'readonly' } },
  },
  {
    files: [`${WALKER}/loader.js`],
    languageOptions: { sourceType: 'script', globals: { ...globals.worker, eye: 'readonly' } },
  },
];
