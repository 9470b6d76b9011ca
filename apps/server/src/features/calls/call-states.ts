import type { MatchSeat } from '@crumbtrail/match';

import { IDEAL_SEATS } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import { gameNamed } from '../../platform/games';
import { QueueService } from '../ranked/queue.service';
import { NEWS_MS } from '../webhook/lifetimes';
import { NameablePeople } from '../webhook/nameable-people';
import type { Who } from '../webhook/wording';
import { type Call, type CalledMatch, CallStore, isGathering } from './call.store';

/** All that a message says. `path` is the page that it links to. */
export type CallState = { readonly game: string; readonly isNews: boolean } & (
  | {
      readonly kind: 'looking';
      readonly ranked: boolean;
      readonly path: string;
      readonly who: readonly Who[];
      readonly count: number;
      readonly wanted: number;
    }
  | { readonly kind: 'ready-check'; readonly path: string }
  | { readonly kind: 'over'; readonly isQueue: boolean }
  | { readonly kind: 'playing'; readonly ranked: boolean; readonly path: string; readonly who: readonly Who[] }
  | {
      readonly kind: 'result';
      readonly ranked: boolean;
      readonly path: string;
      readonly places: readonly { readonly who: Who; readonly place: number; readonly won: boolean }[];
    }
  | { readonly kind: 'void'; readonly path: string }
);

/** Reads how each call stands now. */
@Injectable()
export class CallStates {
  constructor(
    private readonly store: CallStore,
    private readonly queue: QueueService,
    private readonly people: NameablePeople,
  ) {}

  /** By the call's id. A call that is between two states is left out, until the tracker has caught up with it. */
  async all(): Promise<Map<string, CallState>> {
    const calls = await this.store.all();
    const active = calls.filter(isGathering);
    const hasQueue = active.some(({ tableId }) => tableId === null);
    const waiting = hasQueue ? await this.queue.waiting() : [];
    const checks = hasQueue ? await this.store.gamesInReadyCheck() : [];
    const tables = await this.store.tables(active.flatMap(({ tableId }) => tableId ?? []));
    const matches = await this.store.matches(calls.flatMap(({ matchId }) => matchId ?? []));

    const queueFor = (game: string): MatchSeat[] =>
      waiting.filter(({ games }) => games.includes(game)).map(({ userId }) => ({ userId, bot: null }));
    const namedIn = (game: string): MatchSeat[] => queueFor(game).slice(0, gameNamed(game).seats.max);
    const seats = [
      ...active.flatMap(({ tableId, game }) => (tableId === null ? namedIn(game) : [])),
      ...[...tables.values(), ...matches.values()].flatMap((company) => company.seats),
    ];
    const person = await this.people.lookUp(seats.flatMap(({ userId }) => userId ?? []));
    const whoIs = ({ userId, bot }: MatchSeat, isInMatch: boolean): Who =>
      bot ? 'bot' : person(userId ?? '', isInMatch);

    const stateOf = ({ game, tableId, matchId, closedAt }: Call): CallState | null => {
      if (matchId !== null) {
        const match = matches.get(matchId);
        return match ? stateOfMatch(match, (seat) => whoIs(seat, true)) : null;
      }
      if (closedAt !== null) return { kind: 'over', game, isNews: false, isQueue: tableId === null };
      if (tableId !== null) {
        const table = tables.get(tableId);
        if (!table) return null;
        const [who, wanted] = [table.seats.map((seat) => whoIs(seat, false)), table.seatCount];
        const [count, path] = [who.length, `/table/${tableId}`];
        return {
          kind: 'looking',
          game: table.game,
          isNews: count < wanted,
          ranked: table.rated,
          path,
          who,
          count,
          wanted,
        };
      }
      const [count, path] = [queueFor(game).length, '/lobby/'];
      // A ready check hides its rivals from each other.
      if (checks.includes(game)) return { kind: 'ready-check', game, isNews: false, path };
      if (count === 0) return null;
      const who = namedIn(game).map((seat) => whoIs(seat, false));
      return {
        kind: 'looking',
        game,
        isNews: true,
        ranked: true,
        path,
        who,
        count,
        wanted: Math.max(count, IDEAL_SEATS),
      };
    };
    return new Map(
      calls.flatMap((call) => {
        const state = stateOf(call);
        return state ? [[call.id, state] as const] : [];
      }),
    );
  }
}

function stateOfMatch(match: CalledMatch, whoIs: (seat: MatchSeat) => Who): CallState | null {
  const { id, tableId, game, ranked, endedAt, seats } = match;
  // One person's match with bots only ends the message that called for company.
  const hasCompany = seats.filter(({ bot }) => !bot).length > 1;
  if (endedAt === null)
    return { kind: 'playing', game, isNews: hasCompany, ranked, path: `/table/${tableId}`, who: seats.map(whoIs) };
  if (!match.isRecorded) return null;
  const path = `/replay/${id}`;
  if (match.voided) return { kind: 'void', game, isNews: false, path };
  const places = seats.map((seat) => ({ who: whoIs(seat), place: seat.place ?? 0, won: seat.won ?? false }));
  return { kind: 'result', game, isNews: hasCompany && Date.now() - endedAt < NEWS_MS, ranked, path, places };
}
