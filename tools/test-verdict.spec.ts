import { verdictOn } from './test-verdict.mjs';

const file = (status, ...tests) => ({
  status,
  assertionResults: tests.map((outcome) => ({ status: outcome, ancestorTitles: ['In Chromium'] })),
});

describe('The closing line of npm test', () => {
  it.each([
    ['all pass', [file('passed', 'passed', 'passed')], true, false, '2 passed, 0 failed', true],
    ['one fails', [file('failed', 'passed', 'failed')], false, false, '1 passed, 1 failed', false],
    [
      'a file cannot run',
      [file('passed', 'passed'), file('failed'), file('failed')],
      false,
      false,
      '1 passed, 2 failed',
      false,
    ],
    ['Jest itself dies', [], false, false, '0 passed, 1 failed', false],
    ['one is skipped', [file('focused', 'passed', 'pending')], true, false, '1 passed, 0 failed, 1 skipped', true],
    ['one is skipped under CI', [file('focused', 'passed', 'pending')], true, true, '1 passed, 1 failed', false],
  ])('is true when %s', (_, testResults, jestPassed, isCi, line, passes) => {
    const { lines, isPass } = verdictOn({ testResults }, { jestPassed, isCi });
    expect([lines.at(-1), isPass]).toEqual([line, passes]);
  });

  it('follows a list of the skipped suites, each named once', () => {
    const { lines } = verdictOn(
      { testResults: [file('skipped', 'pending', 'pending')] },
      { jestPassed: true, isCi: false },
    );
    expect(lines.filter((line) => line === '  In Chromium')).toHaveLength(1);
  });
});
