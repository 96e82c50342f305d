import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**'];

const forbid = (selector, message) => ({ selector, message });

const throughGeneratedCode = [
  forbid(
    'Property[key.name=/^(queryKey|queryFn|mutationKey|mutationFn)$/]',
    'Use a generated hook or its query options.',
  ),
  forbid(
    'CallExpression[callee.name="fetch"], MemberExpression[property.name="fetch"], NewExpression[callee.name="XMLHttpRequest"]',
    'Reach the server through a generated hook.',
  ),
  forbid(
    'ImportSpecifier[imported.name=/^(callApi|callList|send)$/], ImportDeclaration[source.value="openapi-fetch"]',
    'Only generated code and src/api call the transport.',
  ),
  forbid(
    'CallExpression[callee.name=/^get\\w+MutationOptions$/]',
    'Use the generated hook, or declare an action with `mutates`.',
  ),
  forbid(
    'CallExpression[callee.object.name="form"][callee.property.name=/^reset(Field)?$/]',
    "Only ui/form/baseline.ts moves a form's baseline.",
  ),
  forbid(
    'JSXText[value=/[A-Za-z]{2}/], JSXAttribute[name.name=/^(aria-label|label|title|placeholder)$/] > Literal',
    'Translate this text.',
  ),
];

export default defineConfig(
  globalIgnores(['dist', '**/generated', 'src/route-tree.gen.ts', 'test-results']),
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    plugins: { 'import-sort': importSort },
    rules: { 'import-sort/imports': 'error', eqeqeq: 'error' },
  },
  { files: TESTS, extends: [ts.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-meaningless-void-operator': 'off',
      // A real server may leave out what the contract requires, and screens allow for that.
      '@typescript-eslint/no-unnecessary-condition': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/only-throw-error': [
        'error',
        { allow: [{ from: 'package', package: '@tanstack/router-core', name: 'Redirect' }] },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // The demo runs this code in a browser.
    files: ['{mocks,contract}/**/*.ts'],
    ignores: ['mocks/dev.ts', ...TESTS],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'global', 'setImmediate'] },
  },
  { files: ['src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/*/**/*.{ts,tsx}'],
    ignores: ['src/api/**', 'src/testing/**', 'src/ui/form/baseline.ts', ...TESTS],
    rules: { 'no-restricted-syntax': ['error', ...throughGeneratedCode] },
  },
);
