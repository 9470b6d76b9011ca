import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const layer = (name, dependsOn, externals) => ({
  sourceTag: `layer:${name}`,
  onlyDependOnLibsWithTags: dependsOn.map((other) => `layer:${other}`),
  ...(externals && { allowedExternalImports: externals }),
});

const layers = [
  layer('engine', [], ['zod*']),
  layer('game', ['engine'], ['zod*']),
  layer('core', ['engine', 'game', 'core'], ['zod*', '@noble/*', 'openskill*']),
  layer('server', ['engine', 'core', 'server']),
  layer('table', ['engine', 'game', 'core', 'ui', 'table']),
  layer('ui', ['engine', 'core', 'ui']),
  layer('web', ['engine', 'core', 'ui', 'tables']),
  layer('tables', ['ui', 'table']),
  layer('test', ['engine', 'core']),
];

const tests = ['**/*.spec.{ts,tsx}', '**/test/**/*.ts'];

export default [
  { ignores: ['**/dist', '.nx', '**/.next', 'apps/web/out', '**/next-env.d.ts', 'crumbtrail-data'] },
  ...ts.configs.strictTypeChecked,
  {
    plugins: { '@nx': nx },
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': ['error', { depConstraints: layers }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // It rejects the options literals that Nest takes.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
    },
  },
  {
    files: ['libs/{engine,games/*}/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'Date', 'fetch', 'process', 'performance', 'crypto', 'setTimeout', 'window'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Luck comes from Chance.' }],
    },
  },
  {
    files: ['{apps/web,libs/ui,libs/tables/*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Text belongs in a message catalogue.' },
        {
          selector: 'JSXAttribute[name.name=/^(aria-label|title|alt|placeholder)$/] > Literal',
          message: 'Text belongs in a message catalogue.',
        },
      ],
    },
  },
  // The benchmark's peers have their types only once their own package is installed.
  { ...ts.configs.disableTypeChecked, files: [...tests, '**/*.{js,mjs}', 'tools/bench/peers/**'] },
  {
    files: [...tests, '**/*.{js,mjs}'],
    rules: {
      '@nx/enforce-module-boundaries': 'off',
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
];
