import { formatDiagnostic, readCardFile } from '@crumbtrail/cards';
import type { Card, Game } from '@crumbtrail/engine';
import { type CardEncoding, MAX_CARD_FILE_BYTES } from '@crumbtrail/protocol';
import { CommandFailed } from '../platform/command-errors';
import { readLimited } from './limited-file';

const ENCODING_HINT =
  'To name an encoding, add --encoding windows-1250 (Polish), windows-1252 (English, Portuguese) or utf-16le.';

/** Reads a card set. Notes go to stderr, and a faulty set fails with all its faults. */
export async function loadCardFile(
  game: Game,
  file: string,
  encoding?: CardEncoding,
): Promise<{ cards: readonly Card[]; hash: string }> {
  const reading = await readCardFile(game, await readLimited(file, MAX_CARD_FILE_BYTES), encoding);
  for (const note of reading.notes) process.stderr.write(`${file}: note: ${formatDiagnostic(note)}\n`);
  if (reading.ok) return reading;

  const lines = reading.faults.map((fault) => `${file}: ${formatDiagnostic(fault)}`);
  if (reading.faults.some(({ code }) => code === 'unknown-encoding' || code === 'not-text')) lines.push(ENCODING_HINT);
  throw new CommandFailed(lines.join('\n'));
}
