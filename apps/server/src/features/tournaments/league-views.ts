import {
  type Cursor,
  hasEnded,
  type League,
  type ListedLeague,
  MAX_ENTRANTS,
  type Page,
  type Trophy,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { userOf } from '../../platform/auth/caller';
import { couldBeId } from '../../platform/ids';
import { AccountsService } from '../accounts/accounts.service';
import { PlayerNames } from '../accounts/player-names';
import { LeagueStore } from './league.store';
import { noSuchLeague } from './refusals';
import { formatOf } from './tournament-views';
import { TournamentStore } from './tournament.store';

/** Reads leagues and their trophies. All of it is public, and the same for everyone. */
@Injectable()
export class LeagueViews {
  constructor(
    private readonly store: LeagueStore,
    private readonly tournaments: TournamentStore,
    private readonly players: PlayerNames,
    private readonly accounts: AccountsService,
  ) {}

  async list(when: 'upcoming' | 'past', after: Cursor): Promise<Page<ListedLeague>> {
    const { items, next } = await this.store.page(when, after);
    const nights = await this.tournaments.nextNightsOf(items.map(({ id }) => id));
    return {
      items: items.map(({ id, name, game, rated, status, nightCount }) => ({
        ...{ id, name, game, rated, status, nightCount },
        next: nights.find(({ league }) => league?.id === id) ?? null,
      })),
      next,
    };
  }

  async read(id: string): Promise<League> {
    if (!couldBeId(id)) throw noSuchLeague();
    const [listed, league, first] = [
      await this.store.listed(id),
      await this.store.find(id),
      await this.store.firstNightOf(id),
    ];
    if (!listed || !league || !first) throw noSuchLeague();
    const { organiserId, firstNight, timeZone, counted } = league;
    const nights = await this.tournaments.nightsOf(id);
    const standings = (await this.store.standingsOf(league)).slice(0, MAX_ENTRANTS);
    const { person } = await this.players.lookUp([{ userId: organiserId }, ...standings]);
    return {
      ...formatOf(first, person(organiserId)),
      ...{ id, status: listed.status, nightCount: nights.length, firstNight, timeZone, counted, nights },
      next: nights.find(({ status }) => !hasEnded(status)) ?? null,
      standings: standings.map(({ userId, ...standing }) => ({ ...userOf(person(userId)), ...standing })),
    };
  }

  async trophiesOf(name: string, after: Cursor): Promise<Page<Trophy>> {
    return this.store.trophiesOf((await this.accounts.mustBeNamed(name)).user.id, after);
  }
}
