import { readCardFile, type Reading, writeCardWorkbook } from '@crumbtrail/cards';
import { findNewestRules, rulesOf } from '@crumbtrail/catalog';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import type { Game, Seat } from '@crumbtrail/engine';
import { chainAt, moveTimesIn } from '@crumbtrail/evidence';
import { MatchLog, recordOf } from '@crumbtrail/match';
import type { CardEncoding, CardSet, MoveTime } from '@crumbtrail/protocol';
import { type SigningKey, signRecord, type UnsignedRecord } from '@crumbtrail/record';
import { type Conduct, conductOf } from '@crumbtrail/review';

type StoredLog = Pick<MatchLog, 'header' | 'commits'>;

// Each export is a job for JobThread.

export { voidEffects } from '@crumbtrail/ratings';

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

export function reviewConduct({ seat, ...log }: StoredLog & { seat: Seat }): Conduct {
  return conductOf(tacticsFor(log.header), recordOf(log, []), seat);
}

export function timeMoves({ header, commits }: StoredLog): MoveTime[] {
  const log = new MatchLog(header, rulesOf(header));
  for (const commit of commits) log.add(commit);
  const chain = chainAt(log, 1, []);
  return chain ? moveTimesIn(chain) : [];
}

function knownGame(id: string): Game {
  const game = findNewestRules(id);
  if (!game) throw new Error(`There is no game ${id}`);
  return game;
}
