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
  luckIn,
  type ResultParts,
  resultParts,
  turningPoints,
} from '@crumbtrail/review';
import { CommandFailed } from '../platform/command-errors';
import { readLimited } from './limited-file';
import { explainFailure } from './verify';

interface Review {
  readonly chances: readonly Chances[];
  readonly decisions: readonly Decision[];
  readonly luck: readonly number[];
}

export async function review(file: string, asJson: boolean): Promise<void> {
  const record = await validRecord(file);
  const tactics = tacticsFor(record);
  const chances = chancesIn(tactics, record);
  const decisions = range(record.seats.length)
    .flatMap((seat) => [...decisionsOf(tactics, record, seat)])
    .sort((one, other) => one.seq - other.seq);
  const found = { chances, decisions, luck: luckIn(tactics, record) };
  process.stdout.write(`${asJson ? asJsonText(found) : asText(record, found)}\n`);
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

function asJsonText({ chances, decisions: all, luck }: Review): string {
  const listed = (wanted: boolean): Omit<Decision, 'isSilent'>[] =>
    all.flatMap(({ isSilent, ...decision }) => (isSilent === wanted ? decision : []));
  return JSON.stringify({ chances, decisions: listed(false), silences: listed(true), luck });
}

function asText(record: MatchRecord, { chances, decisions, luck }: Review): string {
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
      ...seatLines(seat, decisions, resultParts(chances, luck, seat)).map((line) => `  ${line}`),
    ]),
  ].join('\n');
}

function seatLines(seat: Seat, decisions: readonly Decision[], parts: ResultParts): string[] {
  const made = decisions.filter((decision) => decision.seat === seat);

  const meanLoss = (100 * sum(made.map(({ loss }) => loss))) / Math.max(1, made.length);
  return [
    `Decisions: ${made.length}. Mistakes: ${made.filter(({ isMistake }) => isMistake).length}. Mean cost: ${meanLoss.toFixed(1)}.`,
    `From ${points(parts.fair)}% to ${points(parts.result)}%: luck ${signed(parts.luck)}, everyone’s decisions ${signed(parts.decisions)}.`,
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
