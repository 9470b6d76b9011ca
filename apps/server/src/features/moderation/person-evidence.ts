import { ascending } from '@crumbtrail/engine';
import {
  type Dossier,
  type DossierMatch,
  isLeaver,
  type MoveTime,
  type Pace,
  type Person,
  type SharedUse,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { PlayerNames } from '../accounts/player-names';
import { VisitorHashesService } from '../visitor-hashes/visitor-hashes.service';
import { DossierStore, type PastMatch } from './dossier.store';
import { MatchMoveTimes } from './match-move-times';
import { MeasureStore } from './measure.store';
import { ModeratorAccess } from './moderator-access';

const TIMED_MATCHES = 10;

/** What is known of how a person plays, and with whom. Its caller must check that the moderator may look at them. */
@Injectable()
export class PersonEvidence {
  constructor(
    private readonly store: DossierStore,
    private readonly measures: MeasureStore,
    private readonly moveTimes: MatchMoveTimes,
    private readonly visitorHashes: VisitorHashesService,
    private readonly players: PlayerNames,
    private readonly access: ModeratorAccess,
  ) {}

  /** A match that may not be audited counts in the pace's totals, and is not listed. */
  async history(moderator: SessionUser, user: Person): Promise<Pick<Dossier, 'pace' | 'matches'>> {
    const past = await this.store.latestMatches(user.id, moderator.id);
    const timed: MoveTime[][] = [];
    // One log at a time, so that live matches' commits get their turns at the database in between.
    for (const { matchId, seat } of past.slice(0, TIMED_MATCHES)) timed.push(await this.moveTimes.of(matchId, seat));
    const matches = past.flatMap(({ isAuditable, ...match }, index): DossierMatch[] =>
      isAuditable ? [{ ...match, moves: timed[index] ?? null }] : [],
    );
    return { pace: paceOf(user, timed, past), matches };
  }

  async paceIn(moderator: SessionUser, user: Person, matchId: string, seat: number): Promise<Pace> {
    return paceOf(
      user,
      [await this.moveTimes.of(matchId, seat)],
      await this.store.latestMatches(user.id, moderator.id),
    );
  }

  async companions(moderator: SessionUser, userId: string): Promise<Dossier['companions']> {
    return this.access.belowRank(moderator, await this.store.companions(userId, moderator.id), ({ user }) => user.id);
  }

  /** With one other person, or with anybody. */
  async sharedUse(moderator: SessionUser, user: Person, other?: Person): Promise<SharedUse[]> {
    const found = await this.visitorHashes.sharing(user.id, other?.id);
    const shown = await this.access.belowRank(moderator, found, ({ otherId }) => otherId);
    if (shown.length === 0) return [];
    const otherIds = shown.map(({ otherId }) => otherId);
    const names = await this.players.lookUp(otherIds.map((userId) => ({ userId })));
    const bannedIds = await this.measures.bannedAmong([user.id, ...otherIds]);
    return shown.map(({ otherId, ...counts }) => ({
      ...counts,
      users: [user, names.person(otherId)],
      banned: [user.id, otherId].filter((id) => bannedIds.includes(id)),
    }));
  }
}

function paceOf(user: Person, timed: readonly (readonly MoveTime[])[], past: readonly PastMatch[]): Pace {
  const moves = timed.flat();
  const times = ascending(moves.map(({ ms }) => ms));
  return {
    user,
    timedMatches: timed.length,
    moves: moves.length,
    medianMs: times[Math.floor(times.length / 2)] ?? 0,
    longestMs: times.at(-1) ?? 0,
    timeouts: moves.filter(({ ranOut }) => ranOut).length,
    matches: past.length,
    left: past.filter(({ departure }) => isLeaver(departure)).length,
  };
}
