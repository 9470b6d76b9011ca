import { distinct } from '@crumbtrail/engine';
import { findingsFor } from '@crumbtrail/evidence';
import type { MatchLog } from '@crumbtrail/match';
import type { Cursor, DisputeRequest, OwnDispute, OwnFindings, Page, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { newId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { MatchesService } from '../matches/matches.service';
import { AuditsService, parseSeq } from './audits.service';
import { DisputeStore } from './dispute.store';

/** A player's side of a dispute. */
@Injectable()
export class DisputesService {
  constructor(
    private readonly store: DisputeStore,
    private readonly matches: MatchesService,
    private readonly audits: AuditsService,
    private readonly limits: Limits,
  ) {}

  /** Only the findings on the caller's own seat. */
  async findings(caller: User, matchId: string, seq: string): Promise<OwnFindings> {
    const { log, seat } = await this.seatIn(caller, matchId);
    const { chain, notes } = await this.audits.chainOf(log, parseSeq(seq));
    const { number, firstSeq, lastSeq } = chain;
    const reason = await this.store.reasonOf({ matchId, chain: number, seat });
    const findings = findingsFor(chain, seat, notes);
    return { chain: { number, firstSeq, lastSeq }, findings, isDisputed: reason !== undefined, reason };
  }

  async file(caller: User, matchId: string, readRequest: () => DisputeRequest): Promise<string> {
    const { log, seat } = await this.seatIn(caller, matchId);
    const { seq, text, reason = 'timing', seats = [] } = readRequest();
    if (distinct(seats).length < seats.length || seats.some((one) => one === seat || !log.header.seats[one]?.userId))
      throw new Refused('malformed', 'seats must be different seats, each of another person in this match.');
    const { chain } = await this.audits.chainOf(log, seq);
    const id = newId();
    const caps = this.limits.disputesByUser;
    const outcome = await this.store.file(
      { id, matchId, chain: chain.number, seq, seat, userId: caller.id, text, reason, seats },
      caps,
    );
    if (outcome === 'repeated') throw new Refused('already-disputed', 'Follow it at GET /api/v1/me/disputes.');
    if (outcome === 'capped')
      throw new Refused(
        'rate-limited',
        `A player may file ${caps.inMatch} disputes in a match, and have ${caps.open} open.`,
      );
    return id;
  }

  /** Fields are picked by name, since a player is not told which moderator has their case. */
  async filedBy(caller: User, after: Cursor): Promise<Page<OwnDispute>> {
    const { items, next } = await this.store.filedBy(caller.id, after);
    return {
      next,
      items: items.map(
        ({ id, matchId, game, seq, chain, seat, reason, seats, text, at, status, stage, verdict, voided }) => ({
          ...{ id, matchId, game, seq, chain, seat, reason, seats, text, at },
          ...{ status, stage, verdict, voided },
        }),
      ),
    };
  }

  private async seatIn(caller: User, matchId: string): Promise<{ log: MatchLog; seat: number }> {
    const { log } = await this.matches.current(caller, matchId);
    const seat = log.seatOf(caller.id);
    if (seat === null) throw new Refused('not-seated', 'Only a match’s own players can dispute it.');
    this.limits.findingsByUser.take(caller.id);
    return { log, seat };
  }
}
