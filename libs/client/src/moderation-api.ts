import type {
  ChainAudit,
  DisputeAudit,
  DisputeFilter,
  DisputeRequest,
  ListedDispute,
  LogEntry,
  Measure,
  MeasureRequest,
  Operations,
  OwnDispute,
  OwnFindings,
  Page,
  Report,
  Role,
  SignedIn,
  StaffMember,
  Status,
  VerdictRequest,
  VoidPreview,
} from '@crumbtrail/protocol';
import { Http } from './http';

/** The routes of disputes, reports and staff, for all who take part in them. */
export class ModerationApi extends Http {
  status(): Promise<Status> {
    return this.call('GET', '/me/status');
  }

  findings(matchId: string, seq: number): Promise<OwnFindings> {
    return this.call('GET', `/matches/${matchId}/findings/${seq}`);
  }

  dispute(matchId: string, request: DisputeRequest): Promise<{ id: string }> {
    return this.call('POST', `/matches/${matchId}/disputes`, request);
  }

  ownDisputes(after?: string): Promise<Page<OwnDispute>> {
    return this.page('/me/disputes', after);
  }

  reportName(name: string): Promise<void> {
    return this.call('POST', `/players/${encodeURIComponent(name)}/reports`);
  }

  async queue(filter: DisputeFilter, after?: string): Promise<Page<ListedDispute>> {
    const { disputes, next } = await this.query<{ disputes: ListedDispute[]; next: string | null }>('/disputes', {
      ...filter,
      after,
    });
    return { items: disputes, next };
  }

  openDispute(id: string): Promise<DisputeAudit> {
    return this.call('GET', `/disputes/${id}`);
  }

  openChain(matchId: string, seq: number): Promise<ChainAudit> {
    return this.call('GET', `/matches/${matchId}/chains/${seq}`);
  }

  disputedRecordBytes(disputeId: string): Promise<Uint8Array> {
    return this.download(`/disputes/${disputeId}/record`);
  }

  claim(disputeId: string, isWanted: boolean): Promise<void> {
    return this.call(isWanted ? 'POST' : 'DELETE', `/disputes/${disputeId}/claim`);
  }

  judge(disputeId: string, request: VerdictRequest): Promise<ListedDispute> {
    return this.call('POST', `/disputes/${disputeId}/verdict`, request);
  }

  previewVoid(matchId: string): Promise<VoidPreview> {
    return this.call('GET', `/matches/${matchId}/void-preview`);
  }

  take(request: MeasureRequest): Promise<Measure> {
    return this.call('POST', '/measures', request);
  }

  measures(after?: string): Promise<Page<Measure>> {
    return this.page('/measures', after);
  }

  reverse(measureId: string): Promise<Measure> {
    return this.call('POST', `/measures/${measureId}/reversal`);
  }

  reports(after?: string): Promise<Page<Report>> {
    return this.page('/reports', after);
  }

  closeReport(id: number): Promise<void> {
    return this.call('POST', `/reports/${id}/closure`);
  }

  async staff(): Promise<StaffMember[]> {
    return (await this.call<{ staff: StaffMember[] }>('GET', '/staff')).staff;
  }

  setRole(name: string, role: Role): Promise<StaffMember> {
    return this.call('PUT', `/players/${encodeURIComponent(name)}/role`, { role });
  }

  log(after?: string): Promise<Page<LogEntry>> {
    return this.page('/moderation-log', after);
  }

  operations(): Promise<Operations> {
    return this.call('GET', '/operations');
  }

  claimFirstAdmin(code: string, password: string): Promise<SignedIn> {
    return this.call('POST', '/first-admin', { code, password });
  }

  /** Only a demo has this route. */
  enterDemo(): Promise<Pick<SignedIn, 'user'>> {
    return this.call('POST', '/demo/visitors');
  }
}
