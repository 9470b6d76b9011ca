/** @typedef {{ status: string, ancestorTitles: string[] }} TestResult */
/** @typedef {{ testResults: { status: string, assertionResults: TestResult[] }[] }} Report */

const ADVICE = [
  '`npm test -- --all` runs every suite whose programs are installed. For what needs',
  '  Chromium:   install it, or set CHROMIUM_PATH',
  '  PostgreSQL: install its server programs',
  '  Kafka:      install Java 17 and Maven, then: npm run fetch-kafka',
  '  the stack:  install Caddy and Docker Compose 2 or later',
  'Where Docker runs, `CI=true npm test` pulls images of PostgreSQL and Kafka instead, which later runs then use.',
];

/**
 * The closing lines for a Jest run. A file that could not run counts as a failure, and under CI so does a skipped test.
 * @param {Report} report
 * @param {{ jestPassed: boolean, isCi: boolean }} run
 * @returns {{ lines: string[], isPass: boolean }}
 */
export function verdictOn({ testResults: files }, { jestPassed, isCi }) {
  const tests = files.flatMap((file) => file.assertionResults);
  const passed = tests.filter(({ status }) => status === 'passed').length;
  const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed');
  const brokenFiles = files.filter(
    (file) => file.status === 'failed' && !file.assertionResults.some(({ status }) => status === 'failed'),
  );
  const faults = tests.length - passed - skipped.length + brokenFiles.length + (isCi ? skipped.length : 0);
  const failed = Math.max(faults, jestPassed ? 0 : 1);

  const suites = new Set(skipped.map(({ ancestorTitles }) => `  ${ancestorTitles.join(' › ')}`));
  const skips =
    skipped.length > 0 ? [isCi ? 'Skipped, which under CI is a failure:' : 'Skipped:', ...suites, ...ADVICE, ''] : [];
  const total = `${passed} passed, ${failed} failed${skipped.length > 0 && !isCi ? `, ${skipped.length} skipped` : ''}`;
  return { lines: [...skips, total], isPass: failed === 0 };
}
