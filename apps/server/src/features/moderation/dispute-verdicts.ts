import { findingsFor } from '@crumbtrail/evidence';
import { MatchHost } from '@crumbtrail/match';
import { isOutage } from '@crumbtrail/postgres';
import type {
  Cursor,
  DisputeAudit,
  DisputeFilter,
  ListedDispute,
  Page,
  SummarisedDispute,
  User,
  VerdictRequest,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { gameNamed } from '../../platform/games';
import { newId } from '../../platform/ids';
import { logError } from '../../platform/log';
import { Refused } from '../../platform/refused';
import { AuditsService } from './audits.service';
import { ComplaintSummaries } from './complaint-summaries';
import { DisputeStore, type Unprioritised } from './dispute.store';
import { MeasuresService } from './measures.service';
import { ModerationLogStore } from './moderation-log.store';
import { ModeratorAccess } from './moderator-access';

/** A claim expires, so that a moderator who walks away blocks nothing for long. */
const CLAIM_MS = 15 * 60 * 1000;

/** A moderator's side of a dispute. */
@Injectable()
export class DisputeVerdicts {
  constructor(
    private readonly store: DisputeStore,
    private readonly log: ModerationLogStore,
    private readonly access: ModeratorAccess,
    private readonly audits: AuditsService,
    private readonly measures: MeasuresService,
    private readonly summaries: ComplaintSummaries,
    private readonly host: MatchHost,
  ) {}

  async queue(moderator: SessionUser, filter: DisputeFilter, after: Cursor): Promise<Page<SummarisedDispute>> {
    if (filter.game !== undefined) gameNamed(filter.game);
    await this.log.logView(moderator.id, 'list-disputes');
    await this.prioritiseNew();
    const { items, next } = await this.store.queue(moderator.id, filter, after);
    return { items: await this.summaries.ofDisputes(moderator, items), next };
  }

  async open(moderator: SessionUser, id: string): Promise<DisputeAudit> {
    const { dispute, log } = await this.access.forDispute(moderator, id);
    const { matchId, seq, status } = dispute;
    await this.log.logView(moderator.id, 'open-dispute', { dispute: id, match: matchId, seq });
    return { id, matchId, seq, status, ...(await this.audits.audit(moderator, log, seq)) };
  }

  async claim(moderator: User, id: string, isWanted: boolean): Promise<void> {
    const { dispute } = await this.access.forDispute(moderator, id);
    refuseIf(await this.store.claim(dispute, moderator.id, isWanted ? Date.now() + CLAIM_MS : null));
  }

  /** Decides every open dispute of the same chain and reason. */
  async judge(moderator: User, id: string, readRequest: () => VerdictRequest): Promise<ListedDispute> {
    const { dispute, log } = await this.access.forDispute(moderator, id);
    const { outcome, void: voids = false, note = '' } = readRequest();
    await this.prioritiseNew();
    const measure = { byId: moderator.id, matchId: dispute.matchId, disputeId: id, note };
    const voiding = voids ? ({ ...measure, id: newId(), kind: 'void' } as const) : null;
    refuseIf(await this.store.judge(dispute, { ...measure, id: newId(), kind: outcome }, voiding));
    this.measures.announceOn(log);
    return (await this.store.find(id)) ?? dispute;
  }

  /** A dispute gets its priority only after its match ends, since evidence can arrive until then. */
  private async prioritiseNew(): Promise<void> {
    for (let some = await this.store.unprioritised(); some.length > 0; some = await this.store.unprioritised())
      for (const dispute of some) await this.store.prioritise(dispute.id, await this.findingOn(dispute));
  }

  /** Null for a dispute about people, and for a match that cannot be read, which must not break the queue for the others. */
  private async findingOn({ matchId, seq, seat, reason }: Unprioritised): Promise<ListedDispute['finding']> {
    if (reason !== 'timing') return null;
    try {
      const log = await this.host.read(matchId);
      const found = log && (await this.audits.chainOf(log, seq));
      return (found && findingsFor(found.chain, seat, found.notes)[0]?.kind) ?? null;
    } catch (error) {
      if (isOutage(error)) throw error;
      logError(error);
      return null;
    }
  }
}

function refuseIf(obstacle: 'decided' | 'claimed' | null): void {
  if (obstacle === 'decided') throw new Refused('decided', 'An admin can reverse its verdict.');
  if (obstacle === 'claimed') throw new Refused('claimed', `A claim lapses after ${CLAIM_MS / 60_000} minutes.`);
}
