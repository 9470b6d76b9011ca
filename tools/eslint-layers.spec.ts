import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { Linter } from 'eslint';
import { layersRule } from './eslint-layers.mjs';

const LAYERS = ['main', 'features/*', 'platform'];

afterAll(cleanUp);

/** Writes the files into a new folder, and gives each complaint with its file and line. */
function lint(files, options = {}) {
  const root = temporaryFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const config = {
    files: ['**/*.ts'],
    plugins: { local: { rules: { layers: layersRule } } },
    rules: { 'local/layers': ['error', { root, layers: LAYERS, ...options }] },
  };
  return Object.entries(files).flatMap(([path, text]) =>
    new Linter({ cwd: root }).verify(text, config, join(root, path)).map((m) => `${path}:${m.line} ${m.message}`),
  );
}

it('allows imports downwards, within a unit, and between features that form no circle', () => {
  expect(
    lint({
      'main.ts': "import './features/a/one'; import './platform/log';",
      'features/a/one.ts': "import './two'; import '../b/one'; import '../c'; import 'node:fs';",
      'features/a/two.ts': "import './one';",
      'features/b/one.ts': "import '../c/index'; import '../../platform/log';",
      'features/c/index.ts': '',
      'platform/log.ts': '',
    }),
  ).toEqual([]);
});

it('refuses an import from a higher layer, and a file outside every layer', () => {
  expect(lint({ 'platform/http/guard.ts': "\nimport '../../features/a/one';", 'stray/file.ts': '' })).toEqual([
    'platform/http/guard.ts:2 platform may not import features/a, which is in a higher layer.',
    'stray/file.ts:1 This file is in none of the layers: main, features/*, platform.',
  ]);
});

it('refuses a circle of folders although no files form one, however each import is written', () => {
  expect(
    lint({
      'features/a/one.ts': "import { b } from '../b/other';",
      'features/b/one.ts': "export * from '../c/other';",
      'features/c/one.ts': "const load = () => import('../a/other');",
      'features/d/one.ts': "import '../a/one';",
    }),
  ).toEqual([
    'features/a/one.ts:1 This import closes a circle: features/a → features/b → features/c → features/a.',
    'features/b/one.ts:1 This import closes a circle: features/b → features/c → features/a → features/b.',
    'features/c/one.ts:1 This import closes a circle: features/c → features/a → features/b → features/c.',
  ]);
});

it('keeps a feature’s store from other features, but not from itself or a higher layer', () => {
  const files = {
    'main.ts': "import './features/a/a.store';",
    'features/a/one.ts': "import './a.store';",
    'features/b/one.ts': "import '../a/one';\nimport '../a/a.store';",
  };
  expect(lint(files, { hidden: ['.store'] })).toEqual([
    'features/b/one.ts:2 That file is private to features/a. Call its service.',
  ]);
});

it('lets a lazy unit be reached only by import()', () => {
  const files = { 'main.ts': "import('./features/a/one');\nimport { two } from './features/a/two';" };
  expect(lint(files, { lazy: ['features/a'] })).toEqual(['main.ts:2 features/a is loaded on demand. Use import().']);
});
