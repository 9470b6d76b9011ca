import { games } from '@crumbtrail/catalog';
import { MAX_RECORD_BYTES, readRecord, UnreadableRecord } from '.';
import { recordShape } from './format';

const [game] = games;
const HASH = '0'.repeat(64);
/** It has a record's shape, which is all that reading asks. */
const RECORD = {
  ...{ format: 1, match: 'a "quoted": name \\', game: game.id, rulesVersion: game.rulesVersion, ranked: false },
  clock: { moveMs: null, windowMs: 50, sealed: false, botMs: 0 },
  seats: Array(game.seats.min).fill({ bot: null }),
  nonces: Array(game.seats.min).fill(null),
  ...{ cardSet: HASH, cards: game.houseCards, commitment: HASH, seed: HASH, key: HASH, signature: HASH + HASH },
  commits: [{ seq: 1, node: 'a', kind: 'start' }],
  events: [{ seq: 1, at: 0, type: 'MatchStarted', later: { field: '🍿' } }],
  ...{ attempts: [], attemptsLeftOut: 0 },
};
const TEXT = JSON.stringify(RECORD);
const changed = (changes) => JSON.stringify({ ...RECORD, ...changes });
const adding = (json) => `{${json},${TEXT.slice(1)}`;

async function refusalOf(content) {
  try {
    return await readRecord(Buffer.from(content));
  } catch (error) {
    if (error instanceof UnreadableRecord) return `${error.reason}: ${error.message}`;
    throw error;
  }
}

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16, little-endian', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads a record in %s, with the fields that it does not know', async (_, bytes) => {
  expect(await readRecord(bytes)).toEqual(RECORD);
});

it('calls a record cut short, wherever it is cut', async () => {
  for (let length = 0; length < TEXT.length; length += 97)
    expect(await refusalOf(TEXT.slice(0, length))).toMatch(/^not-json: .*cut short/);
});

it.each([
  ['a picture', [0x89, 0x50, 0x4e, 0x47, 0, 0xff], /^not-json/],
  ['two records', TEXT + TEXT, /^not-json/],
  ...['null', '7', '"text"', '[]', '{}', '{"format":"1"}'].map((json) => [json, json, /^foreign/]),
  ['a scenario', JSON.stringify({ game: game.id, seats: 2, steps: [] }), /^foreign/],
  ['one byte too many', Buffer.alloc(MAX_RECORD_BYTES + 1), /^too-large: .*32 MiB/],
  ['a newer format', '{"format":2,"game":"new","events":[]}', /^newer-format/],
  [
    'newer rules',
    changed({ rulesVersion: game.rulesVersion + 1, cards: 'new' }),
    /^newer-rules: .*version is \d+, and ours is \d+/,
  ],
  ['an unknown game', changed({ game: '__proto__' }), /^unknown-game/],
  ['format 0', changed({ format: 0 }), /^damaged: .*format is/],
  ['rules version 0', changed({ rulesVersion: 0 }), /^damaged: .*rulesVersion/],
  ['a rules version in quotes', changed({ rulesVersion: '1' }), /^damaged: .*rulesVersion/],
  ['a seed in capitals', changed({ seed: 'A'.repeat(64) }), /^damaged: .*seed is/],
  ['an event with no time', changed({ events: [...RECORD.events, { seq: 2, type: 'A' }] }), /^damaged: .*event 2 is/],
  ['a cause of no kind', changed({ commits: [{ seq: 1, node: 'a' }] }), /^damaged: .*commits\.0\.kind/],
  ['too few seats', changed({ seats: [], nonces: [] }), /^damaged: .*seats/],
  ['a nonce too many', changed({ nonces: [...RECORD.nonces, null] }), /^damaged: .*nonces/],
  ['a nonce that no table takes', changed({ nonces: RECORD.nonces.with(0, '\u001b[2J') }), /^damaged: .*nonces\.0/],
  ['a repeated key', adding('"ranked":true'), /^damaged: .*repeated/],
  ['a repeated key in disguise', adding('"r\\u0061nked":true'), /^damaged: .*repeated/],
  ['a repeated key further in', TEXT.replace('"at":0', '"at":1,"at":0'), /^damaged: .*repeated/],
  ['deep nesting', adding(`"a":${'['.repeat(100_000)}${']'.repeat(100_000)}`), /^damaged: .*deeply/],
  ['a number beyond range', adding('"a":1e999'), /^damaged: .*range/],
  ['half a character', adding('"a":"\\ud83c"'), /^damaged: .*half a character/],
  ['half a character in a key', adding('"\\udf7f":1'), /^damaged: .*half a character/],
])('refuses %s', async (_, content, refusal) => {
  expect(await refusalOf(content)).toMatch(refusal);
});

it.each(['seats', 'cards', 'nonces', 'commits', 'events', 'attempts'])(
  'stops at the first of many wrong %s, where listing them all could fill the memory',
  (list) => {
    const { issues } = recordShape.safeParse({ ...RECORD, [list]: Array(1000).fill(0) }).error;
    expect(issues.map(({ path }) => path)).toEqual([[list, 0]]);
  },
);
