import { chooseCommand } from '@crumbtrail/bots';
import { range, seededChance } from '@crumbtrail/engine';
import { cardSetHash, readRecord, signRecord, UnreadableRecord } from '@crumbtrail/record';
import { MatchLog, recordOf, verifyRecord } from '../src';
import { eventFor, MATCH_REQUESTS } from '../src/requests';

/** The first pair in RFC 8032, section 7.1. */
export const KEY = {
  secretKey: '9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60',
  publicKey: 'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a',
};

export const seedOf = (number) => number.toString(16).padStart(64, '0');

/** A log with nothing in it. The last `bots` seats are bots'. */
export function blankLog(game, { seed = 1, seats = game.seats.min, bots = 0, ranked = false, ...changes } = {}) {
  const cards = changes.cards ?? game.houseCards;
  const header = {
    ...{ id: 'match', tableId: 'table', game: game.id, rulesVersion: game.rulesVersion, ranked, visibility: 'public' },
    ...{ cards, cardSet: cardSetHash(cards) },
    luck: { seed: seedOf(seed), nonces: range(seats).map((seat) => (seat === 1 ? null : `nonce-${seat}`)) },
    clock: { moveMs: 30_000, windowMs: 4000, sealed: ranked, botMs: 0 },
    seats: range(seats).map((seat) =>
      seat < seats - bots ? { userId: `person-${seat}`, bot: null } : { userId: null, bot: 'easy' },
    ),
    ...changes,
  };
  return new MatchLog(header, game);
}

/**
 * A finished match, the same each time. Of 100 steps about `upsets` are a request, a renewal or an expiry, and as many
 * bring a refused attempt. It is abandoned if it reaches `commits`.
 */
export function play(game, { upsets = 0, commits = Infinity, ...options } = {}) {
  const log = blankLog(game, options);
  const chance = seededChance(options.seed ?? 1);
  const isUpset = () => chance.pick(range(100)) < upsets;
  const refused = [];
  let at = 1_800_000_000_000;
  const stamp = () => ({ node: `node-${log.length % 2}`, at: (at += 700) });

  const upset = (openPrompt) => {
    const what = chance.pick([...MATCH_REQUESTS, 'renew', 'expire', 'expire']);
    if (what === 'expire') return openPrompt.closesAt === null ? null : log.draftExpiry(stamp());
    const people = range(log.header.seats.length).filter((seat) => !log.header.seats[seat].bot);
    const event =
      what === 'renew' ? { type: 'PromptRenewed', prompt: openPrompt.id } : eventFor(what, chance.pick(people), log);
    return event?.type ? log.draftMatchEvent(event, stamp()) : null;
  };
  const move = ({ id: prompt, waiting }) => {
    const seat = chance.pick(waiting);
    const command = chooseCommand('easy', { game, view: log.stateSeenBy(seat), seat, chance });
    const by = log.attendanceTracker.botIn(seat) ? 'bot' : 'person';
    const draft = log.draftCommand({ seat, id: `id-${log.length}`, by, prompt, command, arrivedAt: at + 1 }, stamp());
    if (isUpset()) refused.push({ seat, command, prompt: '0', node: 'node-0', arrivedAt: at - 1, outcome: 'stale' });
    // A sealed window takes no pass.
    return 'rule' in draft ? log.draftExpiry(stamp()) : draft;
  };

  log.add(log.draftStart(stamp()));
  while (log.openPrompt) {
    const isPaused = log.attendance.pausedBy !== null;
    const next = isPaused || isUpset() ? upset : move;
    const commit =
      log.length < commits ? next(log.openPrompt) : log.draftMatchEvent({ type: 'MatchAbandoned' }, stamp());
    if (commit) log.add(commit);
  }
  return { log, refused };
}

export function signed({ log, refused = [] }) {
  return signRecord(recordOf(log, refused), KEY);
}

/** What `verify` says of a document or its text: null, a fault, or why it cannot be read. */
export async function faultIn(document) {
  try {
    const text = typeof document === 'string' ? document : JSON.stringify(document);
    return verifyRecord(await readRecord(Buffer.from(text)));
  } catch (error) {
    if (error instanceof UnreadableRecord) return { kind: error.reason };
    throw error;
  }
}
