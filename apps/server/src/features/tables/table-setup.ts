import { type Card, type Game, hidden, itemAt } from '@crumbtrail/engine';
import {
  changedClock,
  clockFor,
  friendlyClock,
  type MatchHeader,
  rankedClock,
  type TableClock,
  untimed,
} from '@crumbtrail/match';
import {
  type Clock,
  type ClockRequest,
  isCompetitive,
  type StartRequest,
  type TableChangeRequest,
  type TableRequest,
  type User,
} from '@crumbtrail/protocol';
import { clockRequest } from '@crumbtrail/protocol/routes';
import { commitmentTo, newSeed, seatingFor } from '@crumbtrail/record';
import { gameNamed, houseSetOf } from '../../platform/games';
import { newId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import { validate } from '../../platform/validation';
import { withRated, withVisibility } from './members';
import {
  addBots,
  botSeat,
  refuseBotsIfRated,
  requireGathering,
  requireHost,
  seatPerson,
  sit,
  termsOf,
} from './seating';
import type { Occupant, StoredTable } from './stored-table';

// From an empty table to a match.

/** `siteClock` is the clock of this site's ranked play. */
export function newTable(host: User, request: TableRequest, siteClock: Clock): StoredTable {
  const { seats, bots = [], visibility = 'unlisted', untimedWhenAlone = false, rated = false } = request;
  const game = gameNamed(request.game);
  requireSeatCount(game, seats);
  if (bots.length >= seats) throw new Refused('malformed', `bots may fill at most ${seats - 1} of the ${seats} seats.`);
  if (rated) refuseOwnCards(request);
  const cardSet = request.cardSet ?? houseSetOf(game);
  const table = {
    ...emptyTable(game, seats, firstClock(rated, request.clock, siteClock)),
    rated,
    cardSet,
    visibility,
    inviteOnScreen: visibility !== 'private',
    untimedWhenAlone,
  };
  return addBots(sit(table, host.id), host, bots);
}

/** Each matched player gets a reserved seat. Taking it by `readyBy` is the ready check. */
export function rankedTable(game: Game, userIds: readonly string[], clock: Clock, readyBy: number): StoredTable {
  return reserved({ ...emptyTable(game, userIds.length, clock), ranked: true, rated: true, readyBy }, userIds);
}

/** Taking a reserved seat is the round's check-in. */
export function tournamentTable(
  game: Game,
  userIds: readonly string[],
  clock: TableClock,
  place: Pick<StoredTable, 'rated' | 'tournamentId' | 'round' | 'tableNumber'>,
): StoredTable {
  return reserved({ ...emptyTable(game, userIds.length, clock), ...place }, userIds);
}

function reserved(table: StoredTable, userIds: readonly string[]): StoredTable {
  return userIds.reduce<StoredTable>(
    (filling, userId, seat) => seatPerson(filling, seat, userId, { nonce: null, ready: false }),
    { ...table, visibility: 'public' },
  );
}

/**
 * Bots make way for a smaller or a rated table, and people do not. Turning `rated` on or off resets the clock.
 * After any change the others must say again that they are ready, and after a change of game or cards the host too.
 */
export function configure(
  table: StoredTable,
  caller: User,
  request: TableChangeRequest,
  siteClock: Clock,
): StoredTable {
  requireHost(table, caller);
  requireGathering(table);
  const game = gameNamed(request.game ?? table.game);
  const count = request.seats ?? Math.min(Math.max(table.seats.length, game.seats.min), game.seats.max);
  requireSeatCount(game, count);
  const { rated = table.rated } = request;
  if (rated) refuseOwnCards(request);
  const keepsCards = request.cardSet === undefined && game.id === table.game && !rated;
  const cardSet = keepsCards ? table.cardSet : (request.cardSet ?? houseSetOf(game));
  const taken = table.seats.filter((occupant) => occupant !== null);
  const people = taken.filter(({ bot }) => !bot);
  if (people.length > count) throw new Refused('full', `${people.length} people are seated already.`);
  const bots = taken.filter(({ bot }) => bot && !rated).slice(0, count - people.length);
  const clock =
    rated !== table.rated
      ? firstClock(rated, request.clock, siteClock)
      : rated
        ? rankedClock(request.clock, table.clock)
        : changedClock(table.clock, request.clock);
  const changed: StoredTable = {
    ...withRated(withVisibility(table, request.visibility ?? table.visibility), rated),
    game: game.id,
    cardSet,
    clock: checked(clock),
    seats: [...people, ...hidden(count - people.length - bots.length), ...bots],
  };
  // Naming the sealing that was shown anyway changes no terms, but it must hold if bots then fill the table.
  if (termsOf(changed) === termsOf(table))
    return changed.clock.sealed === table.clock.sealed ? table : { ...table, clock: changed.clock };
  const hasAgreed = ({ bot, userId }: Occupant): boolean =>
    bot !== null || (userId === caller.id && cardSet === table.cardSet);
  const seats = changed.seats.map((seat) => (!seat || hasAgreed(seat) ? seat : { ...seat, ready: false }));
  return { ...changed, seats };
}

/** Drops the free seats and those whose players are not ready. With `fill`, bots take them, and the seats of the away. */
export function startWithReadySeats(table: StoredTable, caller: User, { nonce, fill }: StartRequest): StoredTable {
  requireHost(table, caller);
  requireGathering(table);
  if (fill) refuseBotsIfRated(table);
  const seats = sit(table, caller.id, { nonce }).seats.flatMap((occupant) => {
    const isMissed = fill !== undefined && occupant?.away && occupant.userId !== caller.id;
    return occupant?.ready && !isMissed ? occupant : fill ? botSeat(fill) : [];
  });
  const { min } = gameNamed(table.game).seats;
  if (seats.length < min)
    throw new Refused('too-few', `This game needs ${min}. Wait for more${table.rated ? '' : ', or add bots'}.`);
  return { ...table, seats };
}

/** Whether every seat is taken and ready, and not by bots alone. Withdrawals can leave a tournament's table too small. */
export function canStart({ game, matchId, seats }: StoredTable): boolean {
  const isReady = seats.every((occupant) => occupant?.ready) && seats.some((occupant) => occupant?.userId);
  return !matchId && isReady && seats.length >= gameNamed(game).seats.min;
}

/** For a table that can start, with the cards that it names. */
export function matchToStart(table: StoredTable, cards: readonly Card[]): MatchHeader {
  const seats = table.seats.filter((occupant) => occupant !== null);
  const people = seats.filter(({ bot }) => !bot).length;
  const { id: tableId, cardSet, rated: ranked, tournamentId } = table;
  const game = gameNamed(table.game);
  const luck = { seed: table.seed, nonces: seats.map((occupant) => occupant.nonce) };
  return {
    id: newId(),
    tableId,
    game: game.id,
    rulesVersion: game.rulesVersion,
    cardSet,
    cards,
    luck,
    clock: people === 1 && table.untimedWhenAlone ? untimed(table.clock, game) : clockFor(table.clock, people),
    ranked,
    tournamentId,
    visibility: ranked ? 'public' : table.visibility,
    seats: isCompetitive({ ranked, tournamentId }) ? seatingFor(luck).map((seat) => itemAt(seats, seat)) : seats,
  };
}

export function freshLuck(): Pick<StoredTable, 'seed' | 'commitment'> {
  const seed = newSeed();
  return { seed, commitment: commitmentTo(seed) };
}

function emptyTable(game: Game, seats: number, clock: TableClock): StoredTable {
  return {
    id: newId(),
    key: newId(),
    game: game.id,
    hostId: null,
    cardSet: houseSetOf(game),
    clock,
    untimedWhenAlone: false,
    visibility: 'unlisted',
    inviteOnScreen: false,
    ranked: false,
    rated: false,
    readyBy: null,
    ...freshLuck(),
    matchId: null,
    lastMatchId: null,
    touchedAt: Date.now(),
    widenedAt: 0,
    tournamentId: null,
    round: null,
    tableNumber: null,
    seats: hidden(seats),
    members: [],
  };
}

export function firstClock(rated: boolean, request: ClockRequest | undefined, siteClock: Clock): TableClock {
  return checked(rated ? rankedClock(request, siteClock) : friendlyClock(request));
}

function refuseOwnCards({ cardSet }: TableChangeRequest): void {
  if (cardSet) throw new Refused('malformed', 'A rated table plays with the house cards, so it takes no cardSet.');
}

/** A request that is sound by itself may still clash with the fields that it leaves alone. */
function checked(clock: TableClock): TableClock {
  validate(clockRequest, clock, 'clock');
  return clock;
}

function requireSeatCount({ seats: { min, max } }: Game, count: number): void {
  if (count < min || count > max) throw new Refused('malformed', `seats must be from ${min} to ${max} for this game.`);
}
