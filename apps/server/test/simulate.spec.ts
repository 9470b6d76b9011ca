import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, runCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';

let folder;
beforeAll(() => (folder = temporaryFolder()));
afterAll(cleanUp);

const simulate = (line) =>
  runCrumbtrail(['simulate', ...line.split(' ').filter(Boolean)], { cwd: folder, isLongRunning: true });

it('prints the contract’s JSON and nothing else, with the seats that --bots implies', async () => {
  const { status, stdout, stderr } = await simulate('popcorn --bots easy,normal --matches 21 --json');
  const result = JSON.parse(stdout);
  const number = expect.any(Number);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(result).toEqual({ matches: 21, commands: number, seconds: number, wins: [number, number] });
  expect(result.wins[0] + result.wins[1]).toBe(21);
  expect(result.wins[1]).toBeGreaterThan(result.wins[0]);
});

it('reports the same for any number of workers, and otherwise for another seed', async () => {
  const run = (flags) => simulate(`happy-hour --seats 3 --bots easy --matches 101 ${flags}`);
  const [one, three] = [await run('--workers 1 --report one.html'), await run('--workers 3 --report three.html')];
  const page = (name) => readFileSync(join(folder, name), 'utf8');
  expect(one.stdout).toMatch(/101 matches at 3 seats[^]* meals [^]*starter[^]*last round[^]*Beer/);
  expect(three.stdout).toBe(one.stdout);
  expect(page('three.html')).toBe(page('one.html'));
  expect(page('one.html')).toContain('>Beer</th>');
  expect((await run('--seed 2')).stdout.replace('seed 2', 'seed 1')).not.toBe(one.stdout);
});

it('has hard bots search, and the same way for any number of workers', async () => {
  const run = async (level, workers) => {
    const { stdout } = await simulate(`popcorn --bots ${level},normal --matches 3 --workers ${workers} --json`);
    return { ...JSON.parse(stdout), seconds: 0 };
  };
  const hard = await run('hard', 1);
  expect(await run('hard', 2)).toEqual(hard);
  expect(await run('normal', 1)).not.toEqual(hard);
});

it.each([
  ['', "missing required argument 'game'"],
  ['chess', 'popcorn or happy-hour'],
  ['happy-hour --seats 2', 'from 3 to 6'],
  ['happy-hour --bots easy,easy', '3 to 6 seats'],
  ['popcorn --seats 3 --bots easy,easy', 'each of 3 seats'],
  ['popcorn --bots clever', 'easy, normal, hard'],
  ['popcorn --matches 0', '--matches'],
  ['popcorn --seed 1.5', '--seed'],
])('exits 2 on "%s"', async (line, reason) => {
  expect(await simulate(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

it('says that it cannot write the report before it plays', async () => {
  const result = await simulate('popcorn --matches 10000000 --report nowhere/report.html');
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('Cannot write the report') });
});

describe('with a card file', () => {
  const FLAGS = '--bots easy --matches 10 --workers 1';
  let template;
  beforeAll(async () => (template = (await runCrumbtrail(['cards', 'template', 'happy-hour'])).stdout));
  const withCards = (text, flags = FLAGS) => {
    writeFileSync(join(folder, 'mine.csv'), text);
    return simulate(`happy-hour --cards mine.csv ${flags}`);
  };

  it('plays the house set’s file as the house set, and a changed file with its own cards', async () => {
    const house = await simulate(`happy-hour ${FLAGS}`);
    expect((await withCards(template)).stdout).toBe(house.stdout.replace('the house set', 'mine.csv'));

    const changed = await withCards(
      `${template}feast,drink,6,9,0,0,0,0,,<b>Feast,,,\r\n`,
      `${FLAGS} --report mine.html`,
    );
    expect(changed.stdout).toContain('<b>Feast');
    expect(changed.stdout.split('\n').slice(1, 6)).not.toEqual(house.stdout.split('\n').slice(1, 6));
    expect(readFileSync(join(folder, 'mine.html'), 'utf8')).toMatch(/(&lt;|&#60;)b(&gt;|&#62;)Feast/);
  });

  it('exits 1 with the faults of a set, and plays nothing', async () => {
    expect(await withCards(template.replace('banquet', 'banqet'), '--json')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/mine\.csv: .*row 2.*banquet/i),
    });
  });

  it('never writes the report over it', async () => {
    expect((await withCards(template, '--report ./mine.csv')).status).toBe(2);
    expect(readFileSync(join(folder, 'mine.csv'), 'utf8')).toBe(template);
  });
});
