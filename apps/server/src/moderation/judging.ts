import { findingsFor } from '@crumbtrail/evidence';
import { MatchHost } from '@crumbtrail/match';
import { type Cursor, DisputeStore, isOutage, ModerationLogStore } from '@crumbtrail/postgres';
import type { DisputeAudit, DisputeFilter, ListedDispute, Page, User, VerdictRequest } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { gameNamed } from '../games';
import { newId } from '../ids';
import { logFault } from '../log';
import { Refused } from '../refused';
import { Audits } from './audits';
import { Clearance } from './clearance';
import { Measures } from './measures';

/** A claim lapses by itself, so that a moderator who walks away holds nothing up for long. */
const CLAIM_MS = 15 * 60 * 1000;

/** A moderator's side of a dispute. */
@Injectable()
export class Judging {
  constructor(
    private readonly store: DisputeStore,
    private readonly looks: ModerationLogStore,
    private readonly clearance: Clearance,
    private readonly audits: Audits,
    private readonly measures: Measures,
    private readonly host: MatchHost,
  ) {}

  async queue(moderator: User, filter: DisputeFilter, after: Cursor): Promise<Page<ListedDispute>> {
    if (filter.game !== undefined) gameNamed(filter.game);
    await this.looks.noteLook(moderator.id, 'list-disputes');
    await this.weighNewcomers();
    return this.store.queue(moderator.id, filter, after);
  }

  async open(moderator: User, id: string): Promise<DisputeAudit> {
    const { dispute, log } = await this.clearance.forDispute(moderator, id);
    const { matchId, seq, status } = dispute;
    await this.looks.noteLook(moderator.id, 'open-dispute', { dispute: id, match: matchId, seq });
    return { id, matchId, seq, status, ...(await this.audits.audit(log, seq)) };
  }

  async claim(moderator: User, id: string, isWanted: boolean): Promise<void> {
    const { dispute } = await this.clearance.forDispute(moderator, id);
    refuseIf(await this.store.claim(dispute, moderator.id, isWanted ? Date.now() + CLAIM_MS : null));
  }

  /** It settles every open dispute of the same chain. The request is read only after the caller is cleared. */
  async judge(moderator: User, id: string, readRequest: () => VerdictRequest): Promise<ListedDispute | null> {
    const { dispute, log } = await this.clearance.forDispute(moderator, id);
    const { outcome, void: voids = false, note = '' } = readRequest();
    await this.weighNewcomers();
    const measure = { byId: moderator.id, matchId: dispute.matchId, note };
    const voiding = voids ? ({ ...measure, id: newId(), kind: 'void' } as const) : null;
    refuseIf(await this.store.judge(dispute, { ...measure, id: newId(), kind: outcome }, voiding));
    this.measures.announceOn(log);
    return this.store.find(id);
  }

  /** A dispute gets its place in the queue only after its match, since evidence can come until then. */
  private async weighNewcomers(): Promise<void> {
    for (let some = await this.store.unweighed(); some.length > 0; some = await this.store.unweighed())
      for (const dispute of some) await this.store.weigh(dispute.id, await this.findingOn(dispute));
  }

  /** Null for a match that cannot be read, which must not close the queue to all the others. */
  private async findingOn({
    matchId,
    seq,
    seat,
  }: Pick<ListedDispute, 'matchId' | 'seq' | 'seat'>): Promise<ListedDispute['finding']> {
    try {
      const log = await this.host.read(matchId);
      const found = log && (await this.audits.chainOf(log, seq));
      return (found && findingsFor(found.chain, seat, found.notes)[0]?.kind) ?? null;
    } catch (error) {
      if (isOutage(error)) throw error;
      logFault(error);
      return null;
    }
  }
}

function refuseIf(obstacle: 'decided' | 'claimed' | null): void {
  if (obstacle === 'decided') throw new Refused('decided', 'An admin can reverse its verdict.');
  if (obstacle === 'claimed') throw new Refused('claimed', `A claim lapses after ${CLAIM_MS / 60_000} minutes.`);
}
