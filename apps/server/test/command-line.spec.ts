import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { popcorn } from '@crumbtrail/popcorn';
import { cardSetHash } from '@crumbtrail/record';
import { cleanUp, runCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';
import { version } from '../../../package.json';

const draw = (seat) => ({ seat, command: { type: 'draw' } });
const scenario = (...steps) => JSON.stringify({ game: 'popcorn', seats: 2, chance: { picks: [0] }, steps });

const HEADER = 'id;kind;count;points;effect;recipe;answers;name_en';

const FILES = {
  'set.csv': Buffer.from(`${HEADER};notes\nsweet;flavour;20;2,0;;;;Crêpe\nbitter;flavour;10;1;;;;=1`, 'latin1'),
  'faulty.csv': `${HEADER}\nsweet;flavour;2;;;;;Sweet\nkick;attack;2;;spil;;;Kick`,
  'good.json': scenario(draw(0), { ...draw(0), refused: true }, { expire: true }, { expect: { turn: 0 } }),
  'wrong.json': scenario(draw(0), { expect: { turn: 0 } }),
  'utf16.json': Buffer.from(`\ufeff${scenario(draw(0))}`, 'utf16le'),
  'not-json.json': '{',
  'no-game.json': JSON.stringify({ game: 'chess', seats: 2, steps: [] }),
  'bad-luck.json': JSON.stringify({ game: 'popcorn', seats: 2, chance: { picks: [5] }, steps: [] }),
};

let folder;
beforeAll(() => {
  folder = temporaryFolder();
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
});
afterAll(cleanUp);

const run = (args, env = {}) => runCrumbtrail(args, { cwd: folder, env });

describe('scenario', () => {
  it('prints a line for each file, and exits 0 when all hold', async () => {
    const result = await run(['scenario', 'good.json', 'utf16.json']);
    expect(result).toEqual({ status: 0, stdout: 'ok   good.json\nok   utf16.json\n', stderr: '' });
  });

  it('exits 1 naming the step and the difference, and still runs the other files', async () => {
    const { status, stdout } = await run(['scenario', 'wrong.json', 'good.json']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^FAIL wrong\.json: .*step 2.*turn.*\nok +good\.json\n$/);
  });

  it.each(['missing.json', 'not-json.json', 'no-game.json', 'bad-luck.json'])('exits 2 on %s', async (file) => {
    for (const flags of [[], ['--trace']]) {
      const { status, stderr } = await run(['scenario', ...flags, file, 'wrong.json']);
      expect(status).toBe(2);
      expect(stderr).toMatch(new RegExp(`^${file}: [^\\n]+\\n$`));
    }
  });

  it('traces the set-up and each command or expiry, and judges nothing', async () => {
    const { status, stdout } = await run(['scenario', '--trace', 'good.json', 'wrong.json']);
    const lines = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(status).toBe(0);
    expect(lines.map(({ accepted }) => accepted)).toEqual([true, true, false, true, true, true]);
    expect(lines[0]).toMatchObject({ summary: { turn: 0 }, legal: [expect.arrayContaining([{ type: 'draw' }]), []] });
  });
});

describe('cards', () => {
  it('prints only the cards, by id, and leaves its notes on stderr', async () => {
    const result = await run(['cards', 'check', 'popcorn', 'set.csv', '--json', '--encoding', 'Windows-1252']);
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('"notes"') });
    expect(result.stdout).toContain('"Crêpe"');
    expect(JSON.parse(result.stdout)).toMatchObject([
      { id: 'bitter', names: { en: '=1' } },
      { id: 'sweet', points: 2 },
    ]);
  });

  it.each([
    ['faulty.csv', /^faulty\.csv: row 3, column effect: .*"spill".*\nfaulty\.csv: column count: Too few .*\n$/],
    ['set.csv', /^set\.csv: The text is not in UTF-8.*\n.*--encoding windows-1250.*\n$/],
    ['missing.csv', /^Cannot read missing\.csv/],
  ])('exits 1 on %s, and says why', async (file, why) => {
    const result = await run(['cards', 'check', 'popcorn', file, '--json']);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(why) });
  });

  it.each([
    ['cards.XLSX', 'PK'],
    ['cards.csv', '\ufeffid,kind'],
  ])('writes the template as %s, which it checks and simulates', async (name, start) => {
    const file = join(temporaryFolder(), name);
    expect(await run(['cards', 'template', 'popcorn', '--output', file])).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(file, 'utf8').slice(0, start.length)).toBe(start);
    expect((await run(['cards', 'check', 'popcorn', file])).stdout).toContain(cardSetHash(popcorn.houseCards));
    const { stdout } = await run(['simulate', 'popcorn', '--cards', file, '--matches', '1', '--bots', 'easy']);
    expect(stdout).toContain(name);
  });

  it('exits 1 if it cannot write the template', async () => {
    const result = await run(['cards', 'template', 'popcorn', '--output', 'nowhere/cards.xlsx']);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^Cannot write nowhere.*\n$/) });
  });

  it('prints a template that it accepts', async () => {
    const file = join(temporaryFolder(), 'template.csv');
    writeFileSync(file, (await run(['cards', 'template', 'happy-hour'])).stdout);
    const { status, stdout } = await run(['cards', 'check', 'happy-hour', file]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/3 × pizza +Pizza \(main, banquet, points 4, heart 2, stomach 2\)[^]*94 in all/);
  });
});

describe('usage', () => {
  it.each([
    ['', {}, 'Usage: crumbtrail [options] [command]'],
    ['simulat', {}, 'Did you mean simulate?'],
    ['scenario', {}, "missing required argument 'files'"],
    ['scenario good.json -v', {}, "unknown option '-v'"],
    ['cards', {}, 'Usage: crumbtrail cards'],
    ['cards check popcorn', {}, 'Usage: crumbtrail cards check'],
    ['cards check chess set.csv', {}, 'popcorn or happy-hour'],
    ['cards check popcorn set.csv --encoding morse', {}, 'Choose from utf-8'],
    ['cards template popcorn --output cards.ods', {}, '.xlsx or .csv'],
    ['serve extra', {}, 'too many arguments'],
    ['serve --port', {}, 'argument missing'],
    ['serve --port 65536', {}, 'from 0 to 65535'],
    ['serve --data=', {}, 'needs a value'],
    ['serve --data --lan', {}, 'needs a value'],
    ['serve', { PORT: 'eighty' }, 'PORT must be'],
    ['serve', { DATABASE_URL: 'crumbtrail.db' }, 'DATABASE_URL must'],
    ['serve', { CRUMBTRAIL_PUBLIC_URL: 'cards.example' }, 'CRUMBTRAIL_PUBLIC_URL must'],
  ])('exits 2 on "%s" with %j, having made nothing', async (line, env, reason) => {
    const result = await run(line.split(' ').filter(Boolean), env);
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
    expect(readdirSync(folder).sort()).toEqual(Object.keys(FILES).sort());
  });

  it('prints its version', async () => {
    expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('makes no database for rebuild-ratings out of a mistyped folder', async () => {
    const { status, stderr } = await run(['rebuild-ratings', '--data', 'mistyped']);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('There is no database in') });
    expect(readdirSync(folder)).not.toContain('mistyped');
  });

  it.each([
    ['--help', 'rebuild-ratings'],
    ['help verify', '--key <public-key>'],
    ['serve --help', '--lan'],
    ['cards template -h', '--output <file>'],
  ])('prints help for %s', async (line, mention) => {
    expect(await run(line.split(' '))).toEqual({ status: 0, stdout: expect.stringContaining(mention), stderr: '' });
  });
});
