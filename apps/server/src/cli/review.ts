import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { range, type Seat, sum, type Tagged } from '@crumbtrail/engine';
import { verifyRecord } from '@crumbtrail/match';
import { type MatchRecord, MAX_RECORD_BYTES, readRecord, UnreadableRecord } from '@crumbtrail/record';
import {
  type Chances,
  chancesIn,
  costliest,
  type Decision,
  decisionsOf,
  resultParts,
  turningPoints,
} from '@crumbtrail/review';
import { CommandFailed } from '../platform/command-errors';
import { readLimited } from './limited-file';
import { explainFailure } from './verify';

export async function review(file: string, asJson: boolean): Promise<void> {
  const record = await validRecord(file);
  const tactics = tacticsFor(record);
  const chances = chancesIn(tactics, record);
  const decisions = range(record.seats.length)
    .flatMap((seat) => [...decisionsOf(tactics, record, seat)])
    .sort((one, other) => one.seq - other.seq);
  process.stdout.write(`${asJson ? asJsonText(chances, decisions) : asText(record, chances, decisions)}\n`);
}

/** The rules trust their events, so a record that fails its check cannot be reviewed. */
async function validRecord(file: string): Promise<MatchRecord> {
  const bytes = await readLimited(file, MAX_RECORD_BYTES);
  const refuse = (why: string): CommandFailed => new CommandFailed(`${file} cannot be reviewed. ${why}`);
  const record = await readRecord(bytes).catch((error: unknown) => {
    throw error instanceof UnreadableRecord ? refuse(error.message) : error;
  });
  const failure = verifyRecord(record);
  if (failure) throw refuse(explainFailure(failure, record));
  return record;
}

function asJsonText(chances: readonly Chances[], all: readonly Decision[]): string {
  const listed = (wanted: boolean): Omit<Decision, 'isSilent'>[] =>
    all.flatMap(({ isSilent, ...decision }) => (isSilent === wanted ? decision : []));
  return JSON.stringify({ chances, decisions: listed(false), silences: listed(true) });
}

function asText(record: MatchRecord, chances: readonly Chances[], decisions: readonly Decision[]): string {
  const turns = turningPoints(chances).map(
    ({ fromSeq, seq, seat, before, after }) =>
      `  Events ${fromSeq} to ${seq}: seat ${seat} went from ${points(before)}% to ${points(after)}%.`,
  );
  return [
    'Costs are in points of the chance to win, as the hard bot judges it from what the seat could see.',
    ...(turns.length > 0 ? ['', 'Turning points', ...turns] : []),
    ...record.seats.flatMap(({ bot }, seat) => [
      '',
      `Seat ${seat}${bot ? ` (${bot} bot)` : ''}`,
      ...seatLines(chances, decisions, seat).map((line) => `  ${line}`),
    ]),
  ].join('\n');
}

function seatLines(chances: readonly Chances[], decisions: readonly Decision[], seat: Seat): string[] {
  const made = decisions.filter((decision) => decision.seat === seat);
  const { fair, own, rivals, luck, result } = resultParts(chances, decisions, seat);
  const meanLoss = (100 * sum(made.map(({ loss }) => loss))) / Math.max(1, made.length);
  return [
    `Decisions: ${made.length}. Mistakes: ${made.filter(({ isMistake }) => isMistake).length}. Mean cost: ${meanLoss.toFixed(1)}.`,
    `From ${points(fair)}% to ${points(result)}%: own decisions ${signed(own)}, rivals’ ${signed(rivals)}, luck ${signed(luck)}.`,
    ...costliest(decisions, seat).map(
      ({ seq, played, best, loss, isMistake }) =>
        `Event ${seq}, ${isMistake ? 'a mistake' : 'debatable'}, cost ${points(loss)}: played ${shown(played)}, best ${shown(best)}`,
    ),
  ];
}

function points(share: number): number {
  return Math.round(100 * share);
}

function signed(share: number): string {
  return `${points(share) > 0 ? '+' : ''}${points(share)}`;
}

/** A stranger's card id could hold a terminal's control codes. */
function shown(command: Tagged): string {
  return JSON.stringify(command).replace(/\p{Cc}/gu, '?');
}
