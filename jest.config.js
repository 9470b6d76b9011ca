const { compilerOptions } = require('./tsconfig.base.json');
const swcOptions = require('./tools/swc-options.json');

const libraries = Object.entries(compilerOptions.paths).map(([name, [entry]]) => [`^${name}$`, `<rootDir>/${entry}`]);

module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.{ts,tsx}'],
  modulePathIgnorePatterns: ['/\\.next/'],
  transform: { '^.+\\.(tsx?|m?js)$': ['@swc/jest', { ...swcOptions, module: { type: 'commonjs' } }] },
  // These packages ship only ES modules.
  transformIgnorePatterns: ['/node_modules/(?!(@noble|@formatjs|intl-messageformat)/)'],
  moduleNameMapper: { '\\.css$': '<rootDir>/tools/jest-styles.js', ...Object.fromEntries(libraries) },
  testSequencer: '<rootDir>/tools/test-order.js',
  // Reading a global through Jest's sandbox is slow, and the rules read these in their hottest loops.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'Symbol'],
  testTimeout: 120_000,
  // The slow suites spend much of their time waiting on clocks, so three keep two cores busy.
  maxWorkers: 3,
};
