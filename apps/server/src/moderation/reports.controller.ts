import { MeasureStore, ModerationLogStore, ReportStore } from '@crumbtrail/postgres';
import { API_ROOT, nameReportRequest, type Page, type Report, type User } from '@crumbtrail/protocol';
import { Controller, Get, HttpCode, Param, Post, Query, UseGuards } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { CallerGuard, SignedInCaller, Staff } from '../accounts/caller.guard';
import { JsonBody, type Reader } from '../http/input';
import { Limits } from '../limits';
import { cursorFrom, Refused } from '../refused';

/** A report holds words and no cards, so it is open to moderators while its match goes on. */
@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class ReportsController {
  constructor(
    private readonly store: ReportStore,
    private readonly measures: MeasureStore,
    private readonly looks: ModerationLogStore,
    private readonly accounts: Accounts,
    private readonly limits: Limits,
  ) {}

  @Post('players/:name/reports')
  @HttpCode(204)
  async reportName(
    @SignedInCaller() caller: User,
    @Param('name') name: string,
    @JsonBody(nameReportRequest) body: Reader<typeof nameReportRequest>,
  ): Promise<void> {
    const { user } = await this.accounts.mustBeNamed(name);
    const { note } = body();
    this.limits.reportsByUser.take(caller.id);
    await this.store.reportName(caller.id, user.id, note);
  }

  @Get('reports')
  async list(@Staff('moderator') caller: User, @Query('after') after: unknown): Promise<Page<Report>> {
    const cursor = cursorFrom(after);
    await this.looks.noteLook(caller.id, 'list-reports');
    const { items, next } = await this.store.open(caller.id, cursor);
    const withPasts = items.map(async (report) => ({
      ...report,
      measures: await this.measures.against(report.user.id),
    }));
    return { items: await Promise.all(withPasts), next };
  }

  @Post('reports/:id/closure')
  @HttpCode(204)
  async close(@Staff('moderator') caller: User, @Param('id') id: string): Promise<void> {
    if (!/^\d{1,15}$/.test(id) || !(await this.store.close(Number(id), caller.id)))
      throw new Refused('not-found', 'No such report is open to you.');
  }
}
