import { randomInt } from 'node:crypto';
import { seededChance } from '@crumbtrail/engine';
import { NO_TOTALS, pairRound, ranked } from '@crumbtrail/tournaments';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { gameNamed } from '../../platform/games';
import { BlocksService } from '../blocks/blocks.service';
import { RoundStore } from './round.store';
import { ScoreStore } from './score.store';
import type { TournamentRow } from './tournaments.entities';

/** Gathers what the pairing needs: the standings, who has met, and who is to be kept apart. */
@Injectable()
export class RoundPairer {
  constructor(
    private readonly rounds: RoundStore,
    private readonly scores: ScoreStore,
    private readonly blocks: BlocksService,
  ) {}

  /** Returns a function that seats any of these players. Those who are level are ordered by lot. */
  async prepare(
    manager: EntityManager,
    { id, game }: TournamentRow,
    among: readonly string[],
  ): Promise<(userIds: readonly string[]) => string[][]> {
    const totals = await this.scores.totalsIn(id, manager);
    const earlier = await this.rounds.meetingsIn(manager, id);
    const apart = await this.blocks.apartAmong(among, manager);
    const chance = seededChance(randomInt(2 ** 32));
    return (userIds) => {
      const drawn = chance
        .shuffle('entrants', userIds)
        .map((userId) => ({ ...(totals.get(userId) ?? NO_TOTALS), userId }));
      const players = ranked(drawn).map(({ userId }) => userId);
      return pairRound({ players, seats: gameNamed(game).seats, earlier, apart }, chance);
    };
  }
}
