import type { MatchSeat } from '@crumbtrail/match';
import { PeopleStore } from '@crumbtrail/postgres';
import type { Player } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';

/** Puts names to seats. The log knows seats alone, and nobody is shown another person's id. */
@Injectable()
export class Players {
  constructor(private readonly people: PeopleStore) {}

  async namer(seats: readonly (MatchSeat | null)[]): Promise<(seat: MatchSeat) => Player> {
    const names = await this.people.names(seats.flatMap((seat) => seat?.userId ?? []));
    return ({ userId, bot }) => (bot ? { name: null, bot } : { name: names.get(userId ?? '') ?? '', bot: null });
  }
}
