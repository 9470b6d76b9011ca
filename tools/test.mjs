import './build.mjs';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { progress, quietEnv, root, scriptOf } from './run.mjs';
import { summaryOf, timesOf } from './test-report.mjs';

/** @type {(text: string) => import('./test-report.mjs').Report} */
const parseReport = JSON.parse;

const folder = join(root, 'test-results');
const reportFile = join(folder, 'jest.json');
rmSync(reportFile, { force: true });
mkdirSync(folder, { recursive: true });

// Loaded only now, since the build may just have installed it.
const { buildArgv } = await import('jest');
const args = process.argv.slice(2);
const { all, selectProjects, testPathPatterns, _: paths } = await buildArgv(args);
const isDefaultRun = !all && !selectProjects && !testPathPatterns && paths.length === 0;
const projects = isDefaultRun ? ['--selectProjects', 'unit', 'server'] : [];

progress(
  isDefaultRun ? 'Running the tests that need only Node. For the rest: npm test -- --all' : 'Running the tests.',
);
const jestArgs = [scriptOf('jest'), '--json', `--outputFile=${reportFile}`, ...args, ...projects];
const { status } = spawnSync(process.execPath, jestArgs, { cwd: root, env: quietEnv, stdio: 'inherit' });

const report = existsSync(reportFile) ? parseReport(readFileSync(reportFile, 'utf8')) : { testResults: [] };
const { line, isPass } = summaryOf(report, { jestPassed: status === 0, isCi: Boolean(process.env.CI) });
console.log(['', ...timesOf(report, root), '', line].join('\n'));
process.exitCode = isPass ? 0 : 1;
