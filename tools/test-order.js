const { relative, sep } = require('node:path');
const Sequencer = require('@jest/test-sequencer').default;

/** @typedef {import('@jest/test-result').Test} Test */

const SLOWEST =
  /\/(faults|kafka|api|accessibility|replay|demo|backup|one-node|two-nodes|play|other-engines|phone)\.(e2e\.)?spec/;
const STARTS_SERVERS = /^apps\/\w+\/test\//;

/**
 * Slow suites first, so that the quick ones fill the end and no worker idles there. With no earlier run to go by,
 * Jest would order them by size, and the slowest are short files.
 */
module.exports = class extends Sequencer {
  /**
   * @override
   * @param {Test[]} tests
   */
  async sort(tests) {
    /** @param {Test} test */
    const rankOf = ({ path, context }) => {
      const name = relative(context.config.rootDir, path).replaceAll(sep, '/');
      return SLOWEST.test(name) ? 0 : STARTS_SERVERS.test(name) ? 1 : 2;
    };
    return (await super.sort(tests)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
};
