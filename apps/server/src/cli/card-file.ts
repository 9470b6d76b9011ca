import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { locate, readCardSet } from '@crumbtrail/cards';
import type { Card, Game } from '@crumbtrail/engine';
import { CODE_PAGES, MAX_CARD_FILE_BYTES } from '@crumbtrail/protocol';
import { CommandFailed, messageOf, UsageError } from './errors';

/** The set in a file. What was assumed goes to stderr, and a faulty set fails with all its faults. */
export async function loadCardFile(
  game: Game,
  file: string,
  encoding?: string,
): Promise<{ cards: readonly Card[]; hash: string }> {
  const codePage = CODE_PAGES.find((name) => name === encoding?.toLowerCase());
  if (encoding !== undefined && !codePage) throw new UsageError(`--encoding must be ${CODE_PAGES.join(' or ')}.`);

  const reading = readCardSet(game, await bytesOf(file), codePage);
  for (const note of reading.notes) process.stderr.write(`${file}: note: ${locate(note)}\n`);
  if (reading.ok) return reading;

  const lines = reading.faults.map((fault) => `${file}: ${locate(fault)}`);
  if (reading.faults.some(({ code }) => code === 'ambiguous-encoding'))
    lines.push(`To name it, add ${CODE_PAGES.map((name) => `--encoding ${name}`).join(' or ')}.`);
  throw new CommandFailed(lines.join('\n'));
}

/** At most one byte more than a set may have, so that a huge or endless file costs little. */
async function bytesOf(file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: MAX_CARD_FILE_BYTES }));
  } catch (error) {
    throw new CommandFailed(`Cannot read ${file}: ${messageOf(error)}`);
  }
}
