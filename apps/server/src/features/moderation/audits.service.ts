import { type Chain, chainAt, type ConnectionEvidence, evidenceOn } from '@crumbtrail/evidence';
import type { MatchLog } from '@crumbtrail/match';
import { PostgresMatchStore } from '@crumbtrail/postgres';
import type { ChainAudit } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { Refused } from '../../platform/refused';
import { PlayerNames } from '../accounts/player-names';
import { ConnectionRecorder } from '../match-host/connection-recorder';
import { ComplaintSummaries, pairsAmong } from './complaint-summaries';
import { DisputeStore } from './dispute.store';
import { EvidenceStore } from './evidence.store';
import { MeasureStore } from './measure.store';

/** Gathers what is known of a chain. Its caller must check who may see it. */
@Injectable()
export class AuditsService {
  constructor(
    private readonly matchStore: PostgresMatchStore,
    private readonly evidence: EvidenceStore,
    private readonly disputes: DisputeStore,
    private readonly measures: MeasureStore,
    private readonly connections: ConnectionRecorder,
    private readonly players: PlayerNames,
    private readonly summaries: ComplaintSummaries,
  ) {}

  async chainOf(log: MatchLog, seq: number): Promise<{ chain: Chain; notes: ConnectionEvidence }> {
    const { id } = log.header;
    const chain = chainAt(log, seq, await this.matchStore.refusedAttempts(id));
    if (!chain) throw new Refused('malformed', `seq must be from 1 to ${log.seq} for this match.`);
    return { chain, notes: await this.connections.evidenceOn(id) };
  }

  async audit(moderator: SessionUser, log: MatchLog, seq: number): Promise<ChainAudit> {
    const { chain, notes } = await this.chainOf(log, seq);
    const { id, seats } = log.header;
    const info = await this.players.describe(log, null);
    const people = seats.flatMap(({ userId }) => userId ?? []);
    const accounts = info.players.flatMap((player) => (player.account ? [player.id] : []));
    const disputes = await this.disputes.inMatch(id);
    const measures = await this.measures.onMatch(id);
    return {
      ...evidenceOn(chain, notes),
      match: {
        ...info,
        dispute: disputes[0]?.id ?? null,
        startedAt: log.startedAt,
        endedAt: log.head?.at ?? 0,
      },
      disputes: await this.summaries.ofDisputes(
        moderator,
        disputes.filter((dispute) => dispute.chain === chain.number),
      ),
      measures,
      voided: measures.some(({ kind, reversedAt }) => kind === 'void' && reversedAt === null),
      talk: await this.evidence.talkAround(id),
      pasts: await Promise.all(
        people.map(async (userId) => ({
          userId,
          ...(await this.disputes.pastOf(userId, id)),
          measures: (await this.measures.against(userId, moderator.id)).items,
        })),
      ),
      acquaintances: await Promise.all(pairsAmong(accounts).map((pair) => this.evidence.acquaintance(pair))),
    };
  }
}

/** Reads the `seq` in a path. */
export function parseSeq(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Refused('malformed', 'seq must be a whole number.');
  return Number(text);
}
