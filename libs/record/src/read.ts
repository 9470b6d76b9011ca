import { loadRules, UnknownRules } from '@crumbtrail/catalog/lazy';
import { decodeText, type Game, type RulesId } from '@crumbtrail/engine';
import { type MatchRecord, MAX_RECORD_BYTES, RECORD_FORMAT, recordShape } from './format';

type UnreadableReason =
  'too-large' | 'not-json' | 'foreign' | 'damaged' | 'newer-format' | 'unknown-game' | 'newer-rules';

const MAX_DEPTH = 32;

const EXPLANATIONS: Readonly<Record<UnreadableReason, string>> = {
  'too-large': `It is larger than ${MAX_RECORD_BYTES / 2 ** 20} MiB, which no record is.`,
  'not-json': 'It is not whole JSON. If it is a record, it has been cut short: download it again.',
  foreign: 'It is JSON, but not a Crumbtrail record.',
  damaged: 'It is a record, but a damaged one.',
  'newer-format': 'Its format is newer than this Crumbtrail knows. Check it with a newer one.',
  'unknown-game': 'It is of a game that this Crumbtrail does not have.',
  'newer-rules': 'It was played under newer rules than this Crumbtrail has. Check it with a newer one.',
};

/** A file that cannot be checked at all, as opposed to a record that fails its check. */
export class UnreadableRecord extends Error {
  constructor(
    readonly reason: UnreadableReason,
    detail?: string,
  ) {
    super(detail ? `${EXPLANATIONS[reason]} ${detail}` : EXPLANATIONS[reason]);
  }
}

/** Parses and validates a record, keeping unknown fields, since the signature covers them. Loads its game's rules. */
export async function readRecord(bytes: Uint8Array): Promise<MatchRecord> {
  if (bytes.length > MAX_RECORD_BYTES) throw new UnreadableRecord('too-large');
  const text = decodeText(bytes);
  const document = parse(text);
  const { format, game: gameId, rulesVersion, events } = (document ?? {}) as Record<string, unknown>;
  if (typeof format !== 'number' || typeof gameId !== 'string' || !events) throw new UnreadableRecord('foreign');
  if (format > RECORD_FORMAT) throw new UnreadableRecord('newer-format');
  if (typeof rulesVersion !== 'number') throw damaged('rulesVersion is missing or wrong.');
  const game = await rulesFor({ game: gameId, rulesVersion });

  if (countKeys(document, 0) !== countWrittenKeys(text)) throw damaged('A key is repeated.');
  const [issue] = recordShape.safeParse(document).error?.issues ?? [];
  if (issue) throw damaged(`${placeOf(issue.path)} is missing or wrong.`);
  const record = document as MatchRecord;
  const seats = record.seats.length;
  if (seats < game.seats.min || seats > game.seats.max || record.nonces.length !== seats)
    throw damaged('Its seats do not fit its game or its nonces.');
  return record;
}

async function rulesFor(record: RulesId): Promise<Game> {
  try {
    return await loadRules(record);
  } catch (error) {
    if (!(error instanceof UnknownRules)) throw error;
    if (error.reason === 'unknown-game') throw new UnreadableRecord('unknown-game');
    const newest = Math.max(...error.known);
    if (record.rulesVersion < newest) throw damaged('rulesVersion is wrong.');
    throw new UnreadableRecord('newer-rules', `Its rules version is ${record.rulesVersion}, and ours is ${newest}.`);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableRecord('not-json');
  }
}

/**
 * Counts the keys of all objects. Also refuses what RFC 8785 cannot encode, and nesting that would overflow the stack.
 */
function countKeys(value: unknown, depth: number): number {
  if (depth > MAX_DEPTH) throw damaged('It is nested too deeply.');
  if (typeof value === 'number' && !Number.isFinite(value)) throw damaged('A number is out of range.');
  if (typeof value === 'string' && /\p{Cs}/u.test(value)) throw damaged('It holds half a character.');
  if (value === null || typeof value !== 'object') return 0;
  if (Array.isArray(value)) return value.reduce<number>((keys, item) => keys + countKeys(item, depth + 1), 0);
  const entries: [string, unknown][] = Object.entries(value);
  return entries.reduce((keys, [key, field]) => keys + 1 + countKeys(key, depth) + countKeys(field, depth + 1), 0);
}

/**
 * Counts the keys in the text, to detect duplicates. Parsers differ on which duplicate wins, so one could show a reader
 * what was never signed.
 */
function countWrittenKeys(json: string): number {
  let keys = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') isInString = !isInString;
    else if (character === ':' && !isInString) keys++;
  }
  return keys;
}

function placeOf([field, index, ...rest]: readonly PropertyKey[]): string {
  if (field === 'events' && typeof index === 'number') return ['Part of event', index + 1].join(' ');
  return [field, index, ...rest].flatMap((step) => (step === undefined ? [] : String(step))).join('.');
}

function damaged(detail: string): UnreadableRecord {
  return new UnreadableRecord('damaged', detail);
}
