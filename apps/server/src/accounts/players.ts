import type { MatchLog, MatchSeat } from '@crumbtrail/match';
import { PeopleStore } from '@crumbtrail/postgres';
import type { MatchInfo, Person, Player, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';

interface Namer {
  readonly person: (userId: string) => Person;
  readonly player: (seat: MatchSeat) => Player;
}

/** Puts names to seats, which are all that the log knows. */
@Injectable()
export class Players {
  constructor(private readonly people: PeopleStore) {}

  async describe(log: MatchLog, caller: User | null): Promise<MatchInfo> {
    const { id, game, tableId, cardSet, clock, ranked, seats } = log.header;
    const players = seats.map((await this.namer(seats)).player);
    return { id, game, tableId, cardSet, clock, ranked, players, seat: log.seatOf(caller?.id) };
  }

  async namer(seats: readonly ({ readonly userId: string | null } | null)[]): Promise<Namer> {
    const users = await this.people.byIds(seats.flatMap((seat) => seat?.userId ?? []));
    const person = (id: string): Person => ({ id, name: '', account: false, ...users.get(id), bot: null });
    return {
      person,
      player: ({ userId, bot }) => (bot ? { id: null, name: null, account: false, bot } : person(userId ?? '')),
    };
  }
}
