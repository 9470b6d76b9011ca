import { setTimeout as pause } from 'node:timers/promises';
import { games } from '@crumbtrail/catalog';
import { itemAt } from '@crumbtrail/engine';
import type { League, LeagueRequest, Tournament } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { LeagueStore } from '../features/tournaments/league.store';
import { TournamentStore } from '../features/tournaments/tournament.store';
import { Changes } from '../platform/changes';
import { DemoAccounts, type DemoContext } from './demo-accounts';
import type { DemoClient } from './demo-client';
import { HUMAN_THINK_MS, playAlone } from './demo-matches';
import { together } from './together';

const NAME = 'Demo League';
/** These are played at once and at full speed, so that there are standings to see. */
const HURRIED_NIGHTS = 2;
const NEXT_NIGHT_IN_MS = { usually: 30 * 60_000, forVisitor: 5000 };
const POLLING_INTERVAL_MS = 500;

/** Open windows close once all have answered, so the same clock suits a hurried night and a visitor's. */
const FORMAT: Omit<LeagueRequest, 'firstNight'> = {
  ...{ name: NAME, game: itemAt(games, 0).id, rounds: 2, breakMs: 3000, clock: { sealed: false } },
  ...{ timeZone: 'UTC', nights: 8, counted: 5 },
};

/** Keeps a league under way. Each step is decided from what the site shows, so a restart carries on. */
@Injectable()
export class DemoLeague {
  constructor(
    private readonly demoAccounts: DemoAccounts,
    private readonly tournaments: TournamentStore,
    private readonly leagues: LeagueStore,
    private readonly changes: Changes,
  ) {}

  /** Enters the demo's players for the next night, and plays a round if one is on. */
  async tend(context: DemoContext): Promise<void> {
    const players = await this.demoAccounts.leaguePlayers(context);
    const [first] = players;
    const { next } = first ? await this.findOrMake(first) : {};
    if (!first || !next?.league) return;
    const params = { id: next.id };
    const night = await first.api('GET /tournaments/:id', { params });
    for (const { api, user } of players)
      if ((night.standings.find(({ id }) => id === user.id)?.entry ?? 'withdrawn') === 'withdrawn')
        await api('POST /tournaments/:id/entries', { params });

    const hasVisitor = night.standings.some(({ id, entry }) => entry === 'in' && !this.demoAccounts.includes(id));
    const isHurried = next.league.night <= HURRIED_NIGHTS;
    if (night.status === 'open')
      await this.startWithin(night, isHurried ? 0 : NEXT_NIGHT_IN_MS[hasVisitor ? 'forVisitor' : 'usually']);
    else
      await together(
        players.map((player) => playRound(player, isHurried && !hasVisitor ? 0 : HUMAN_THINK_MS, context)),
      );
  }

  /** A new season follows one that has ended, or that a visitor has cancelled. */
  private async findOrMake({ api }: DemoClient): Promise<League> {
    const organised = await this.leagues.unfinishedBy(this.demoAccounts.leaguePlayerIds);
    if (organised) return api('GET /leagues/:id', { params: { id: organised.id } });
    const firstNight = new Date(Date.now() + NEXT_NIGHT_IN_MS.usually).toISOString().slice(0, 16);
    return api('POST /leagues', { body: { ...FORMAT, firstNight } });
  }

  /** Moves the rest of the season forward, since no visitor will wait a week. */
  private async startWithin({ id, startsAt, league }: Tournament, ms: number): Promise<void> {
    const byMs = startsAt - (Date.now() + ms);
    if (byMs <= 0 || !league) return;
    await this.tournaments.locked(id, async ({ status }, manager) => {
      for (const night of status === 'open' ? await this.leagues.unfinishedNightsOf(manager, league.id) : [])
        await this.tournaments.update(manager, night.id, {
          startsAt: night.startsAt - byMs,
          dueAt: night.dueAt - byMs,
        });
    });
    this.changes.announce(`tournament ${id}`);
  }
}

/** Checks in, and plays the match. It returns at once if no round waits for this player. */
async function playRound(player: DemoClient, thinkMs: number, context: DemoContext): Promise<void> {
  for (;;) {
    const { checkIns, matches } = await player.api('GET /me/presence');
    const [[checkIn], [match]] = [checkIns, matches];
    if (match) return playAlone(player, match.id, thinkMs, context);
    if (!checkIn) return;
    // The table may have been merged or removed meanwhile, which the next look will show.
    if (!checkIn.isReady) await player.sit(checkIn.tableId).catch(() => null);
    await pause(POLLING_INTERVAL_MS, null, { signal: context.signal });
  }
}
