import type {
  ComplaintSummary,
  ListedDispute,
  Person,
  Report,
  SummarisedDispute,
  SummarisedReport,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { DisputeStore } from './dispute.store';
import { EvidenceStore } from './evidence.store';
import { MeasureStore } from './measure.store';
import { ModeratorAccess } from './moderator-access';
import { PersonEvidence } from './person-evidence';

const NOTHING: ComplaintSummary = { said: [], paces: [], pairs: [], shared: [], dispute: null };

/** Where a complaint names one person and no second, this many are suggested. */
const SUGGESTED = 3;

/** Adds to each report and dispute the evidence for its reason. One is done at a time, so that a full queue delays no move. */
@Injectable()
export class ComplaintSummaries {
  constructor(
    private readonly people: PersonEvidence,
    private readonly evidence: EvidenceStore,
    private readonly disputes: DisputeStore,
    private readonly measures: MeasureStore,
    private readonly access: ModeratorAccess,
  ) {}

  /** Only for disputes of finished matches in which the moderator had no seat. */
  ofDisputes(moderator: SessionUser, disputes: readonly ListedDispute[]): Promise<SummarisedDispute[]> {
    return inTurn(disputes, async (dispute) => ({
      ...dispute,
      summary: { ...NOTHING, ...(await this.ofDispute(moderator, dispute)) },
    }));
  }

  ofReports(moderator: SessionUser, reports: readonly Report[]): Promise<SummarisedReport[]> {
    return inTurn(reports, async (report) => ({
      ...report,
      measures: (await this.measures.against(report.user.id, moderator.id)).items,
      summary: { ...NOTHING, ...(await this.ofReport(moderator, report)) },
    }));
  }

  /** A dispute that names nobody is about every other person in its match. */
  private async ofDispute(moderator: SessionUser, dispute: ListedDispute): Promise<Partial<ComplaintSummary>> {
    const { matchId, reason, seats } = dispute;
    if (reason === 'timing') return {};
    const rivals = (await this.evidence.peopleIn(matchId)).filter(({ seat }) => seat !== dispute.seat);
    const isMeant = ({ seat }: { seat: number }): boolean => seats.length === 0 || seats.includes(seat);
    if (reason === 'abuse') {
      const userIds = rivals.filter(isMeant).map(({ user }) => user.id);
      return { said: await this.evidence.lastSaidAround(matchId, userIds) };
    }

    const shown = await this.access.belowRank(moderator, rivals, ({ user }) => user.id);
    const meant = shown.filter(isMeant);
    if (reason === 'stalling')
      return { paces: await inTurn(meant, ({ user, seat }) => this.people.paceIn(moderator, user, matchId, seat)) };

    const pairs = pairsAmong(seats.length === 2 ? meant : shown)
      .filter((pair) => pair.some(isMeant))
      .map(([one, other]) => [one.user, other.user] as const);
    if (reason === 'teaming') return { pairs };
    // One person's second account need not have been in this match.
    const [only] = meant.length === 1 && seats.length < 2 ? meant : [];
    return { shared: await this.sharedBy(moderator, only ? [[only.user]] : pairs) };
  }

  private async ofReport(moderator: SessionUser, report: Report): Promise<Partial<ComplaintSummary>> {
    const { reason, by, user, other, tableId } = report;
    if (reason === 'abuse') return {};
    if (reason === 'timing') return { dispute: tableId ? await this.disputes.ofTimingAt(tableId, by.id) : null };

    const shown = await this.access.belowRank(moderator, other ? [user, other] : [user], ({ id }) => id);
    if (!shown.includes(user) || (other && !shown.includes(other))) return {};
    if (reason === 'stalling') return { paces: [(await this.people.history(moderator, user)).pace] };
    if (reason === 'accounts') return { shared: await this.sharedBy(moderator, [[user, other ?? undefined]]) };
    const others = other ? [other] : (await this.people.companions(moderator, user.id)).map((one) => one.user);
    return { pairs: others.slice(0, SUGGESTED).map((second) => [user, second]) };
  }

  private async sharedBy(
    moderator: SessionUser,
    pairs: readonly (readonly [Person, Person?])[],
  ): Promise<ComplaintSummary['shared']> {
    const found = await inTurn(pairs, ([one, other]) => this.people.sharedUse(moderator, one, other));
    return found.flatMap((some) => some.slice(0, SUGGESTED)).sort((a, b) => b.browsers - a.browsers);
  }
}

export function pairsAmong<Item>(items: readonly Item[]): (readonly [Item, Item])[] {
  return items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other] as const));
}

async function inTurn<Item, Result>(items: readonly Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}
