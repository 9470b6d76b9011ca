// eslint-disable-next-line @nx/enforce-module-boundaries -- the release's version stands only there
import { version } from '../../../package.json';
import { CommandFailed, UsageError } from './cli/errors';
import { readSettings } from './settings';

const USAGE = `Usage: crumbtrail <command>

  serve [--port N] [--host H] [--data DIR] [--lan] [--demo]
                                                     serve the pages, the API and the sockets on one port
  scenario [--trace] FILE...                         run scenario files on the rules, with no server
  verify FILE [--key PUBLIC_KEY]                     check a match record, with no server
  simulate GAME [--seats N] [--matches N] [--bots LEVEL,...] [--cards FILE] [--seed N] [--workers N]
           [--encoding NAME] [--report FILE] [--json]
                                                     play bot matches with no server, and report on their balance
  cards check GAME FILE [--json] [--encoding NAME]   read a card set, and list its cards or all its faults
  cards template GAME                                print a game's house set, to edit in a spreadsheet
  backup FILE [--data DIR]                           write everything stored to a file
  restore FILE [--data DIR]                          load a backup into an empty database
  reset-password NAME [--data DIR]                   print a new password for an account, and end its sessions
  rebuild-ratings [--data DIR]                       work out every rating again from the matches' logs
  --version, --help

Data is kept in ./crumbtrail-data, unless --data names another folder or DATABASE_URL a PostgreSQL server.
`;

/** Each command is loaded only when it is asked for, so that the small ones start at once. */
async function run([command, ...args]: string[]): Promise<number> {
  if (command === 'help' || [command, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    process.stdout.write(USAGE);
    return 0;
  }
  if (command === '--version' || command === '-v') {
    process.stdout.write(`${version}\n`);
    return 0;
  }
  if (command === 'serve') {
    const settings = readSettings(args, process.env);
    return (await import('./cli/serve')).serve(settings);
  }
  if (command === 'rebuild-ratings') return (await import('./cli/rebuild-ratings')).rebuildAllRatings(args);
  if (command === 'backup') return (await import('./cli/backup')).backup(args);
  if (command === 'restore') return (await import('./cli/restore')).restoreBackup(args);
  if (command === 'reset-password') return (await import('./cli/reset-password')).resetPassword(args);
  if (command === 'cards') return (await import('./cli/cards')).cards(args);
  if (command === 'scenario') return (await import('./cli/scenario')).scenario(args);
  if (command === 'simulate') return (await import('./cli/simulate')).simulate(args);
  if (command === 'verify') return (await import('./cli/verify')).verify(args);
  throw new UsageError(command === undefined ? 'A command is needed.' : `There is no command "${command}".`);
}

function explain(error: unknown): number {
  if (error instanceof UsageError) {
    // The complaint comes last, where the eye is.
    process.stderr.write(`${USAGE}\n${error.message}\n`);
    return 2;
  }
  if (!(error instanceof CommandFailed)) throw error;
  process.stderr.write(`${error.message}\n`);
  return 1;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void run(process.argv.slice(2))
  .catch(explain)
  .then((exitCode) => (process.exitCode = exitCode));
