import { setTimeout as pause } from 'node:timers/promises';
import { type Game, itemAt } from '@crumbtrail/engine';
import { rankedClock } from '@crumbtrail/match';
import { type Clock, READY_CHECK_MS } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { QueueService } from '../features/ranked/queue.service';
import { QueueStore } from '../features/ranked/queue.store';
import { rankedTable } from '../features/tables/table-setup';
import { TableStore } from '../features/tables/table.store';
import { DemoAccounts, type DemoContext } from './demo-accounts';
import type { DemoClient, DemoSeat } from './demo-client';
import { type Incident, playUpToWindow } from './incidents';

export const SEATS = 4;
export const HUMAN_THINK_MS = 1300;
/** An incident needs a window of the full length. */
const UNHURRIED: Clock = rankedClock({ quickMs: null });
/** A clock that fills the leaderboard in seconds. */
const HURRIED: Clock = rankedClock({ windowMs: 80, botMs: 0 });
const POLLING_INTERVAL_MS = 250;
const IDLE_POLLS = 24;

/** The kinds of match that the demo's accounts play. */
@Injectable()
export class DemoMatches {
  constructor(
    private readonly demoAccounts: DemoAccounts,
    private readonly tables: TableStore,
    private readonly queueStore: QueueStore,
    private readonly queue: QueueService,
  ) {}

  hurriedRankedMatch(game: Game, context: DemoContext): Promise<void> {
    return this.demoAccounts.borrow(SEATS, context, async (clients) =>
      playAs(clients, await this.dealRanked(game, clients, HURRIED), context, async (seats) => {
        await Promise.all(seats.map((seat) => seat.playOut(0)));
      }),
    );
  }

  /** One account and three bots at a public table, at a pace that can be followed. */
  exhibition(game: Game, context: DemoContext): Promise<void> {
    return this.demoAccounts.borrow(1, context, async (clients) => {
      const bots = Array<'normal'>(SEATS - 1).fill('normal');
      const body = { game: game.id, seats: SEATS, bots, visibility: 'public' } as const;
      const { matchId } = await itemAt(clients, 0).api('POST /tables', { body });
      await playAlone(itemAt(clients, 0), matchId ?? '', HUMAN_THINK_MS, context);
    });
  }

  /**
   * A ranked match on the real clock. A dispute is heard only once its match is over, so after the incident the players
   * resign. False if the game never gave a chance for it.
   */
  disputedMatch(game: Game, incident: Incident, context: DemoContext): Promise<boolean> {
    return this.demoAccounts.borrow(SEATS, context, async (clients) => {
      const matchId = await this.dealRanked(game, clients, UNHURRIED);
      return playAs(clients, matchId, context, async (seats) => {
        const able = await playUpToWindow(seats, incident.reactors);
        if (!able) return false;
        const complainer = itemAt(able, 0);
        const { client, match, now } = complainer;
        await incident.act(able, context.signal);
        const [atTable, inMatch] = [{ params: { id: match.tableId } }, { params: { id: matchId } }];
        await client.api('POST /tables/:id/chat', { ...atTable, body: { text: incident.talk } });
        await complainer.until(({ prompt, state }) => !prompt || game.status(state).kind !== 'window');
        await client.api('POST /matches/:id/disputes', {
          ...inMatch,
          body: { seq: now.seq, text: incident.complaint },
        });
        const rival = itemAt(
          clients.filter((other) => other !== client),
          0,
        );
        for (const leaver of clients) if (leaver !== rival) await leaver.api('POST /matches/:id/leave', inMatch);
        const { id } = await rival.api('POST /tables/:id/chat', {
          ...atTable,
          body: { text: 'Too slow, as always. Go home.' },
        });
        await client.api('POST /tables/:id/reports', { ...atTable, body: { user: rival.user.id, message: id } });
        return true;
      });
    });
  }

  /** Joins the queue beside a visitor, at their rating, so that the real matchmaker seats them together. */
  joinQueueWith(ratings: Readonly<Record<string, number>>, count: number, context: DemoContext): Promise<void> {
    return this.demoAccounts.borrow(count, context, async (clients) => {
      await Promise.all(
        clients.map(({ user }) => this.queueStore.join({ userId: user.id, ratings, joinedAt: Date.now() })),
      );
      await Promise.all(clients.map((client) => this.playFromQueue(client, context)));
    });
  }

  private async playFromQueue(client: DemoClient, context: DemoContext): Promise<void> {
    let idlePolls = 0;
    for (;;) {
      await pause(POLLING_INTERVAL_MS, null, { signal: context.signal });
      const { game, tableId } = await this.queue.status(client.user);
      if (game === null) return;
      // The visitor has gone, or declined.
      if (tableId === null && ++idlePolls > IDLE_POLLS) return this.queue.leave(client.user);
      if (tableId === null) continue;
      const { matchId = null } = (await client.sit(tableId).catch(() => null)) ?? {};
      if (matchId) return playAlone(client, matchId, HUMAN_THINK_MS, context);
    }
  }

  async dealRanked(game: Game, clients: readonly DemoClient[], clock: Clock): Promise<string> {
    const table = rankedTable(
      game,
      clients.map(({ user }) => user.id),
      clock,
      Date.now() + READY_CHECK_MS,
    );
    await this.tables.create({ table });
    let matchId = null;
    for (const client of clients) ({ matchId } = await client.sit(table.id));
    return matchId ?? '';
  }
}

/** Plays one account's seat to the match's end. */
export function playAlone(client: DemoClient, matchId: string, thinkMs: number, context: DemoContext): Promise<void> {
  return playAs([client], matchId, context, (seats) => itemAt(seats, 0).playOut(thinkMs));
}

export async function playAs<Result>(
  clients: readonly DemoClient[],
  matchId: string,
  { signal }: DemoContext,
  play: (seats: DemoSeat[]) => Promise<Result>,
): Promise<Result> {
  const seats: DemoSeat[] = [];
  try {
    for (const client of clients) seats.push(await client.join(matchId, signal));
    return await play(seats);
  } finally {
    for (const seat of seats) seat.end();
  }
}
