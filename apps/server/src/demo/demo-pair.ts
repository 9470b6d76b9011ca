import { games } from '@crumbtrail/catalog';
import { itemAt } from '@crumbtrail/engine';
import { rankedClock } from '@crumbtrail/match';
import type { Clock } from '@crumbtrail/protocol';

import { Injectable } from '@nestjs/common';
import { DisputeStore } from '../features/moderation/dispute.store';
import { ConductStore } from '../features/teaming/conduct.store';
import { DemoAccounts, type DemoContext } from './demo-accounts';
import type { DemoClient } from './demo-client';
import { DemoMatches, playAs, SEATS } from './demo-matches';

/** Open windows close once all have answered, so a match takes a second or two. */
const HURRIED: Clock = { ...rankedClock({}), sealed: false };
/** Enough for the evidence to be clear, nearly always. */
const MATCHES = 15;
const COMPLAINT = 'One of them always counters for the other. Every single match.';

/** Two accounts that really do team up, and an open dispute that says so. */
@Injectable()
export class DemoPair {
  constructor(
    private readonly demoAccounts: DemoAccounts,
    private readonly demoMatches: DemoMatches,
    private readonly disputes: DisputeStore,
    private readonly conducts: ConductStore,
  ) {}

  /** Plays until they have enough matches to be judged, and one more whenever a visitor has closed their dispute. */
  async tend(context: DemoContext): Promise<void> {
    while ((await this.disputes.countOpen('teaming')) === 0) {
      const [one, other] = await this.demoAccounts.pairPlayers(context);
      if (!one || !other) return;
      const isLast = (await this.conducts.sharedBy(one.user.id, other.user.id, '')).length + 1 >= MATCHES;
      await this.demoAccounts.borrow(SEATS - 2, context, (rivals) =>
        this.play([one, other, ...rivals], isLast, context),
      );
    }
  }

  /** The first two are the pair. The third complains, if the match had a rescue between them to point at. */
  private async play(clients: readonly DemoClient[], mayComplain: boolean, context: DemoContext): Promise<void> {
    const game = itemAt(games, 0);
    const id = await this.demoMatches.dealRanked(game, clients, HURRIED);
    await playAs(clients, id, context, async (players) => {
      const seats = players.slice(0, 2).map(({ match }) => match.seat ?? 0);
      await Promise.all(players.map((player, index) => player.playOut(0, seats[1 - index])));
      const { client, now } = itemAt(players, 2);
      const rescue = game.rescues?.(now.events).findLast(({ by, of }) => seats.includes(by) && seats.includes(of));
      if (!rescue || !mayComplain) return;
      const { seq } = itemAt(now.events, rescue.index);
      await client.api('POST /matches/:id/disputes', {
        params: { id },
        body: { seq, text: COMPLAINT, reason: 'teaming', seats },
      });
    });
  }
}
