const { setFlagsFromString } = require('node:v8');
const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

// Some tests open the embedded database themselves, and optimising its WebAssembly would cost more than it saves.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

const HOT_GLOBALS = ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'Symbol'];

/**
 * Reading a global through Jest's sandbox is slow, and the rules read these in their hottest loops. Constants in the
 * outermost scope are found first. Jest's `sandboxInjectedGlobals` makes them parameters of every module instead, and
 * a package that declares one of the names itself then fails to parse.
 */
module.exports = class extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    // React's development build records a stack for every element, which makes rendering several times slower.
    Object.assign(this.global.process.env, { NODE_ENV: 'production' });
    // For large packages that no test mocks: a worker then loads each once, and not again for every file.
    this.global.requireOutsideSandbox = require;
    if (this.context) runInContext(`const { ${HOT_GLOBALS.join(', ')} } = globalThis;`, this.context);
  }
};
