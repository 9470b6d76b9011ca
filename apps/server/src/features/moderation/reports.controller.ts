import type { Page, Report } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { AccountsService } from '../accounts/accounts.service';
import { CardSetsService } from '../card-sets/card-sets.service';
import { TablesService } from '../tables/tables.service';
import { MeasureStore } from './measure.store';
import { ModerationLogStore } from './moderation-log.store';
import { ReportStore } from './report.store';

/** A report holds words and no cards, so it is open to moderators while its match goes on. */
@Controller()
export class ReportsController {
  constructor(
    private readonly store: ReportStore,
    private readonly measures: MeasureStore,
    private readonly log: ModerationLogStore,
    private readonly accounts: AccountsService,
    private readonly tables: TablesService,
    private readonly cardSets: CardSetsService,
    private readonly limits: Limits,
  ) {}

  /** Anyone who can see a table can report a name at it. */
  @Route('POST /tables/:id/reports')
  async reportAtTable({ caller, params, body }: RouteCall<'POST /tables/:id/reports'>): Promise<void> {
    const { ranked, matchId } = await this.tables.find(caller, params.id);
    // The answer would tell who is there.
    if (ranked && !matchId) throw new Refused('not-found', 'Nobody is known at a ranked table before the deal.');
    const request = body();
    const file = (): Promise<boolean> => this.store.reportAtTable(params.id, caller.id, request);
    if (!(await this.limits.reportsByUser.charge(caller.id, file)))
      throw new Refused('not-found', 'There is no such person or message at this table.');
  }

  @Route('POST /players/:name/reports')
  async reportName({ caller, params, body }: RouteCall<'POST /players/:name/reports'>): Promise<void> {
    const { user } = await this.accounts.mustBeNamed(params.name);
    const { note } = body();
    await this.limits.reportsByUser.charge(caller.id, () => this.store.reportName(caller.id, user.id, note));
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
  async list({ caller, query }: RouteCall<'GET /reports'>): Promise<Page<Report>> {
    await this.log.logView(caller.id, 'list-reports');
    const { items, next } = await this.store.open(caller.id, query.after);
    const withMeasures = items.map(async (report) => ({
      ...report,
      measures: await this.measures.against(report.user.id),
    }));
    return { items: await Promise.all(withMeasures), next };
  }

  @Route('POST /reports/:id/closure')
  async close({ caller, params: { id } }: RouteCall<'POST /reports/:id/closure'>): Promise<void> {
    if (!/^\d{1,15}$/.test(id) || !(await this.store.close(Number(id), caller.id)))
      throw new Refused('not-found', 'No such report is open to you.');
  }
}
