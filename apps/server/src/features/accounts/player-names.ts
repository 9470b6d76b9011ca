import type { MatchLog, MatchSeat } from '@crumbtrail/match';
import type { MatchInfo, Person, Player, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { UserStore } from './user.store';

interface Names {
  readonly person: (userId: string) => Person;
  readonly player: (seat: MatchSeat) => Player;
}

/** Looks up who sits in each seat, since the log holds no names. */
@Injectable()
export class PlayerNames {
  constructor(private readonly people: UserStore) {}

  async describe(log: MatchLog, caller: User | null): Promise<MatchInfo> {
    const { id, game, rulesVersion, tableId, cardSet, clock, ranked, visibility, seats, tournamentId } = log.header;
    const players = seats.map((await this.lookUp(seats)).player);
    return {
      id,
      game,
      rulesVersion,
      tableId,
      cardSet,
      clock,
      ranked,
      ...(tournamentId && { tournamentId }),
      visibility,
      players,
      seat: log.seatOf(caller?.id),
    };
  }

  async lookUp(seats: readonly ({ readonly userId: string | null } | null)[]): Promise<Names> {
    const users = await this.people.byIds(seats.flatMap((seat) => seat?.userId ?? []));
    const person = (id: string): Person => ({
      id,
      name: '',
      account: false,
      avatar: null,
      ...users.get(id),
      bot: null,
    });
    return {
      person,
      player: ({ userId, bot }) => (bot ? { id: null, name: null, account: false, bot } : person(userId ?? '')),
    };
  }
}
