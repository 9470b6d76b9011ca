import { relative } from 'node:path';

/** @typedef {{ name: string, status: string, startTime: number, endTime: number }} FileRun */
/** @typedef {{ testResults: (FileRun & { assertionResults: { status: string }[] })[] }} Report */

/**
 * A line for each spec file with its time, the slowest last.
 * @param {Report} report
 * @param {string} root
 * @returns {string[]}
 */
export function timesOf({ testResults: files }, root) {
  return files
    .map(({ name, startTime, endTime }) => ({ name, seconds: (endTime - startTime) / 1000 }))
    .sort((a, b) => a.seconds - b.seconds)
    .map(({ name, seconds }) => `${seconds.toFixed(1).padStart(6)} s  ${relative(root, name)}`);
}

/**
 * The closing line for a Jest run. A file that could not run counts as a failure, and under CI so does a skipped test.
 * @param {Report} report
 * @param {{ jestPassed: boolean, isCi: boolean }} run
 * @returns {{ line: string, isPass: boolean }}
 */
export function summaryOf({ testResults: files }, { jestPassed, isCi }) {
  const tests = files.flatMap((file) => file.assertionResults);
  const passed = tests.filter(({ status }) => status === 'passed').length;
  const skipped = isCi ? 0 : tests.filter(({ status }) => status !== 'passed' && status !== 'failed').length;
  const brokenFiles = files.filter(
    (file) => file.status === 'failed' && !file.assertionResults.some(({ status }) => status === 'failed'),
  );
  const failed = Math.max(tests.length - passed - skipped + brokenFiles.length, jestPassed ? 0 : 1);
  return {
    line: `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`,
    isPass: failed === 0,
  };
}
