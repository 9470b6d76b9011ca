import { availableParallelism } from 'node:os';
import { UnknownRules } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import { Command, CommanderError, Option } from 'commander';
import { CommandFailed, UsageError } from '../platform/command-errors';
import type { Settings, SettingsFlags } from '../platform/settings';
import { botLevels, dataOption, encodingOption, gameArgument, text, wholeNumber } from './arguments';
import type { CheckOptions } from './cards';
import type { SimulateOptions } from './simulate';

// Each action imports its module when it runs, so that the small commands start at once.

const MAX_MATCHES = 10_000_000;
const MAX_WORKERS = 256;

/** Runs the command in `process.argv`. The exit code is 1 if it fails, and 2 for wrong usage. */
export async function runProgram(version: string): Promise<void> {
  const program = new Command('crumbtrail')
    .description('Party card games online, with every move stored and every match replayable.')
    .version(version, '-v, --version')
    // Otherwise `verify FILE -v` would print the version, and exit with 0 having verified nothing.
    .enablePositionalOptions()
    .showHelpAfterError()
    .exitOverride();
  addServe(program);
  addCards(program);
  addSimulate(program);
  addFileChecks(program);
  addMaintenance(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else if (error instanceof UsageError || error instanceof CommandFailed || error instanceof UnknownRules) {
      process.stderr.write(`${error.message}\n`);
      process.exitCode = error instanceof UsageError ? 2 : 1;
    } else throw error;
  }
}

function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the pages, the API and the sockets on one port')
    .option('--port <n>', '0 for any free port (default: PORT, or the first free one from 3000)', text)
    .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)', text)
    .addOption(dataOption())
    .option('--lan', 'let others on this network join, and print a QR code for them')
    .option('--demo', 'fill a separate database with made-up players, and let anyone be a moderator')
    .action(async (flags: SettingsFlags) => {
      const settings = await settingsFrom(flags);
      await (await import('./serve')).serve(settings);
    });
}

function addCards(program: Command): void {
  const cards = program.command('cards').description('check a card set, or write a template for one');
  cards
    .command('check')
    .description('read a card set, and list its cards or all its faults')
    .addArgument(gameArgument())
    .argument('<file>', 'an .xlsx or CSV file', text)
    .option('--json', 'print the cards as JSON, sorted by id')
    .addOption(encodingOption())
    .action(async (game: Game, file: string, options: CheckOptions) =>
      (await import('./cards')).checkCards(game, file, options),
    );
  cards
    .command('template')
    .description('write a game’s house set, to edit in a spreadsheet')
    .addArgument(gameArgument())
    .option('--output <file>', 'an .xlsx or .csv file to write or replace (default: CSV to stdout)', text)
    .action(async (game: Game, { output }: { output?: string }) =>
      (await import('./cards')).writeTemplate(game, output),
    );
}

function addSimulate(program: Command): void {
  const cores = Math.min(availableParallelism(), MAX_WORKERS);
  const bots = new Option('--bots <levels>', 'easy, normal or hard: one for all seats, or one for each, with commas');
  program
    .command('simulate')
    .description('play bot matches with no server, and report on their balance')
    .addArgument(gameArgument())
    .option('--seats <n>', 'seats in each match (default: 4, or as many as --bots names)', wholeNumber(1, 99))
    .option('--matches <n>', 'how many to play', wholeNumber(1, MAX_MATCHES), 1000)
    .addOption(bots.argParser(botLevels).default(['normal'], 'normal'))
    .option('--cards <file>', 'a card set, as .xlsx or CSV (default: the house set)', text)
    .addOption(encodingOption())
    .option('--seed <n>', 'the same seed gives the same figures', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--workers <n>', 'threads to play on', wholeNumber(1, MAX_WORKERS), cores)
    .option('--report <file>', 'also write the report with charts, as one HTML page', text)
    .option('--json', 'print only {matches, commands, seconds, wins}')
    .action(async (game: Game, options: SimulateOptions) => (await import('./simulate')).simulate(game, options));
}

function addFileChecks(program: Command): void {
  program
    .command('scenario')
    .description('run scenario files on the rules, with no server')
    .argument('<files...>', 'scenarios, as JSON')
    .option('--trace', 'print each step’s outcome as a line of JSON, and check no expectation')
    .action(async (files: string[], { trace = false }: { trace?: boolean }) => {
      process.exitCode = (await import('./scenario')).runScenarios(files, trace);
    });
  program
    .command('verify')
    .description('check a match record, with no server')
    .argument('<file>', 'a record, as JSON', text)
    .option('--key <public-key>', 'the key that must have signed it, from the site’s /api/v1/keys')
    .action(async (file: string, { key }: { key?: string }) => {
      process.exitCode = await (await import('./verify')).verify(file, key);
    });
  program
    .command('review')
    .description('judge a match record’s chances and decisions as the hard bot would, with no server')
    .argument('<file>', 'a record, as JSON', text)
    .option('--json', 'print {chances, decisions, silences, luck}')
    .action(async (file: string, { json = false }: { json?: boolean }) =>
      (await import('./review')).review(file, json),
    );
}

function addMaintenance(program: Command): void {
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).addOption(dataOption());
  command('backup', 'write everything stored to a file, while the site runs or not')
    .argument('<file>', 'the backup to write', text)
    .action(async (file: string, flags: SettingsFlags) =>
      (await import('./backup')).backup(file, await settingsFrom(flags)),
    );
  command('restore', 'load a backup into an empty database (stop an embedded site first)')
    .argument('<file>', 'the backup to read', text)
    .action(async (file: string, flags: SettingsFlags) =>
      (await import('./restore')).restoreBackup(file, await settingsFrom(flags)),
    );
  command('reset-password', 'give an account a new random password and sign it out, while the site runs or not')
    .argument('<name>', 'the account’s name')
    .action(async (name: string, flags: SettingsFlags) =>
      (await import('./reset-password')).resetPassword(name, await settingsFrom(flags)),
    );
  command('rebuild-ratings', 'work out every rating again from the matches’ logs (stop an embedded site first)').action(
    async (flags: SettingsFlags) => (await import('./rebuild')).rebuildAllRatings(await settingsFrom(flags)),
  );
  command(
    'rebuild-standings',
    'score every tournament and league again from the logs (stop an embedded site first)',
  ).action(async (flags: SettingsFlags) => (await import('./rebuild')).rebuildAllStandings(await settingsFrom(flags)));
}

async function settingsFrom(flags: SettingsFlags): Promise<Settings> {
  return (await import('../platform/settings')).readSettings(flags, process.env);
}
