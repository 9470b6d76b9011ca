import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judgeScenario, parseScenario } from '@crumbtrail/engine';
import { happyHour } from './index';

const folder = join(__dirname, '../scenarios');
const scenarios = readdirSync(folder).map((file) => {
  const scenario = parseScenario(JSON.parse(readFileSync(join(folder, file), 'utf8')));
  return [file, scenario.title, scenario];
});

describe('scenario files', () => {
  it.each(scenarios)('%s: %s', (_file, _title, scenario) => {
    expect(scenario.game).toBe(happyHour.id);
    expect(judgeScenario(happyHour, scenario)).toBeNull();
  });
});
