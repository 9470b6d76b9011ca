import { summaryOf, timesOf } from './test-report.mjs';

const file = (status, ...tests) => ({
  status,
  assertionResults: tests.map((outcome) => ({ status: outcome })),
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
    expect(summaryOf({ testResults }, { jestPassed, isCi })).toEqual({ line, isPass: passes });
  });
});

it('lists each file’s time, the slowest last', () => {
  const testResults = [
    { name: '/root/slow.spec.ts', startTime: 1000, endTime: 13_340 },
    { name: '/root/quick.spec.ts', startTime: 2000, endTime: 2100 },
  ];
  expect(timesOf({ testResults }, '/root')).toEqual(['   0.1 s  quick.spec.ts', '  12.3 s  slow.spec.ts']);
});
