import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';
import { layersRule } from './tools/eslint-layers.mjs';

const layer = (name, dependsOn, externals) => ({
  sourceTag: `layer:${name}`,
  onlyDependOnLibsWithTags: dependsOn.map((other) => `layer:${other}`),
  ...(externals && { allowedExternalImports: externals }),
});

const layers = [
  layer('engine', [], ['zod*']),
  layer('game', ['engine'], []),
  layer('core', ['engine', 'game', 'core'], ['zod*', '@noble/*', 'openskill*']),
  layer('server', ['engine', 'core', 'server']),
  layer('game-ui', ['engine', 'game', 'core', 'ui', 'game-ui']),
  layer('ui', ['engine', 'core', 'ui']),
  layer('web', ['engine', 'core', 'ui', 'game-ui-catalog']),
  layer('game-ui-catalog', ['ui', 'game-ui']),
  layer('test', ['engine', 'core']),
];

/** The layers inside a project, from the top down. Nothing imports upwards, and nothing imports in a circle. */
const layersInside = {
  'apps/server/src': {
    layers: ['main', 'cli', 'app', 'demo', 'features/*', 'platform'],
    hidden: ['.store', '.entities'],
    lazy: ['demo'],
  },
  'apps/web/src': { layers: ['app', 'features/*', 'shell', 'shared/*'] },
  'libs/ui/src': { layers: ['index', 'table-kit', 'controls', 'i18n', 'state'] },
};

const boundedNormalize = {
  selector: "CallExpression > MemberExpression.callee[property.name='normalize']",
  message: 'Its time is quadratic, so use `normalized` from the engine.',
};

const tests = ['**/*.spec.{ts,tsx}', '**/test/**/*.ts'];

export default [
  { ignores: ['**/dist', '.nx', '**/.next', 'apps/web/out', '**/next-env.d.ts', 'crumbtrail-data'] },
  ...ts.configs.strictTypeChecked,
  {
    plugins: { '@nx': nx, local: { rules: { layers: layersRule } } },
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', boundedNormalize],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: layers,
          // The catalog imports each game twice: at once for the server, and on demand for the pages.
          checkDynamicDependenciesExceptions: ['@crumbtrail/**'],
        },
      ],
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
  ...Object.entries(layersInside).map(([folder, layout]) => ({
    files: [`${folder}/**/*.{ts,tsx}`],
    ignores: tests,
    rules: { 'local/layers': ['error', { root: `${import.meta.dirname}/${folder}`, ...layout }] },
  })),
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
    files: ['{apps/web,libs/ui,libs/game-ui/*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        boundedNormalize,
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Text belongs in a message catalogue.' },
        {
          selector: 'JSXAttribute[name.name=/^(aria-label|title|alt|placeholder)$/] > Literal',
          message: 'Text belongs in a message catalogue.',
        },
      ],
    },
  },
  {
    // These handle matches that exist, each under the rules version that it began with.
    files: [
      'libs/{bots,client,evidence,kafka,match,postgres,ratings,record,tournaments}/src/**/*.ts',
      'apps/server/src/features/{match-host,matches,records}/**/*.ts',
    ],
    ignores: tests,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@crumbtrail/catalog', '**/platform/games'],
              importNames: ['games', 'findNewestRules', 'loadNewestRules', 'gameNamed'],
              message: 'This gives the newest rules. For a match, use `rulesOf` or `loadRules`.',
            },
          ],
        },
      ],
    },
  },
  // The benchmark's peers have their types only once their own package is installed.
  { ...ts.configs.disableTypeChecked, files: [...tests, '**/*.{js,mjs}', 'tools/bench/peers/**'] },
  {
    files: [...tests, '**/*.{js,mjs}'],
    rules: {
      'no-restricted-syntax': 'off',
      '@nx/enforce-module-boundaries': 'off',
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
];
