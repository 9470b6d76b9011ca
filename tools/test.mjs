import './build.mjs';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { progress, quietEnv, root, scriptOf } from './run.mjs';
import { verdictOn } from './test-verdict.mjs';

/** @type {(text: string) => import('./test-verdict.mjs').Report} */
const parseReport = JSON.parse;

const folder = join(root, 'test-results');
const reportFile = join(folder, 'jest.json');
rmSync(reportFile, { force: true });
mkdirSync(folder, { recursive: true });

progress('Running the tests.');
const jestArgs = [scriptOf('jest'), '--json', `--outputFile=${reportFile}`, ...process.argv.slice(2)];
const isCi = Boolean(process.env.CI);
const env = { ...quietEnv, CRUMBTRAIL_TESTS: isCi || process.argv.length > 2 ? 'all' : 'quick' };
const { status } = spawnSync(process.execPath, jestArgs, { cwd: root, env, stdio: 'inherit' });

const report = existsSync(reportFile) ? parseReport(readFileSync(reportFile, 'utf8')) : { testResults: [] };
const { lines, isPass } = verdictOn(report, { jestPassed: status === 0, isCi });
console.log(`\n${lines.join('\n')}`);
process.exitCode = isPass ? 0 : 1;
