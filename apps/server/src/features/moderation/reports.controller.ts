import { isAboutPair, type Page, type ReportRequest, type SummarisedReport } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { AccountsService } from '../accounts/accounts.service';
import { CardSetsService } from '../card-sets/card-sets.service';
import { TablesService } from '../tables/tables.service';
import { VisitorHashesService } from '../visitor-hashes/visitor-hashes.service';
import { ComplaintSummaries } from './complaint-summaries';
import { ModerationLogStore } from './moderation-log.store';
import { type NewReport, ReportStore } from './report.store';

/** A report holds words and no cards, so it is open to moderators while its match goes on. */
@Controller()
export class ReportsController {
  constructor(
    private readonly store: ReportStore,
    private readonly summaries: ComplaintSummaries,
    private readonly log: ModerationLogStore,
    private readonly accounts: AccountsService,
    private readonly tables: TablesService,
    private readonly cardSets: CardSetsService,
    private readonly limits: Limits,
    visitorHashes: VisitorHashesService,
  ) {
    visitorHashes.onNewcomers((manager, newcomers) => store.reportNewcomers(manager, newcomers));
  }

  /** Anyone who can see a table can report a name at it. */
  @Route('POST /tables/:id/reports')
  async reportAtTable({ caller, params, body }: RouteCall<'POST /tables/:id/reports'>): Promise<void> {
    const { ranked, matchId } = await this.tables.find(caller, params.id);
    // The answer would tell who is there.
    if (ranked && !matchId) throw new Refused('not-found', 'Nobody is known at a ranked table before the deal.');
    const request = body();
    const report = await this.reportFrom(caller.id, request);
    const file = async (): Promise<boolean> => {
      for (const userId of [request.user, request.other])
        if (userId && !(await this.store.hasBeenAt(params.id, userId))) return false;
      return this.store.reportAtTable(report, params.id, request.message);
    };
    if (!(await this.limits.reportsByUser.charge(caller.id, file)))
      throw new Refused('not-found', 'There is no such person or message at this table.');
  }

  @Route('POST /players/:name/reports')
  async reportName({ caller, params, body }: RouteCall<'POST /players/:name/reports'>): Promise<void> {
    const { user } = await this.accounts.mustBeNamed(params.name);
    const report = await this.reportFrom(caller.id, { ...body(), user: user.id });
    await this.limits.reportsByUser.charge(caller.id, () => this.store.reportName(report));
  }

  @Route('POST /card-sets/:hash/reports')
  async reportCard({ caller, params, body }: RouteCall<'POST /card-sets/:hash/reports'>): Promise<void> {
    const { card: id, note } = body();
    await this.limits.reportsByUser.charge(caller.id, async () => {
      const found = await this.cardSets.uploadedCard(params.hash, id);
      await this.store.reportCard(caller.id, { cardSet: params.hash, id }, found, note);
    });
  }

  @Route('GET /reports')
  async list({ caller, query }: RouteCall<'GET /reports'>): Promise<Page<SummarisedReport>> {
    await this.log.logView(caller.id, 'list-reports');
    const { items, next } = await this.store.open(caller.id, query.after, query.reason);
    return { items: await this.summaries.ofReports(caller, items), next };
  }

  @Route('POST /reports/:id/closure')
  async close({ caller, params: { id } }: RouteCall<'POST /reports/:id/closure'>): Promise<void> {
    if (!/^\d{1,15}$/.test(id) || !(await this.store.close(Number(id), caller.id)))
      throw new Refused('not-found', 'No such report is open to you.');
  }

  private async reportFrom(reporterId: string, request: ReportRequest): Promise<NewReport> {
    const { user: userId, reason = 'abuse', other, otherName, note } = request;
    if (other !== undefined && otherName !== undefined)
      throw new Refused('malformed', 'Give either other or otherName.');
    if ((other ?? otherName) !== undefined && !isAboutPair(reason))
      throw new Refused('malformed', 'Only a report for teaming or accounts names a second person.');
    const otherId = otherName === undefined ? other : (await this.accounts.mustBeNamed(otherName)).user.id;
    if (otherId === userId) throw new Refused('malformed', 'The second person must be somebody else.');
    return { reporterId, userId, otherId, reason, note };
  }
}
