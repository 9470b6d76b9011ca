import { readCardFile, type Reading, writeCardWorkbook } from '@crumbtrail/cards';
import { findNewestRules } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import type { CardEncoding, CardSet } from '@crumbtrail/protocol';
import { type SigningKey, signRecord, type UnsignedRecord } from '@crumbtrail/record';

// Each export is a job for JobThread.

export function readCards(file: { game: string; bytes: Uint8Array; encoding?: CardEncoding }): Promise<Reading> {
  return readCardFile(knownGame(file.game), file.bytes, file.encoding);
}

export function writeWorkbook({ game, cards }: CardSet): Promise<Uint8Array> {
  return writeCardWorkbook(knownGame(game), cards);
}

/** Returns the signed record as JSON. */
export function sign({ record, key }: { record: UnsignedRecord; key: SigningKey }): string {
  return JSON.stringify(signRecord(record, key));
}

function knownGame(id: string): Game {
  const game = findNewestRules(id);
  if (!game) throw new Error(`There is no game ${id}`);
  return game;
}
