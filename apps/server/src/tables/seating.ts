import { findGame, games } from '@crumbtrail/catalog';
import { type Game, range } from '@crumbtrail/engine';
import { type MatchHeader, settleClock, untimed } from '@crumbtrail/match';
import type { Occupant, StoredTable } from '@crumbtrail/postgres';
import type { BotLevel, TableRequest, User } from '@crumbtrail/protocol';
import { cardSetHash, commitmentTo, newSeed } from '@crumbtrail/record';
import { newId } from '../ids';
import { Refused } from '../refused';

// The rules of a table. Each function returns the table it was given when there is nothing to change.

export function newTable(host: User, request: TableRequest): StoredTable {
  const game = gameNamed(request.game);
  const { seats, bots = [] } = request;
  const { min, max } = game.seats;
  if (seats < min || seats > max) throw new Refused('malformed', `seats must be from ${min} to ${max} for this game.`);
  if (bots.length >= seats) throw new Refused('malformed', `bots may fill at most ${seats - 1} of the ${seats} seats.`);

  const seed = newSeed();
  const table: StoredTable = {
    id: newId(),
    game: game.id,
    hostId: host.id,
    cardSet: cardSetHash(game.houseCards),
    clock: settleClock(request.clock),
    untimedWhenAlone: request.untimedWhenAlone ?? false,
    seed,
    commitment: commitmentTo(seed),
    matchId: null,
    rematchId: null,
    createdAt: Date.now(),
    seats: range(seats).map(() => null),
  };
  return addBots(sit(table, host), host, bots);
}

/** The same game, pace and bots, with a fresh seed. Whoever asks first is its host. */
export function rematchOf(table: StoredTable, host: User): StoredTable {
  const { game, clock, untimedWhenAlone, seats } = table;
  const bots = seats.flatMap((occupant) => occupant?.bot ?? []);
  return newTable(host, { game, clock, untimedWhenAlone, seats: seats.length, bots });
}

export function seatOf(table: StoredTable, userId: string | null | undefined): number | null {
  const seat = userId ? table.seats.findIndex((occupant) => occupant?.userId === userId) : -1;
  return seat < 0 ? null : seat;
}

export function sit(table: StoredTable, user: User, nonce?: string): StoredTable {
  if (seatOf(table, user.id) !== null) return table;
  return occupy(table, table.seats.indexOf(null), { userId: user.id, bot: null, nonce: nonce ?? null });
}

/** Bots take the last free seats, which keeps people side by side. The host's nonce goes with the first. */
export function addBots(table: StoredTable, caller: User, levels: readonly BotLevel[], nonce?: string): StoredTable {
  requireHost(table, caller);
  return levels.reduceRight((filling, bot, index) => {
    const occupant = { userId: null, bot, nonce: index === 0 ? (nonce ?? null) : null };
    return occupy(filling, filling.seats.lastIndexOf(null), occupant);
  }, table);
}

/** People may leave, and the host may clear any seat but their own. */
export function vacate(table: StoredTable, caller: User, seat: number): StoredTable {
  const occupant = table.seats[seat];
  if (occupant === undefined) throw new Refused('not-found', 'There is no such seat.');
  if (occupant?.userId !== caller.id) requireHost(table, caller);
  if (table.matchId) throw new Refused('started', 'Seats are fixed once the cards are dealt.');
  if (occupant?.userId === table.hostId) throw new Refused('host-stays', 'Make a new table instead.');
  return occupant ? { ...table, seats: table.seats.with(seat, null) } : table;
}

/** The match that a table starts as its last seat is taken; null at any other time. */
export function matchToStart(table: StoredTable): MatchHeader | null {
  const seats = table.seats.filter((occupant) => occupant !== null);
  if (table.matchId || seats.length < table.seats.length) return null;
  const game = gameNamed(table.game);
  const isAlone = seats.filter((occupant) => !occupant.bot).length === 1;
  return {
    id: newId(),
    tableId: table.id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    cardSet: cardSetHash(game.houseCards),
    cards: game.houseCards,
    luck: { seed: table.seed, nonces: seats.map((occupant) => occupant.nonce) },
    clock: isAlone && table.untimedWhenAlone ? untimed(table.clock, game) : table.clock,
    seats,
  };
}

function occupy(table: StoredTable, seat: number, occupant: Omit<Occupant, 'takenAt'>): StoredTable {
  if (seat < 0) throw new Refused('full', 'You can still watch.');
  return { ...table, seats: table.seats.with(seat, { ...occupant, takenAt: Date.now() }) };
}

function requireHost(table: StoredTable, caller: User): void {
  if (table.hostId !== caller.id) throw new Refused('not-host', 'Ask whoever made this table.');
}

function gameNamed(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refused('malformed', `game must be one of: ${games.map((known) => known.id).join(', ')}.`);
  return game;
}
