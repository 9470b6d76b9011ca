import { setTimeout as pause } from 'node:timers/promises';
import { type Game, itemAt } from '@crumbtrail/engine';
import { RANKED_CLOCK } from '@crumbtrail/match';
import { QueueStore, TableStore } from '@crumbtrail/postgres';
import { type Clock, READY_CHECK_MS } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Queue } from '../ranked/queue';
import { rankedTable } from '../tables/setting-up';
import type { Actor, Part } from './actor';
import { type Incident, playUpToWindow } from './incidents';
import { type Stage, Troupe } from './troupe';

const SEATS = 4;
const HUMAN_THINK_MS = 1300;
/** For filling the ladder in seconds. */
const HURRIED: Clock = { ...RANKED_CLOCK, windowMs: 80, botMs: 0 };
const POLLING_INTERVAL_MS = 250;
const IDLE_LOOKS = 8;

/** The kinds of match that the demo's accounts play. */
@Injectable()
export class Scenes {
  constructor(
    private readonly troupe: Troupe,
    private readonly tables: TableStore,
    private readonly queueStore: QueueStore,
    private readonly queue: Queue,
  ) {}

  hurriedRankedMatch(game: Game, stage: Stage): Promise<void> {
    return this.troupe.cast(SEATS, stage, async (actors) =>
      perform(actors, await this.dealRanked(game, actors, HURRIED), stage, async (parts) => {
        await Promise.all(parts.map((part) => part.playOut(0)));
      }),
    );
  }

  /** One account and three bots at a public table, at a pace that can be followed. */
  exhibition(game: Game, stage: Stage): Promise<void> {
    return this.troupe.cast(1, stage, async (actors) => {
      const bots = Array<'normal'>(SEATS - 1).fill('normal');
      const { matchId } = await itemAt(actors, 0).api.createTable({
        game: game.id,
        seats: SEATS,
        bots,
        visibility: 'public',
      });
      await perform(actors, matchId ?? '', stage, (parts) => itemAt(parts, 0).playOut(HUMAN_THINK_MS));
    });
  }

  /**
   * A ranked match on the real clock. A dispute is heard only once its match is over, so after the incident the players
   * resign. False if the game never gave a chance for it.
   */
  disputedMatch(game: Game, incident: Incident, stage: Stage): Promise<boolean> {
    return this.troupe.cast(SEATS, stage, async (actors) => {
      const matchId = await this.dealRanked(game, actors, RANKED_CLOCK);
      return perform(actors, matchId, stage, async (parts) => {
        const able = await playUpToWindow(parts, incident.reactors);
        if (!able) return false;
        const complainer = itemAt(able, 0);
        const { actor, match, now } = complainer;
        await incident.act(able, stage.signal);
        await actor.api.chat(match.tableId, { text: incident.talk });
        await complainer.until(({ prompt, state }) => !prompt || game.status(state).kind !== 'window');
        await actor.moderation.dispute(matchId, { seq: now.seq, text: incident.complaint });
        const rival = itemAt(
          actors.filter((other) => other !== actor),
          0,
        );
        for (const leaver of actors) if (leaver !== rival) await leaver.api.ask(matchId, 'leave');
        const { id } = await rival.api.chat(match.tableId, { text: 'Too slow, as always. Go home.' });
        await actor.api.report(match.tableId, { user: rival.user.id, message: id });
        return true;
      });
    });
  }

  /** Joins the queue beside a visitor, at their rating, so that the real matchmaker seats them together at once. */
  keepCompany({ game, rating }: { game: string; rating: number }, count: number, stage: Stage): Promise<void> {
    return this.troupe.cast(count, stage, async (actors) => {
      await Promise.all(
        actors.map(({ user }) => this.queueStore.join({ userId: user.id, game, rating, joinedAt: Date.now() }, [])),
      );
      await Promise.all(actors.map((actor) => this.playFromQueue(actor, stage)));
    });
  }

  private async playFromQueue(actor: Actor, stage: Stage): Promise<void> {
    let idleLooks = 0;
    for (;;) {
      await pause(POLLING_INTERVAL_MS, null, { signal: stage.signal });
      const { game, tableId, isReady } = await this.queue.status(actor.user);
      if (game === null) return;
      // The visitor has gone, or declined.
      if (tableId === null && ++idleLooks > IDLE_LOOKS) return this.queue.leave(actor.user);
      if (tableId === null) continue;
      const { matchId = null } =
        (await (isReady ? actor.api.table(tableId) : actor.api.sit(tableId)).catch(() => null)) ?? {};
      if (matchId) return perform([actor], matchId, stage, (parts) => itemAt(parts, 0).playOut(HUMAN_THINK_MS));
    }
  }

  private async dealRanked(game: Game, actors: readonly Actor[], clock: Clock): Promise<string> {
    const table = rankedTable(
      game,
      actors.map(({ user }) => user.id),
      clock,
      Date.now() + READY_CHECK_MS,
    );
    await this.tables.create({ table });
    let matchId = null;
    for (const { api } of actors) ({ matchId } = await api.sit(table.id));
    return matchId ?? '';
  }
}

async function perform<Result>(
  actors: readonly Actor[],
  matchId: string,
  { signal }: Stage,
  play: (parts: Part[]) => Promise<Result>,
): Promise<Result> {
  const parts: Part[] = [];
  try {
    for (const actor of actors) parts.push(await actor.join(matchId, signal));
    return await play(parts);
  } finally {
    for (const part of parts) part.end();
  }
}
