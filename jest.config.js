const { compilerOptions } = require('./tsconfig.base.json');
const swcOptions = require('./tools/swc-options.json');

const libraries = Object.entries(compilerOptions.paths).map(([name, [entry]]) => [`^${name}$`, `<rootDir>/${entry}`]);

const common = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  modulePathIgnorePatterns: ['/\\.next/'],
  transform: { '^.+\\.(tsx?|m?js)$': ['@swc/jest', { ...swcOptions, module: { type: 'commonjs' } }] },
  // These packages ship only ES modules.
  transformIgnorePatterns: ['/node_modules/(?!(@noble|@formatjs|intl-messageformat)/)'],
  moduleNameMapper: { '\\.css$': '<rootDir>/tools/jest-styles.js', ...Object.fromEntries(libraries) },
  testEnvironment: '<rootDir>/tools/test-environment.js',
};

const E2E = '**/*.e2e.spec.ts';
const specsIn = (/** @type {string[]} */ ...folders) =>
  folders.map((folder) => `<rootDir>/${folder}/**/*.spec.{ts,tsx}`);

module.exports = {
  projects: [
    // Needs only the source.
    { ...common, displayName: 'unit', testMatch: [...specsIn('libs', 'apps/*/src'), `!${E2E}`] },
    // Needs the build too, and runs it on the embedded database.
    { ...common, displayName: 'server', testMatch: [...specsIn('apps/server/test', 'tools'), `!${E2E}`] },
    // Needs installed programs too: PostgreSQL, Kafka, browsers, proxies. A missing one fails its tests.
    { ...common, displayName: 'e2e', testMatch: [...specsIn('apps/web/test'), E2E] },
  ],
  testSequencer: '<rootDir>/tools/test-order.js',
  testTimeout: 120_000,
  // The slow suites spend much of their time waiting on clocks, so three keep two cores busy.
  maxWorkers: 3,
};
