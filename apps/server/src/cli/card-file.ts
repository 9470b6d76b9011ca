import { locate, readCardSet } from '@crumbtrail/cards';
import type { Card, Game } from '@crumbtrail/engine';
import { CODE_PAGES, MAX_CARD_FILE_BYTES } from '@crumbtrail/protocol';
import { CommandFailed, UsageError } from './errors';
import { readLimited } from './limited-file';

/** The set in a file. What was assumed goes to stderr, and a faulty set fails with all its faults. */
export async function loadCardFile(
  game: Game,
  file: string,
  encoding?: string,
): Promise<{ cards: readonly Card[]; hash: string }> {
  const codePage = CODE_PAGES.find((name) => name === encoding?.toLowerCase());
  if (encoding !== undefined && !codePage) throw new UsageError(`--encoding must be ${CODE_PAGES.join(' or ')}.`);

  const reading = readCardSet(game, await readLimited(file, MAX_CARD_FILE_BYTES), codePage);
  for (const note of reading.notes) process.stderr.write(`${file}: note: ${locate(note)}\n`);
  if (reading.ok) return reading;

  const lines = reading.faults.map((fault) => `${file}: ${locate(fault)}`);
  if (reading.faults.some(({ code }) => code === 'ambiguous-encoding'))
    lines.push(`To name it, add ${CODE_PAGES.map((name) => `--encoding ${name}`).join(' or ')}.`);
  throw new CommandFailed(lines.join('\n'));
}
