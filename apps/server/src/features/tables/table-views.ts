import type { Person, Table } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { gameNamed, HOUSE_SETS, houseSetOf } from '../../platform/games';
import { PlayerNames } from '../accounts/player-names';
import { isMember, noSuchTable, screenKeyOf, shownSince } from './members';
import { latecomersAt } from './rematch';
import { seatOf, shownClock, termsOf } from './seating';
import type { Member, StoredTable } from './stored-table';
import { TableStore } from './table.store';

const UNNAMED: Person = { id: '', name: '', account: true, avatar: null, bot: null };

/** Turns a stored table into what one person may be shown of it. */
@Injectable()
export class TableViews {
  constructor(
    private readonly store: TableStore,
    private readonly players: PlayerNames,
  ) {}

  /** Returns a function for any number of viewers, who share its reads. `screenOf` is the member who set a screen up. */
  of(table: StoredTable): (userId: string | undefined, screenOf?: Member) => Promise<Table> {
    const bySince = new Map<number, Promise<Table>>();
    return async (userId, screenOf) => {
      const since = screenOf?.since ?? shownSince(table, userId);
      const reading = bySince.get(since) ?? this.describe(table, since);
      bySince.set(since, reading);
      const { players, removed, ...common } = await reading;
      const seat = seatOf(table, userId);
      // Or a player could decline until the rivals suit them.
      const hidesRivals = table.ranked && !table.matchId;
      const isPrivate = table.visibility === 'private';
      const isOnlooker = isPrivate && !screenOf && !isMember(table, userId);
      return {
        ...common,
        ...(isOnlooker && { key: null, lastMatchId: null, latecomers: [], tally: [] }),
        ...(screenOf && !table.inviteOnScreen && { key: null }),
        screenKey: isPrivate ? screenKeyOf(table, userId) : null,
        seat,
        players: players.map((player, at) =>
          player && hidesRivals && at !== seat ? { ...player, ...UNNAMED } : player,
        ),
        removed: removed.filter(({ id }) => userId === table.hostId || userId === id),
      };
    };
  }

  /** Fields are picked by name, since a stored table holds its secret seed. */
  private async describe(table: StoredTable, since: number): Promise<Table> {
    const { id, game, cardSet, commitment, matchId, visibility, ranked, rated, readyBy, seats, members } = table;
    const { tournamentId, round, tableNumber } = table;
    const clock = shownClock(table);
    const isEarlier = async (match: string | null): Promise<boolean> =>
      since > 0 && match !== null && this.store.hasStartedBefore(match, since);
    // An idle table has gone back to its last match, which was for a smaller audience.
    if (matchId === table.lastMatchId && (await isEarlier(matchId))) throw noSuchTable();
    const lastMatchId = (await isEarlier(table.lastMatchId)) ? null : table.lastMatchId;
    // A tournament has its standings instead.
    const tally = (matchId || lastMatchId) && !tournamentId ? await this.store.tally(id, since) : [];
    const { person, player } = await this.players.lookUp([...seats, ...members, ...tally]);
    return {
      ...{ id, game, cardSet, commitment, matchId, lastMatchId, clock, visibility, ranked, rated, readyBy },
      tournament: tournamentId ? { id: tournamentId, round: round ?? 0, number: tableNumber ?? 0 } : null,
      hasHouseCards: HOUSE_SETS.includes(cardSet),
      hasNewestCards: cardSet === houseSetOf(gameNamed(game)),
      terms: termsOf(table),
      key: visibility === 'private' ? table.key : null,
      screenKey: null,
      inviteOnScreen: table.inviteOnScreen,
      players: seats.map((occupant) => occupant && { ...player(occupant), ready: occupant.ready, away: occupant.away }),
      latecomers: latecomersAt(table).map(person),
      removed: members.flatMap(({ userId, status }) => (status === 'removed' ? person(userId) : [])),
      hostSeat: seatOf(table, table.hostId),
      seat: null,
      tally: tally.map(({ userId, matches, wins }) => ({ person: person(userId), matches, wins })),
    };
  }
}
